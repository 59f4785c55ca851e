// Mixed precision: autocast, with the cast lists that torch keeps for CUDA, and the operators of GradScaler.
#include <ATen/autocast_mode.h>

#include "ops/kernel.h"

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

NPU_PLAIN(_amp_foreach_non_finite_check_and_unscale_)(at::TensorList gradients, Tensor& found_inf,
                                                      In inverse_scale) {
  const Tensor factor = inverse_scale.view(IntArrayRef{});
  for (const Tensor& gradient : gradients) {
    found_inf.masked_fill_(gradient.isfinite().all().logical_not_(), 1);
    gradient.mul_(factor);
  }
}

NPU_PLAIN(_amp_update_scale_)(Tensor& scale, Tensor& good_steps, In found_inf, double growth, double backoff,
                              int64_t interval) {
  const Tensor overflowed = found_inf.ne(0).view(IntArrayRef{});
  good_steps.add_(1).masked_fill_(overflowed, 0);
  const Tensor due = good_steps.eq(interval).view(IntArrayRef{}), grown = scale * growth;
  good_steps.masked_fill_(due, 0);
  return scale.copy_(
      at::where(overflowed, scale * backoff, at::where(due.logical_and(grown.isfinite()), grown, scale)));
}

}  // namespace npu
