// RMS normalization, under the vendor's names and under ATen's.
#include <ATen/ops/_fused_rms_norm_compositeimplicitautograd_dispatch.h>

#include "ops/fused.h"

namespace npu {
namespace {

// CANN takes a float32 weight beside any input, and no other mixture. Returns the shape of rstd.
at::DimVector rms_statistics(In x, In gamma) {
  const int64_t kept = x.dim() - gamma.dim();
  only_if(gamma.dim() > 0 && kept >= 0 && x.sizes().slice(kept) == gamma.sizes() && x.numel() > 0 &&
          (gamma.scalar_type() == x.scalar_type() || gamma.scalar_type() == at::kFloat));
  at::DimVector shape(x.dim(), 1);
  std::copy_n(x.sizes().begin(), kept, shape.begin());
  return shape;
}

// CANN has no kernel without a weight.
Tensor weight_or_ones(OptionalIn weight, In x, IntArrayRef normalized) {
  only_if(supports(acl::op::RmsNorm, x.scalar_type()));
  return is_given(weight) ? *weight : full(normalized, 1, x.scalar_type());
}

IntArrayRef last_axis(In x) {
  only_if(x.dim() > 0);
  return x.sizes().slice(x.dim() - 1);
}

TensorPair rms_forward(In x, In gamma, double epsilon) {
  only_if(epsilon >= 0);
  const Tensor rstd = empty(rms_statistics(x, gamma), at::kFloat), y = empty(x.sizes(), x.scalar_type());
  ACLNN(RmsNorm, x, gamma, epsilon, y, rstd);
  return {y, rstd};
}

// The weight's gradient is float32.
TensorPair rms_backward(In dy, In x, In gamma, In rstd) {
  only_if(rstd.sizes() == IntArrayRef(rms_statistics(x, gamma)) && rstd.scalar_type() == at::kFloat &&
          x.dim() > gamma.dim() && dy.sizes() == x.sizes() && dy.scalar_type() == x.scalar_type());
  const Tensor dx = empty(x.sizes(), x.scalar_type()), dgamma = empty(gamma.sizes(), at::kFloat);
  // CANN documents this rstd without the reduced axes.
  ACLNN(RmsNormGrad, dy, x, rstd.view(x.sizes().slice(0, x.dim() - gamma.dim())), gamma, dx, dgamma);
  return {dx, dgamma};
}

}  // namespace

NPU_FUSED(TensorPair, npu_rms_norm, In self, OptionalIn gamma, double epsilon) {
  return rms_forward(self, weight_or_ones(gamma, self, last_axis(self)), epsilon);
}

NPU_FUSED(TensorPair, npu_rms_norm_backward, In dy, In self, OptionalIn gamma, In rstd) {
  return rms_backward(dy, self, weight_or_ones(gamma, self, last_axis(self)), rstd);
}

NPU_FUSED(TensorTriple, npu_add_rms_norm, In x1, In x2, In gamma, double epsilon) {
  const ScalarType dtype = x1.scalar_type();
  only_if(x2.sizes() == x1.sizes() && x2.scalar_type() == dtype && gamma.scalar_type() == dtype &&
          epsilon >= 0);
  const Tensor rstd = empty(rms_statistics(x1, gamma), at::kFloat);
  const Tensor y = empty(x1.sizes(), dtype), x = empty(x1.sizes(), dtype);
  ACLNN(AddRmsNorm, x1, x2, gamma, epsilon, y, rstd, x);
  return {y, rstd, x};
}

NPU_KERNEL(_fused_rms_norm)(In input, IntArrayRef normalized, OptionalIn weight, std::optional<double> eps) {
  try {
    const Tensor gamma = weight_or_ones(weight, input, normalized);
    only_if(gamma.sizes() == normalized);
    return rms_forward(input, gamma, eps.value_or(std::numeric_limits<float>::epsilon()));
  } catch (const acl::Unsupported&) {
    return at::compositeimplicitautograd::_fused_rms_norm(input, normalized, weight, eps);
  }
}

NPU_KERNEL(_fused_rms_norm_backward)(In grad, In input, IntArrayRef normalized, In rstd, OptionalIn weight,
                                     std::array<bool, 2> wanted) {
  const Tensor gamma = is_given(weight) ? *weight : full(normalized, 1, input.scalar_type());
  const auto [dx, dgamma] = [&] {
    try {
      return rms_backward(grad, input, gamma, rstd);
    } catch (const acl::Unsupported&) {
      return compose("npu_rms_norm_backward", box(grad, input, gamma, rstd)).to<TensorPair>();
    }
  }();
  return {wanted[0] ? dx : Tensor(), wanted[1] ? dgamma.to(gamma.scalar_type()) : Tensor()};
}

}  // namespace npu
