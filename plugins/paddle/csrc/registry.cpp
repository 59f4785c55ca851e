#include "registry.h"

#include <cstdio>

#include "paddle/phi/core/kernel_context.h"
#include "paddle/phi/core/kernel_factory.h"
#include "runtime.h"
#include "tensors.h"

namespace plugin {
namespace {

using phi::AttributeType;
using phi::Backend;
using phi::DataType;
using phi::DenseTensor;

std::vector<Kernel*>& offered = *new std::vector<Kernel*>;

bool is_input(Kind kind) { return kind <= Kind::kSummands; }
bool is_output(Kind kind) { return kind >= Kind::kOut; }

std::type_index tensor_type_of(Kind kind) {
  switch (kind) {
    case Kind::kOptional:
    case Kind::kOptionalRaw:
      return typeid(paddle::optional<DenseTensor>);
    case Kind::kList:
      return typeid(std::vector<const DenseTensor*>);
    case Kind::kSummands:
      return typeid(std::vector<const phi::TensorBase*>);
    case Kind::kOut:
      return typeid(DenseTensor*);
    case Kind::kOuts:
      return typeid(std::vector<DenseTensor*>);
    default:
      return typeid(DenseTensor);
  }
}

AttributeType attribute_type_of(Kind kind) {
  using enum AttributeType;
  constexpr AttributeType kTypes[]{BOOL,   INT32,  INT64,  FLOAT32,   FLOAT64, DATA_TYPE,
                                   STRING, INT32S, INT64S, INT_ARRAY, SCALAR,  SCALARS};
  return kTypes[static_cast<int>(kind) - static_cast<int>(Kind::kBool)];
}

phi::KernelArgsDef parameters_of(const Kernel& kernel, const phi::KernelKey& key) {
  phi::KernelArgsDef all;
  for (const Kind kind : kernel.kinds) {
    const bool stays = kind == Kind::kRaw || kind == Kind::kOptionalRaw;
    if (is_input(kind)) {
      all.AppendInput(stays ? Backend::ALL_BACKEND : key.backend(), key.layout(), key.dtype(),
                      tensor_type_of(kind));
    } else if (is_output(kind)) {
      all.AppendOutput(key.backend(), key.layout(), key.dtype(), tensor_type_of(kind));
    } else {
      all.AppendAttribute(attribute_type_of(kind));
    }
  }
  return all;
}

// Paddle calls a kernel through a cast, so other parameters than it expects would be a crash.
bool agree(const phi::KernelArgsDef& a, const phi::KernelArgsDef& b) {
  const auto same = [](const auto& x, const auto& y) { return x.type_index == y.type_index; };
  return std::ranges::equal(a.input_defs(), b.input_defs(), same) &&
         std::ranges::equal(a.attribute_defs(), b.attribute_defs(), same) &&
         std::ranges::equal(a.output_defs(), b.output_defs(), same);
}

// A static graph keeps a kernel's arguments in a context. This takes them out in turn.
class Unpacker {
 public:
  explicit Unpacker(phi::KernelContext& context) : context_(context) {}

  const void* next(Kind kind) {
    if (is_input(kind)) return input(kind, context_.InputRangeAt(inputs_++));
    if (!is_output(kind)) return attribute(kind, context_.AttrAt(attributes_++));
    const auto [first, last] = context_.OutputRangeAt(outputs_++);
    return kind == Kind::kOut ? keep(context_.MutableOutputAt<DenseTensor>(first))
                              : keep(context_.MutableOutputBetween<DenseTensor>(first, last));
  }

 private:
  template <class T>
  const void* keep(T value) {
    return kept_.emplace_back(std::make_shared<T>(std::move(value))).get();
  }

  const void* input(Kind kind, std::pair<int, int> range) {
    switch (kind) {
      case Kind::kOptional:
      case Kind::kOptionalRaw:
        return keep(context_.OptionalInputAt<DenseTensor>(range.first));
      case Kind::kList:
        return keep(context_.InputsBetween<DenseTensor>(range.first, range.second));
      case Kind::kSummands:
        return keep(context_.InputsBetween<phi::TensorBase>(range.first, range.second));
      default:
        return &context_.InputAt<DenseTensor>(range.first);
    }
  }

