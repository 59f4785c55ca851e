#include "sim/kernels/kernel.h"

#include <ATen/Parallel.h>
#include <ATen/record_function.h>
#include <c10/core/InferenceMode.h>
#include <c10/util/ScopeExit.h>

#include <cstring>

#include "sim/core/device.h"
#include "sim/core/operand_uses.h"
#include "sim/kernels/families.h"
#include "sim/kernels/uses.h"

// Of the libraries that torch brings, where it has them. Each sets a number for the calling thread alone.
extern "C" [[gnu::weak]] void omp_set_num_threads(int);
extern "C" [[gnu::weak]] int MKL_Set_Num_Threads_Local(int);

namespace sim {
namespace {

// Beside the client's own team of threads, a worker's sleeps between kernels. Waking it takes longer than a
// kernel does whose operands have fewer bytes than this.
constexpr size_t kFewestThreadedBytes = 512 << 10;

class OneThread {
 public:
  OneThread() {
    if (omp_set_num_threads) omp_set_num_threads(1);
    if (MKL_Set_Num_Threads_Local) mkl_threads_ = MKL_Set_Num_Threads_Local(1);
  }
  OneThread(const OneThread&) = delete;
  ~OneThread() {
    if (omp_set_num_threads) omp_set_num_threads(threads_);
    if (MKL_Set_Num_Threads_Local) MKL_Set_Num_Threads_Local(mkl_threads_);
  }

