// Fused optimizer steps. Their decompositions serve what CANN's kernels do not take: a learning rate on the
// device, SGD that may have to skip the step, other dtypes and layouts.
#include "ops/lists.h"

namespace npu {
namespace {

[[noreturn]] void refuse_step(const acl::Operator& op) {
  throw acl::Unsupported{std::string(op.name()) + " does not take this step"};
}

bool is_single_float(In tensor) {
  return tensor.is_privateuseone() && tensor.scalar_type() == at::kFloat && tensor.numel() == 1;
}

// Torch leaves the gradients unscaled after a step that it takes, which not all of CANN's kernels do.
void unscale_gradients(TensorList grads, OptionalIn scale, OptionalIn found_inf) {
  if (!is_given(scale)) return;
  Tensor factor = scale->reciprocal().view(IntArrayRef{});
  if (is_given(found_inf)) factor.masked_fill_(found_inf->eq(1).view(IntArrayRef{}), 1);
  at::_foreach_mul_(grads, factor);
}

// AdamW's decay is decoupled from the gradient. Adam's is added to it, and the rest is the same.
template <bool decoupled>
void fused_adam(TensorList params, TensorList grads, TensorList means, TensorList squares,
                TensorList max_squares, TensorList steps, double rate, double beta1, double beta2,
                double decay, double eps, bool amsgrad, bool maximize, OptionalIn scale,
                OptionalIn found_inf) {
  // Older versions of CANN have only the operator for one tensor, which cannot skip a step.
  const bool by_lists =
      is_given(found_inf) || (params.size() > 1 && supports(acl::op::FusedAdamw, at::kFloat));
  const acl::Operator& op =
      by_lists ? static_cast<const acl::Operator&>(acl::op::FusedAdamw) : acl::op::ApplyAdamWV2;
  const OptionalList maxima{amsgrad ? max_squares : TensorList()};
  if (!takes_lists(op, params, grads, means, squares, maxima) || (amsgrad && max_squares.empty()) ||
      steps.size() != params.size() || !std::ranges::all_of(steps, is_single_float) ||
      (is_given(found_inf) && !is_single_float(*found_inf)) || std::min({rate, beta1, beta2, decay}) < 0) {
    refuse_step(op);
  }
  // Both kernels count the steps that are done, where torch counts this one too.
  const std::vector<Tensor> done = at::_foreach_add(steps, -1);
  unscale_gradients(grads, scale, found_inf);
  std::vector<Tensor> decayed;
  if (!decoupled && decay != 0) {
    grads = decayed = at::_foreach_add(grads, params, maximize ? -decay : decay);
    decay = 0;
  }
  if (by_lists) {
    return launch_lists(acl::op::FusedAdamw, params.size(), params, grads, means, squares, maxima,
                        SingleValues{done}, nullptr, found_inf, rate, beta1, beta2, decay, eps, amsgrad,
                        maximize);
  }
  for (size_t i = 0; i < params.size(); ++i) {
    const auto at_place = [&](TensorList list) {
      return list.empty() ? Tensor() : detail::share_of(list, i, 1).tensors()[0];
    };
    ACLNN(ApplyAdamWV2, at_place(params), at_place(means), at_place(squares), at_place(maxima.tensors),
          at_place(grads), done[i], rate, beta1, beta2, decay, eps, amsgrad, maximize);
  }
}

}  // namespace

[[maybe_unused]] static const bool fused_adam_registered =
    detail::add_kernel({at::_ops::_fused_adam_::name, ""}, fused_adam<false>) &&
    detail::add_kernel({at::_ops::_fused_adamw_::name, ""}, fused_adam<true>);

NPU_KERNEL(_fused_sgd_)(TensorList params, TensorList grads, TensorList velocities, double decay,
                        double momentum, double rate, double dampening, bool nesterov, bool maximize,
                        bool is_first, OptionalIn scale, OptionalIn found_inf) {
  // CANN takes a momentum below 1e-6 for none.
  const bool consistent = velocities.empty() ? momentum == 0 && !nesterov : momentum > 2e-6;
  if (is_given(found_inf) || !consistent || (nesterov && dampening != 0) ||
      std::min({decay, rate, dampening}) < 0 ||
      !takes_lists(acl::op::FusedSgd, params, grads, OptionalList{velocities})) {
    refuse_step(acl::op::FusedSgd);
  }
  unscale_gradients(grads, scale, found_inf);
  launch_lists(acl::op::FusedSgd, params.size(), params, grads, OptionalList{velocities}, nullptr, decay,
               momentum, rate, dampening, nesterov, maximize, is_first);
}

}  // namespace npu