  const void* attribute(Kind kind, const phi::Attribute& value) {
    if (const auto* tensor = paddle::get_if<phi::TensorRef>(&value))
      return kind == Kind::kNumber ? keep(phi::Scalar(*tensor->Get())) : keep(phi::IntArray(*tensor->Get()));
    if (const auto* tensors = paddle::get_if<std::vector<phi::TensorRef>>(&value))
      return keep(phi::IntArray(*tensors));
    // In the order of Kind.
    const void* candidates[]{
        paddle::get_if<bool>(&value),        paddle::get_if<int>(&value),
        paddle::get_if<int64_t>(&value),     paddle::get_if<float>(&value),
        paddle::get_if<double>(&value),      paddle::get_if<DataType>(&value),
        paddle::get_if<std::string>(&value), paddle::get_if<std::vector<int>>(&value),
        paddle::get_if<Dims>(&value),        paddle::get_if<phi::IntArray>(&value),
        paddle::get_if<phi::Scalar>(&value), paddle::get_if<std::vector<phi::Scalar>>(&value)};
    const void* found = candidates[static_cast<int>(kind) - static_cast<int>(Kind::kBool)];
    if (found == nullptr)
      PADDLE_THROW(common::errors::InvalidArgument("an attribute has another type than its kernel's"));
    return found;
  }

  phi::KernelContext& context_;
  size_t inputs_ = 0, attributes_ = 0, outputs_ = 0;
  std::vector<std::shared_ptr<void>> kept_;
};

void run_in_graph(Kernel& kernel, phi::KernelContext& context) {
  Unpacker unpacker(context);
  std::vector<const void*> arguments;
  for (const Kind kind : kernel.kinds) arguments.push_back(unpacker.next(kind));
  run(kernel, context.GetDeviceContext<phi::DeviceContext>(), arguments.data());
}

std::vector<DataType> dtypes_of(const Kernel& kernel) {
  std::vector<DataType> all;
  for (int number = 1; number < static_cast<int>(DataType::NUM_DATA_TYPES); ++number) {
    const auto dtype = static_cast<DataType>(number);
    if (kernel.dtypes == kEveryDtype ? dtype != DataType::PSTRING
                                     : kernel.dtypes & acl::dtype_bit(dtype_of(dtype)))
      all.push_back(dtype);
  }
  return all;
}

// Not through CustomKernelMap, where a name that this Paddle lacks would fail its import.
void enter(Kernel& kernel) {
  const Backend npu = paddle::experimental::StringToBackend(kDeviceType);
  phi::KernelKeyMap& known = phi::KernelFactory::Instance().kernels()[kernel.name];
  for (const DataType dtype : dtypes_of(kernel)) {
    const phi::KernelKey key(npu, phi::DataLayout::ALL_LAYOUT, dtype);
    phi::Kernel entry([&kernel](phi::KernelContext* context) { run_in_graph(kernel, *context); },
                      kernel.entry);
    *entry.mutable_args_def() = parameters_of(kernel, key);
    const auto cpu = known.find({Backend::CPU, key.layout(), DataType::FLOAT32});
    if (cpu != known.end() && !agree(entry.args_def(), cpu->second.args_def())) {
      std::fprintf(stderr, "paddle_npu: %s has other parameters in this Paddle, and is left to the CPU\n",
                   kernel.name);
      kernel.dtypes = 0;
      return;
    }
    known[key] = entry;
  }
}

}  // namespace

void offer(Kernel& kernel) { offered.push_back(&kernel); }

void run(Kernel& kernel, const phi::DeviceContext& context, const void* const* arguments) {
  struct Scope {
    ~Scope() { current_context = previous; }
    const phi::DeviceContext* previous;
  } scope{std::exchange(current_context, &context)};
  try {
    const On on(device_at(context.GetPlace().GetDeviceId()));
    ++kernel.calls;
    kernel.invoke(kernel.body, arguments);
  } catch (...) {
    rethrow_for_paddle(std::string(kernel.name) + " on the NPU");
  }
}

void register_kernels() {
  for (const auto family :
       {offer_activations, offer_arithmetic, offer_losses, offer_movement, offer_normalization,
        offer_optimizers, offer_products, offer_random, offer_reductions, offer_spatial, offer_storage}) {
    family();
  }
  for (Kernel* kernel : offered) {
    if (kernel->dtypes != 0) enter(*kernel);
  }
}

}  // namespace plugin

// A line for each kernel: its name, how often it has run, and its dtypes. Lasts until this thread's next
// call.
PLUGIN_EXPORT const char* npu_paddle_kernels() {
  thread_local std::string text;
  text.clear();
  for (const plugin::Kernel* kernel : plugin::offered) {
    if (kernel->dtypes == 0) continue;
    text += kernel->name + (' ' + std::to_string(kernel->calls));
    for (const phi::DataType dtype : plugin::dtypes_of(*kernel)) text += ' ' + phi::DataTypeToString(dtype);
    text += '\n';
  }
  return text.c_str();
}