 private:
  const int threads_ = at::get_num_threads();
  int mkl_threads_ = 0;
};

thread_local PlanWithUses* being_planned = nullptr;

template <class T>
const T& present(const T* pointer, const char* name) {
  return required(pointer, name, ACLNN_ERR_PARAM_NULLPTR);
}

bool is_plain(aclFormat format) {
  return format == ACL_FORMAT_ND || format == ACL_FORMAT_NC || format == ACL_FORMAT_NCL ||
         format == ACL_FORMAT_NCHW || format == ACL_FORMAT_NCDHW;
}

// Where a page gives ranks 1 to 8, CANN's sources check only the upper bound.
bool allows_rank(const Limit& limit, int64_t rank) {
  return (rank <= 8 && limit.ranks.find('0' + rank) != limit.ranks.npos) ||
         (rank == 0 && limit.ranks == "12345678");
}

void check_limit(const In& tensor, const aclTensor& descriptor, const Limit& limit) {
  const ScalarType dtype = tensor.dtype();
  require(dtypes_on_chip(limit) & limits::bit(descriptor.dtype), limit.name, " has dtype ", dtype,
          ", which this operator does not take on ", config().soc.name);
  require(allows_rank(limit, tensor.rank()), limit.name, " has ", tensor.rank(), " dimensions");
  require(is_plain(tensor.format()), limit.name, " has format ", tensor.format(),
          "; the software device has only ND, NC, NCL, NCHW and NCDHW");
  require(!(limit.flags & limits::CONTIGUOUS) || tensor.is_contiguous(), limit.name, " must be contiguous");
  require(!(limit.flags & limits::NOT_EMPTY) || tensor.numel() > 0, limit.name, " must not be empty");
}

// The bytes of a view, which must lie inside its storage.
std::pair<size_t, size_t> extent_of(const aclTensor& tensor, const char* name) {
  const Ints shape = tensor.shape.span();
  if (std::ranges::count(shape, 0) > 0) return {0, 0};
  const size_t item = size_of(tensor.dtype);
  uint64_t last = tensor.offset, elements = 1, stored = 1, step, end = 0;
  bool overflow = false;
  for (size_t dim = 0; dim < shape.size(); ++dim) {
    overflow |= __builtin_mul_overflow(shape[dim] - 1, tensor.strides.span()[dim], &step);
    overflow |=
        __builtin_add_overflow(last, step, &last) | __builtin_mul_overflow(elements, shape[dim], &elements);
  }
  for (const int64_t size : tensor.storage_shape.span())
    overflow |= __builtin_mul_overflow(stored, size, &stored);
  require(!overflow && last < stored && !__builtin_mul_overflow(last + 1, item, &end), name,
          " is out of range of its storage of ", stored, " elements");
  return {tensor.offset * item, end};
}

// A kernel sees nothing of the state that the client's PyTorch is in. Autograd, autocast and dispatch modes
// are per thread already; profiler callbacks can be global.
void run_apart(const std::function<void()>& run, std::byte* const* data, bool is_small) {
  [[maybe_unused]] thread_local const c10::InferenceMode inference;
  [[maybe_unused]] thread_local const at::DisableRecordFunctionGuard unprofiled;
  std::optional<OneThread> alone;
  is_small ? void(alone.emplace()) : at::init_num_threads();
  bind_operands(data);
  try {
    run();
  } catch (const c10::Error& error) {
    refuse(ACL_ERROR_RT_VECTOR_CORE_EXCEPTION, error.what_without_backtrace());
  } catch (const std::exception& error) {
    refuse(ACL_ERROR_RT_VECTOR_CORE_EXCEPTION, error.what());
  }
}

}  // namespace

void use_as(Use use, const In& operand) {
  if (checking() && being_planned) being_planned->unusual.emplace_back(operand.name(), use);
}

Planner::Planner(Plan& plan, const Limits& limits) : plan_(plan), limits_(limits) {
  if (limits.lacking & config().soc.family) {
    refuse(ACLNN_ERR_RUNTIME_ERROR, config().soc.name, " does not have this operator");
  }
  plan.operands.reserve(limits.tensors.size());
}

template <class T>
T Planner::tensor(const aclTensor* descriptor, bool optional, bool in_list) {
  const Limit& limit = limits_.tensors[parameter_];
  if (!optional) present(descriptor, limit.name);
  Operand& operand = plan_.operands.emplace_back(
      Operand{retain(descriptor), limit.name, std::is_base_of_v<Out, T>, parameter_, 0, 0});
  const T result(operand.tensor.get(), plan_.operands.size() - 1, limit.name);
  parameter_ += !in_list;
  if (descriptor == nullptr) return result;
  // CANN passes over what has no elements where it stands for nothing: an absent argument, or a gap in a
  // list.
  const bool placeholder = (optional || in_list) && result.numel() == 0 && !(limit.flags & limits::NOT_EMPTY);
  if (!placeholder) check_limit(result, *descriptor, limit);
  std::tie(operand.first, operand.end) = extent_of(*descriptor, limit.name);
  return result;
}

template <class T>
std::vector<T> Planner::tensors(const aclTensorList* list) {
  std::vector<T> result;
  for (const aclTensor* descriptor : present(list, limits_.tensors[parameter_].name).values) {
    result.push_back(tensor<T>(descriptor, false, true));
  }
  ++parameter_;
  return result;
}

In Planner::take(As<In>, const aclTensor* descriptor) { return tensor<In>(descriptor, false); }

Out Planner::take(As<Out>, const aclTensor* descriptor) { return tensor<Out>(descriptor, false); }

OptionalIn Planner::take(As<OptionalIn>, const aclTensor* descriptor) {
  return tensor<OptionalIn>(descriptor, true);
}

OptionalOut Planner::take(As<OptionalOut>, const aclTensor* descriptor) {
  return tensor<OptionalOut>(descriptor, true);
}

InList Planner::take(As<InList>, const aclTensorList* list) { return tensors<In>(list); }

OptionalInList Planner::take(As<OptionalInList>, const aclTensorList* list) {
  if (list != nullptr) return {tensors<In>(list)};
  ++parameter_;
  return {};
}

OutList Planner::take(As<OutList>, const aclTensorList* list) { return tensors<Out>(list); }

OptionalOutList Planner::take(As<OptionalOutList>, const aclTensorList* list) {
  if (list != nullptr) return tensors<Out>(list);
  ++parameter_;
  return std::nullopt;
}

Scalar Planner::take(As<Scalar>, const aclScalar* scalar) {
  const ScalarType dtype = scalar_type(present(scalar, "a scalar").dtype);
  switch (dtype) {
#define READ(Type, Name) \
  case ScalarType::Name: \
    return c10::load<Type>(scalar->bytes);
    AT_FORALL_SCALAR_TYPES_AND3(Bool, Half, BFloat16, READ)
    AT_FORALL_COMPLEX_TYPES(READ)
    READ(uint16_t, UInt16)
    READ(uint32_t, UInt32)
    READ(uint64_t, UInt64)
#undef READ
    default:
      refuse(ACLNN_ERR_PARAM_INVALID, "a scalar cannot have dtype ", dtype);
  }
}

OptionalScalar Planner::take(As<OptionalScalar>, const aclScalar* scalar) {
  return scalar ? OptionalScalar(take(As<Scalar>{}, scalar)) : std::nullopt;
}

TypedScalar Planner::take(As<TypedScalar>, const aclScalar* scalar) {
  return {take(As<Scalar>{}, scalar), scalar_type(scalar->dtype)};
}

Scalars Planner::take(As<Scalars>, const aclScalarList* list) {
  Scalars result;
  for (const aclScalar* scalar : present(list, "a list of scalars").values)
    result.push_back(take(As<Scalar>{}, scalar));
  return result;
}

IntArray Planner::take(As<IntArray>, const aclIntArray* array) {
  return IntArray(present(array, "an array").values);
}

OptionalIntArray Planner::take(As<OptionalIntArray>, const aclIntArray* array) {
  return array ? OptionalIntArray(IntArray(array->values)) : std::nullopt;
}

BoolArray Planner::take(As<BoolArray>, const aclBoolArray* array) {
  return present(array, "an array").values;
}

Text Planner::take(As<Text>, const char* text) { return &present(text, "a string"); }

void Planner::check_linked_dtypes() const {
  for (const Operand& operand : plan_.operands) {
    const int linked = limits_.tensors[operand.parameter].dtype_of;
    if (linked < 0 || !operand.tensor) continue;
    const auto other = std::ranges::find(plan_.operands, linked, &Operand::parameter);
    if (other == plan_.operands.end() || !other->tensor) continue;
    require(other->tensor->dtype == operand.tensor->dtype, operand.name, " must have the dtype of ",
            other->name);
  }
}

aclnnStatus plan(Site& site, const Site& launch, const Limits& limits, uint64_t* workspace_size,
                 aclOpExecutor** executor, c10::function_ref<Kernel(Planner&)> body) noexcept {
  // Registered after libtorch's own static objects, and so run before they are destroyed.
  [[maybe_unused]] static const int at_exit = std::atexit(stop_workers);
  return call(site, [&] {
    present(workspace_size, "workspaceSize");
    present(executor, "executor");
    const Config& settings = config();
    if (settings.plan_cost.count() > 0) busy_wait(settings.plan_cost);
    if (!settings.kernels) {
      *workspace_size = 0;
      *executor = idle_executor(launch);
      return;
    }
    auto planned = std::make_shared<PlanWithUses>();
    being_planned = planned.get();
    const auto done = c10::make_scope_exit([] { being_planned = nullptr; });
    planned->launch = &launch;
    try {
      Planner planner(*planned, limits);
      Kernel kernel = body(planner);
      planned->workspace = kernel.workspace;
      planned->can_repeat = kernel.can_repeat;
      size_t bytes = 0;
      for (const Operand& operand : planned->operands) bytes += operand.end - operand.first;
      planned->kernel = [run = std::move(kernel.run), bytes](std::byte* const* data) {
        run_apart(run, data, bytes < kFewestThreadedBytes);
      };
    } catch (const c10::Error& error) {
      refuse(ACLNN_ERR_PARAM_INVALID, error.what_without_backtrace());
    }
    *workspace_size = planned->workspace;
    *executor = add_executor(std::move(planned));
  });
}

}  // namespace sim
