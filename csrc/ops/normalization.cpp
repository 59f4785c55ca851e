// Softmax and the norm layers.
#include <ATen/native/layer_norm.h>

#include "ops/structured.h"

namespace npu {
namespace {

using Three = std::tuple<Tensor, Tensor, Tensor>;

template <class Prototype>
void softmax(const acl::Typed<Prototype>& op, In self, int64_t dim, Out out) {
  launch(op, cast(self, out.scalar_type()), dim, out);
}

template <class Prototype>
void softmax_backward(const acl::Typed<Prototype>& op, In grad, In output, int64_t dim, Out out) {
  into(out, grad.scalar_type(), [&](Out result) { launch(op, grad, output, dim, result); });
}

// Half-precision inputs may come with float32 parameters; any other mixture is a mistake.
void check_parameters(In input, std::initializer_list<std::optional<Tensor>> parameters,
                      std::optional<int64_t> channels = {}) {
  for (const std::optional<Tensor>& parameter : parameters) {
    if (!is_given(parameter)) continue;
    const bool wider =
        at::isReducedFloatingType(input.scalar_type()) && parameter->scalar_type() == at::kFloat;
    TORCH_CHECK(wider || parameter->scalar_type() == input.scalar_type(), "expected scalar type ",
                input.scalar_type(), " but found ", parameter->scalar_type());
    TORCH_CHECK(!channels || parameter->sizes() == IntArrayRef(*channels), "expected a parameter with ",
                *channels, " elements, but got one of shape ", parameter->sizes());
  }
}

// What statistics are kept in, as with CUDA.
ScalarType accumulated(In input) { return c10::promoteTypes(input.scalar_type(), at::kFloat); }

ScalarType dtype_of(OptionalIn parameter, In input) {
  return (is_given(parameter) ? *parameter : input).scalar_type();
}

Tensor empty_if(bool wanted, IntArrayRef shape, ScalarType dtype,
                std::optional<at::MemoryFormat> format = {}) {
  return wanted ? empty(shape, dtype, format) : Tensor();
}

// For an input without elements, which CANN's kernels refuse.
Three zeros(Three tensors) {
  std::apply([](const auto&... tensor) { ((tensor.defined() ? fill_with(tensor, 0) : void()), ...); },
             tensors);
  return tensors;
}

Tensor or_undefined(OptionalIn tensor) { return tensor.value_or(Tensor()); }

}  // namespace

NPU_STRUCTURED(_softmax, _softmax_out)(In self, int64_t dim, bool /*half_to_float*/, Out out) {
  softmax(acl::op::Softmax, self, dim, out);
}

NPU_STRUCTURED(_log_softmax, _log_softmax_out)(In self, int64_t dim, bool /*half_to_float*/, Out out) {
  softmax(acl::op::LogSoftmax, self, dim, out);
}

NPU_STRUCTURED(_softmax_backward_data, _softmax_backward_data_out)(In grad, In output, int64_t dim,
                                                                   ScalarType, Out out) {
  softmax_backward(acl::op::SoftmaxBackward, grad, output, dim, out);
}

NPU_STRUCTURED(_log_softmax_backward_data, _log_softmax_backward_data_out)(In grad, In output, int64_t dim,
                                                                           ScalarType, Out out) {
  softmax_backward(acl::op::LogSoftmaxBackward, grad, output, dim, out);
}

NPU_KERNEL(native_layer_norm)(In input, IntArrayRef normalized, OptionalIn weight, OptionalIn bias,
                              double eps) {
  at::native::_check_layer_norm_inputs(input, normalized, or_undefined(weight), or_undefined(bias));
  check_parameters(input, {weight, bias});
  at::DimVector shape(input.dim(), 1);
  std::copy_n(input.sizes().begin(), input.dim() - normalized.size(), shape.begin());
  const Tensor out = empty(input.sizes(), input.scalar_type());
  const Tensor mean = empty(shape, accumulated(input)), rstd = empty(shape, accumulated(input));
  if (input.numel() == 0) return zeros({out, mean, rstd});
  ACLNN(LayerNorm, input, normalized, weight, bias, eps, out, mean, rstd);
  return {out, mean, rstd};
}

NPU_KERNEL(native_layer_norm_backward)(In grad, In input, IntArrayRef normalized, In mean, In rstd,
                                       OptionalIn weight, OptionalIn bias, std::array<bool, 3> wanted) {
  const Tensor grad_input = empty_if(wanted[0], input.sizes(), input.scalar_type());
  const Tensor grad_weight = empty_if(wanted[1], normalized, dtype_of(weight, input));
  const Tensor grad_bias = empty_if(wanted[2], normalized, dtype_of(bias, input));
  if (input.numel() == 0) return zeros({grad_input, grad_weight, grad_bias});
  ACLNN(LayerNormBackward, grad, input, normalized, mean, rstd, weight, bias, wanted, grad_input, grad_weight,
        grad_bias);
  return {grad_input, grad_weight, grad_bias};
}

NPU_KERNEL(native_batch_norm)(In input, OptionalIn weight, OptionalIn bias, OptionalIn running_mean,
                              OptionalIn running_var, bool training, double momentum, double eps) {
  TORCH_CHECK(input.dim() >= 2, "batch_norm expects an input with at least 2 dimensions, but got ",
              input.dim());
  TORCH_CHECK_VALUE(is_given(running_mean) == is_given(running_var),
                    "running_mean and running_var must either both be None or neither be None");
  TORCH_CHECK(training || is_given(running_mean), "running_mean must be defined in evaluation mode");
  TORCH_CHECK(!training || input.numel() > 0,
              "input tensor must have at least one element, but got input_sizes = ", input.sizes());
  const int64_t channels = input.size(1);
  check_parameters(input, {weight, bias, running_mean, running_var}, channels);
  const Tensor out = empty(input.sizes(), input.scalar_type(), input.suggest_memory_format());
  const Tensor mean = empty(training ? channels : 0, accumulated(input)), invstd = empty_as(mean);
  if (input.numel() == 0) return {out, mean, invstd};
  ACLNN(BatchNorm, input, weight, bias, running_mean, running_var, training, momentum, eps, out, mean,
        invstd);
  if (training && acl::batch_norm_saves_variance()) {
    ACLNN(Adds, invstd, eps, 1, invstd);
    ACLNN(Rsqrt, invstd, invstd);
  }
  return {out, mean, invstd};
}

NPU_PLAIN(_native_batch_norm_legit)(In input, OptionalIn weight, OptionalIn bias, Tensor& running_mean,
                                    Tensor& running_var, bool training, double momentum, double eps) {
  return at::native_batch_norm(input, weight, bias, running_mean, running_var, training, momentum, eps);
}

NPU_KERNEL(native_batch_norm_backward)(In grad, In input, OptionalIn weight, OptionalIn running_mean,
                                       OptionalIn running_var, OptionalIn mean, OptionalIn invstd,
                                       bool training, double eps, std::array<bool, 3> wanted) {
  const Tensor grad_input =
      empty_if(wanted[0], input.sizes(), input.scalar_type(), input.suggest_memory_format());
  const Tensor grad_weight = empty_if(wanted[1], input.size(1), dtype_of(weight, input));
  const Tensor grad_bias = empty_if(wanted[2], input.size(1), dtype_of(weight, input));
  if (input.numel() == 0) return zeros({grad_input, grad_weight, grad_bias});
  Tensor saved = or_undefined(invstd);
  if (training && acl::batch_norm_saves_variance() && saved.defined()) {
    saved = empty_as(saved);
    ACLNN(PowTensorScalar, *invstd, -2, saved);
    ACLNN(Subs, saved, eps, 1, saved);
    ACLNN(Relu, saved, saved);
  }
  ACLNN(BatchNormBackward, grad, input, weight, running_mean, running_var, mean, saved, training, eps, wanted,
        grad_input, grad_weight, grad_bias);
  return {grad_input, grad_weight, grad_bias};
}

// CANN wants a single dtype throughout, so with float32 parameters it all runs in float32.
NPU_KERNEL(native_group_norm)(In input, OptionalIn weight, OptionalIn bias, int64_t n, int64_t c,
                              int64_t area, int64_t groups, double eps) {
  TORCH_CHECK(groups > 0 && c % groups == 0,
              "Expected number of channels in input to be divisible by num_groups, but got input of shape ",
              input.sizes(), " and num_groups=", groups);
  check_parameters(input, {weight, bias}, c);
  const ScalarType dtype = c10::promoteTypes(dtype_of(weight, input), dtype_of(bias, input));
  const Tensor out = empty(input.sizes(), input.scalar_type(), input.suggest_memory_format());
  const Tensor mean = empty({n, groups}, dtype), rstd = empty({n, groups}, dtype);
  if (input.numel() == 0) return zeros({out, mean, rstd});
  into(out, dtype, [&](Out result) {
    ACLNN(GroupNorm, cast(input, dtype), cast(or_undefined(weight), dtype), cast(or_undefined(bias), dtype),
          n, c, area, groups, eps, result, mean, rstd);
  });
  return {out, mean, rstd};
}

NPU_KERNEL(native_group_norm_backward)(In grad, In input, In mean, In rstd, OptionalIn weight, int64_t n,
                                       int64_t c, int64_t area, int64_t groups, std::array<bool, 3> wanted) {
  const ScalarType dtype = mean.scalar_type();
  const Tensor grad_input = empty_if(wanted[0], input.sizes(), dtype, input.suggest_memory_format());
  const Tensor grad_weight = empty_if(wanted[1], c, dtype), grad_bias = empty_if(wanted[2], c, dtype);
  if (input.numel() == 0) return zeros({cast(grad_input, input.scalar_type()), grad_weight, grad_bias});
  ACLNN(GroupNormBackward, cast(grad, dtype), cast(input, dtype), mean, rstd,
        is_given(weight) ? cast(*weight, dtype) : full(c, 1, dtype), n, c, area, groups, wanted, grad_input,
        grad_weight, grad_bias);
  return {cast(grad_input, input.scalar_type()), grad_weight, grad_bias};
}

}  // namespace npu
