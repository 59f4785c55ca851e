#include "ops/fallback.h"

#include <ATen/CPUGeneratorImpl.h>
#include <ATen/native/CPUFallback.h>
#include <c10/util/ScopeExit.h>

#include <set>
#include "ops/forced_fallback.h"

#include "runtime/call.h"
#include "runtime/generator.h"
#include "runtime/graph.h"
#include "runtime/launch.h"
#include "runtime/observer.h"
#include "runtime/precision.h"
#include "runtime/recording.h"
#include "runtime/settings.h"

namespace npu {
namespace {

struct Tally {
  std::mutex mutex;
  std::map<std::string, uint64_t> counts;
};
Tally& tally = *new Tally;
Decomposer decomposer = nullptr;

bool is_written(const c10::Argument& argument) {
  return argument.alias_info() && argument.alias_info()->isWrite();
}

// Torch's fallback follows the first tensor that it meets, and would accept any mixture.
c10::Device common_device(const c10::FunctionSchema& schema, c10::ArrayRef<c10::IValue> arguments) {
  std::optional<c10::Device> device, stranger;
  for (size_t i = 0; i < arguments.size(); ++i) {
    const c10::Argument& declared = schema.arguments()[i];
    // As with CUDA, lengths and lists of indices may stay on the host.
    const bool may_be_on_host = declared.name().ends_with("lengths") || declared.name() == "batch_sizes" ||
                                arguments[i].isOptionalTensorList();
    const auto look_at = [&](const c10::IValue& value) {
      if (!value.isTensor() || !value.toTensor().defined()) return;
      const at::Tensor& tensor = value.toTensor();
      if (tensor.is_privateuseone() && !device) device = tensor.device();
      const bool excused = tensor.is_cpu() && !is_written(declared) && (tensor.dim() == 0 || may_be_on_host);
      if (tensor.device() != device && !excused) stranger = tensor.device();
    };
    arguments[i].isList() ? void(std::ranges::for_each(arguments[i].toListRef(), look_at))
                          : look_at(arguments[i]);
  }
  if (device && stranger) refuse_mixed_devices(*device, *stranger);
  return device.value_or(c10::Device(kNPU, current_device()));
}

// The CPU's kernel draws from a generator of its own, seeded from the NPU's, so that seeds work as usual.
at::Generator cpu_generator_from(const c10::IValue& generator) {
  const Philox state = next_philox(generator.toOptional<at::Generator>());
  return at::make_generator<at::CPUGeneratorImpl>((state.seed ^ state.seed >> 32) * 0x9e3779b97f4a7c15 +
                                                  state.offset / 4);
}

// A decomposition may call its own operator once more, as with a wider dtype. Beyond that it is going in
// circles.
bool decompose(const c10::OperatorHandle& op, torch::jit::Stack& stack) {
  thread_local std::vector<const c10::FunctionSchema*> under_way;
  if (decomposer == nullptr || std::ranges::count(under_way, &op.schema()) == 2) return false;
  under_way.push_back(&op.schema());
  const auto done = c10::make_scope_exit([] { under_way.pop_back(); });
  const at::AutoDispatchBelowADInplaceOrView below_autograd;
  const c10::impl::ExcludeDispatchKeyGuard below_autocast(c10::DispatchKey::AutocastPrivateUse1);
  const FullPrecision no_hf32;
  return decomposer(op, stack);
}

template <class Visit>
void each_npu_tensor(const c10::IValue& value, Visit visit) {
  if (value.isList()) {
    for (const c10::IValue& item : value.toListRef()) each_npu_tensor(item, visit);
  } else if (value.isTensor() && value.toTensor().defined() && value.toTensor().is_privateuseone()) {
    visit(value.toTensor());
  }
}

// For the observer: the reason, which names the dtypes if it concerns them.
std::string with_dtypes(const std::string& reason, c10::ArrayRef<c10::IValue> arguments) {
  if (reason.find("dtype") == reason.npos) return reason;
  std::set<std::string> names;
  for (const c10::IValue& argument : arguments) {
    each_npu_tensor(argument,
                    [&](const at::Tensor& t) { names.emplace(c10::getDtypeNames(t.scalar_type()).first); });
  }
  return reason + " (" + c10::Join(", ", names) + ")";
}

void tell_of_replacing(const at::Tensor& tensor) {
  if (!tensor.has_storage()) return;
  notify("replacing", tensor.const_data_ptr(),
         at::detail::computeStorageNbytes(tensor.sizes(), tensor.strides(), tensor.itemsize()));
}

void fall_back(const c10::OperatorHandle& op, torch::jit::Stack* stack, const std::string& reason,
               bool may_decompose = true) {
  const c10::FunctionSchema& schema = op.schema();
  const size_t count = schema.arguments().size();
  const c10::DeviceGuard guard(common_device(schema, torch::jit::last(*stack, count)));
  const std::string detail = observer ? with_dtypes(reason, torch::jit::last(*stack, count)) : "";
  if (may_decompose && decompose(op, *stack)) {
    if (detail.find("dtype") == detail.npos) return;
    spoil_recording();  // or the observer would not hear of the calls that a plan serves
    return notify("composed", nullptr, 0, nullptr, c10::toString(op.operator_name()).c_str(), detail.c_str());
  }
  const std::string name = c10::toString(op.operator_name());
  note_fallback(name, reason);
  notify("fallback", nullptr, 0, nullptr, name.c_str(), detail.c_str());

  std::vector<std::pair<at::Tensor, at::Tensor>> updated;
  for (size_t i = 0; i < count; ++i) {
    const c10::Argument& declared = schema.arguments()[i];
    c10::IValue& argument = torch::jit::peek(*stack, i, count);
    if (observer && is_written(declared)) each_npu_tensor(argument, tell_of_replacing);
    if (declared.name() == "generator") argument = cpu_generator_from(argument);
    // Batch norm updates its running statistics without saying so in its schema.
    const bool undeclared_write = declared.name().starts_with("running_") && !declared.alias_info() &&
                                  !schema.name().ends_with("_backward") && argument.isTensor() &&
                                  argument.toTensor().defined();
    if (undeclared_write)
      argument = updated.emplace_back(argument.toTensor(), argument.toTensor().cpu()).second;
  }
  at::native::cpu_fallback(op, stack, /*error_on_views=*/true);
  // Torch leaves the results where the first tensor is, which in `1 - x` is the host.
  for (c10::IValue& result : std::span(*stack).last(schema.returns().size())) {
    if (result.isTensor() && result.toTensor().defined() && result.toTensor().is_cpu())
      result = result.toTensor().to(guard.current_device());
  }
  for (const auto& [on_device, on_host] : updated) on_device.copy_(on_host);
}

// Plans serve operators that return only new tensors, or only the arguments that they write.
void without_kernel(const c10::OperatorHandle& op, torch::jit::Stack* stack) {
  const std::vector<c10::Argument>&declared = op.schema().arguments(), &returns = op.schema().returns();
  const bool writes = !returns.empty() && is_written(returns[0]);
  const auto is_plain = [&](const c10::Argument& result) {
    return result.type()->kind() == c10::TypeKind::TensorType &&
           (writes ? is_written(result) : !result.alias_info());
  };
  const std::string reason = "it has no NPU kernel";
  if (!std::ranges::all_of(returns, is_plain)) return fall_back(op, stack, reason);

  Call call(&op.schema(), /*mixes_devices=*/true);
  const size_t first = stack->size() - declared.size();
  for (size_t i = first; i < stack->size(); ++i) call.add_boxed((*stack)[i]);
  std::vector<at::Tensor> results(writes ? 0 : returns.size());
  if (call.replay(results.data())) {
    for (size_t i = 0; writes && i < returns.size(); ++i) {
      const auto same = std::ranges::find_if(declared, [&](const c10::Argument& argument) {
        return is_written(argument) &&
               argument.alias_info()->beforeSets() == returns[i].alias_info()->beforeSets();
      });
      results.push_back(stack->at(first + (same - declared.begin())).toTensor());
    }
    stack->resize(first);
    stack->insert(stack->end(), results.begin(), results.end());
    return;
  }
  if (!call.is_recording()) return fall_back(op, stack, reason);
  // The recording looks at the arguments once more at its end, and the stack may be their only owner.
  const torch::jit::Stack arguments(stack->begin() + first, stack->end());
  fall_back(op, stack, reason);
  for (size_t i = 0; i < results.size(); ++i) results[i] = (*stack)[first + i].toTensor();
  call.finish(results);
}

// A decomposition might use the very kernel that the user distrusts, so it is only for what the CPU lacks.
void forced_fallback(const c10::OperatorHandle& op, torch::jit::Stack* stack) {
  const bool cpu_has_it = !op.schema().name().ends_with("_overrideable") &&
                          (op.hasKernelForDispatchKey(c10::DispatchKey::CPU) ||
                           op.hasKernelForDispatchKey(c10::DispatchKey::CompositeExplicitAutograd));
  fall_back(op, stack, "TORCH_NPU_FALLBACK_OPS names it", /*may_decompose=*/!cpu_has_it);
}

}  // namespace

void send_to_fallback(const std::string& overload_name) {
  // Replacing a kernel is the point, and torch would warn of it.
  struct : c10::WarningHandler {
    void process(const c10::Warning&) override {}
  } silence;
  const c10::WarningUtils::WarningHandlerGuard silenced(&silence);
  auto* library = new torch::Library(torch::Library::IMPL, overload_name.substr(0, overload_name.find(':')),
                                     c10::DispatchKey::PrivateUse1, __FILE__, __LINE__);
  library->impl(overload_name.c_str(), torch::CppFunction::makeFromBoxedFunction<forced_fallback>());
  static auto& for_good = *new std::vector<torch::Library*>;
  for_good.push_back(library);
}

TORCH_LIBRARY_IMPL(_, PrivateUse1, library) {
  library.fallback(torch::CppFunction::makeFromBoxedFunction<without_kernel>());
}

// Torch's composite for this one refuses devices that it does not know.
TORCH_LIBRARY_IMPL(aten, PrivateUse1, library) {
  library.impl("mode.values", torch::CppFunction::makeFromBoxedFunction<without_kernel>());
}

void note_fallback(const std::string& operator_name, const std::string& reason) {
  lazy_init();
  spoil_recording("falls back to the CPU");
  if (current_stream().capture != 0)
    refuse_in_capture((operator_name + ", which falls back to the CPU (" + reason + "),").c_str());
  TORCH_CHECK_NOT_IMPLEMENTED(settings.fallback_allowed, operator_name, " would fall back to the CPU (",
                              reason, "), which TORCH_NPU_FALLBACK_CPU_DISABLE=1 forbids");
  std::unique_lock lock(tally.mutex);
  if (tally.counts[operator_name]++ > 0) return;
  lock.unlock();
  TORCH_WARN(operator_name, " will fall back to the CPU (", reason,
             "). This may have performance implications.");
}

std::map<std::string, uint64_t> fallback_counts() {
  const std::lock_guard lock(tally.mutex);
  return tally.counts;
}

void set_decomposer(Decomposer function) { decomposer = function; }

void run_without_kernel(const char* name, const char* overload, const std::string& reason,
                        torch::jit::Stack arguments, std::span<at::Tensor> results) {
  fall_back(c10::Dispatcher::singleton().findSchemaOrThrow(name, overload), &arguments, reason);
  for (size_t i = 0; i < results.size(); ++i) results[i] = std::move(arguments[i]).toTensor();
}

}  // namespace npu
