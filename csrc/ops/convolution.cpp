// Convolutions.
#include <ATen/native/ConvUtils.h>

#include "ops/kernel.h"

namespace npu {
namespace {

at::MemoryFormat layout_of_convolution(In input, In weight) {
  const at::MemoryFormat format = input.suggest_memory_format();
  return format == at::MemoryFormat::Contiguous ? weight.suggest_memory_format() : format;
}

}  // namespace

// The CPU has no kernel under these two names, so they name the operator to fall back to themselves.
NPU_KERNEL(convolution_overrideable)(In input, In weight, OptionalIn bias, IntArrayRef stride,
                                     IntArrayRef padding, IntArrayRef dilation, bool transposed,
                                     IntArrayRef output_padding, int64_t groups) {
  TORCH_CHECK(input.scalar_type() == weight.scalar_type(), "Input type (", input.toString(),
              ") and weight type (", weight.toString(), ") should be the same");
  TORCH_CHECK(!is_given(bias) || input.scalar_type() == bias->scalar_type(), "Input type (", input.toString(),
              ") and bias type (", bias->toString(), ") should be the same");
  const std::vector<int64_t> shape =
      transposed ? at::native::conv_input_size(input.sizes(), weight.sizes(), padding, output_padding, stride,
                                               dilation, groups)
                 : at::native::conv_output_size(input.sizes(), weight.sizes(), padding, stride, dilation);
  Tensor out = empty(shape, input.scalar_type(), layout_of_convolution(input, weight));
  try {
    ACLNN(Convolution, input, weight, bias, stride, padding, dilation, transposed, output_padding, groups,
          out, kKeepDtype);
  } catch (const acl::Unsupported& unsupported) {
    run_without_kernel(
        "aten::convolution", "", unsupported.reason,
        box(input, weight, bias, stride, padding, dilation, transposed, output_padding, groups), {&out, 1});
  }
  return out;
}

NPU_KERNEL(convolution_backward_overrideable)(In grad, In input, In weight, IntArrayRef stride,
                                              IntArrayRef padding, IntArrayRef dilation, bool transposed,
                                              IntArrayRef output_padding, int64_t groups,
                                              std::array<bool, 3> wanted) {
  const int64_t channels = grad.size(1);
  const IntArrayRef bias_sizes(channels);
  std::array<Tensor, 3> grads;
  if (wanted[0]) grads[0] = empty(input.sizes(), input.scalar_type());
  if (wanted[1]) grads[1] = empty(weight.sizes(), weight.scalar_type());
  if (wanted[2]) grads[2] = empty(bias_sizes, grad.scalar_type());
  try {
    ACLNN(ConvolutionBackward, grad, input, weight, bias_sizes, stride, padding, dilation, transposed,
          output_padding, groups, wanted, kKeepDtype, grads[0], grads[1], grads[2]);
  } catch (const acl::Unsupported& unsupported) {
    run_without_kernel("aten::convolution_backward", "", unsupported.reason,
                       box(grad, input, weight, bias_sizes, stride, padding, dilation, transposed,
                           output_padding, groups, wanted),
                       grads);
  }
  return {grads[0], grads[1], grads[2]};
}

}  // namespace npu
