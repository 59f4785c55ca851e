// Mixed precision: autocast, with the cast lists that torch keeps for CUDA, and the operators of GradScaler.
#include <ATen/autocast_mode.h>

#include "ops/lists.h"

namespace npu {
namespace {

enum class Policy { kLowerPrecision, kFloat32, kFloat32Result, kWidest };

// Boxed, so that one function serves all of a list's operators and the build stays short.
template <Policy policy>
void autocast(const c10::OperatorHandle& op, torch::jit::Stack* stack) {
  const c10::impl::ExcludeDispatchKeyGuard below_autocast(c10::DispatchKey::AutocastPrivateUse1);
  const std::vector<c10::Argument>& declared = op.schema().arguments();
  const std::span arguments(stack->end() - declared.size(), stack->end());

  if constexpr (policy == Policy::kFloat32Result) {
    c10::IValue& dtype = arguments[*op.schema().argumentIndexWithName("dtype")];
    if (dtype.isNone() && at::autocast::is_eligible(arguments[0].toTensor(), kNPU)) dtype = at::kFloat;
  } else {
    ScalarType dtype = policy == Policy::kFloat32 ? at::kFloat : at::autocast::get_autocast_dtype(kNPU);
    for (const c10::IValue& argument : arguments) {
      if (policy == Policy::kWidest && argument.isTensor())
        dtype = at::autocast::prioritize(dtype, argument.toTensor(), kNPU);
    }
    for (c10::IValue& argument : arguments) {
      if (argument.isTensor()) {
        argument = at::autocast::cached_cast(dtype, argument.toTensor(), kNPU);
      } else if (argument.isTensorList()) {
        argument = at::autocast::cached_cast(dtype, at::TensorList(argument.toTensorVector()), kNPU);
      }
    }
  }
  op.callBoxed(stack);
}

void refuse_unsafe_loss(const c10::OperatorHandle&, torch::jit::Stack*) {
  TORCH_CHECK(false,
              "torch.nn.functional.binary_cross_entropy and torch.nn.BCELoss are unsafe to autocast. Use "
              "binary_cross_entropy_with_logits or BCEWithLogitsLoss, on the input of the sigmoid, instead.");
}

void check_single_value(In tensor, const char* name, ScalarType dtype) {
  TORCH_CHECK(tensor.numel() == 1 && tensor.scalar_type() == dtype, name, " must be a 1-element ", dtype,
              " tensor.");
}

}  // namespace

TORCH_LIBRARY_IMPL(_, AutocastPrivateUse1, library) {
  library.fallback(torch::CppFunction::makeFallthrough());
}

TORCH_LIBRARY_IMPL(aten, AutocastPrivateUse1, library) {
  c10::BoxedKernel kernel;
#define CAST(op, ...) \
  library.impl(#op __VA_OPT__("." #__VA_ARGS__), torch::CppFunction::makeFromBoxedKernel(kernel));
  kernel = c10::BoxedKernel::makeFromFunction<autocast<Policy::kLowerPrecision>>();
  AT_FORALL_LOWER_PRECISION_FP(CAST)
  kernel = c10::BoxedKernel::makeFromFunction<autocast<Policy::kFloat32>>();
  AT_FORALL_FP32(CAST)
  CAST(norm, Scalar)
  CAST(norm, ScalarOpt_dim)
  kernel = c10::BoxedKernel::makeFromFunction<autocast<Policy::kFloat32Result>>();
  AT_FORALL_FP32_SET_OPT_DTYPE(CAST)
  kernel = c10::BoxedKernel::makeFromFunction<autocast<Policy::kWidest>>();
  AT_FORALL_PROMOTE(CAST)
  kernel = c10::BoxedKernel::makeFromFunction<refuse_unsafe_loss>();
  CAST(binary_cross_entropy)
#undef CAST
}

NPU_KERNEL(_amp_foreach_non_finite_check_and_unscale_)(TensorList gradients, Tensor& found_inf,
                                                       In inverse_scale) {
  check_single_value(found_inf, "found_inf", at::kFloat);
  check_single_value(inverse_scale, "inv_scale", at::kFloat);
  const auto& op = acl::op::ForeachNonFiniteCheckAndUnscale;
  if (!takes_lists(op, gradients)) op.refuse();
  launch_lists(op, gradients.size(), gradients, found_inf, inverse_scale);
}

NPU_KERNEL(_amp_update_scale_)(Tensor& scale, Tensor& good_steps, In found_inf, double growth, double backoff,
                               int64_t interval) {
  check_single_value(scale, "current_scale", at::kFloat);
  check_single_value(good_steps, "growth_tracker", at::kInt);
  check_single_value(found_inf, "found_inf", at::kFloat);
  if (interval < 1 || interval > INT32_MAX)
    throw acl::Unsupported{"the growth interval is out of CANN's range"};
  const Tensor value = scale.view(1), count = good_steps.view(1);
  ACLNN(AmpUpdateScale, value, count, found_inf.view(1), growth, backoff, interval, value, count);
  return scale;
}

}  // namespace npu
