// Convolutions, and the two operators that cut an image into patches and add them up again.
#include <ATen/native/ConvUtils.h>
#include <ATen/native/im2col_shape_check.h>

#include "ops/spatial.h"
#include "runtime/precision.h"

namespace npu {
namespace {

at::MemoryFormat layout_of_convolution(In input, In weight) {
  const at::MemoryFormat format = input.suggest_memory_format();
  return format == at::MemoryFormat::Contiguous ? weight.suggest_memory_format() : format;
}

// The narrowest of the limits that CANN's pages give for the chips.
void check_cube_geometry(In input, In weight, IntArrayRef stride, IntArrayRef padding, IntArrayRef dilation,
                         int64_t groups, int64_t longest_kernel) {
  using std::ranges::max;
  decompose_unless(max(weight.sizes().slice(2)) <= longest_kernel && max(padding) <= 255 &&
                       max(dilation) <= 255 && (input.dim() < 5 || max(stride) <= 63),
                   "the kernel, padding, dilation or stride is too large for CANN");
  decompose_unless(std::max(max(input.sizes()), max(weight.sizes())) <= 1'000'000 && groups <= 65535,
                   "the tensors or the number of groups are too large for CANN");
}

// The decomposition needs it. Otherwise the CPU convolves, but has no kernel under the overrideable names, so
// their kernels name the operator to fall back to themselves.
bool has_matrix_product(In input) { return supports(acl::op::BatchMatMul, input.scalar_type()); }

void check_pairs(std::initializer_list<std::pair<const char*, IntArrayRef>> settings) {
  for (const auto& [name, values] : settings)
    TORCH_CHECK(values.size() == 2, "It is expected ", name, " equals to 2, but got size ", values.size());
}

}  // namespace

NPU_KERNEL(convolution_overrideable)(In input, In weight, OptionalIn bias, IntArrayRef stride,
                                     IntArrayRef padding, IntArrayRef dilation, bool transposed,
                                     IntArrayRef output_padding, int64_t groups) {
  TORCH_CHECK(input.scalar_type() == weight.scalar_type(), "Input type (", input.toString(),
              ") and weight type (", weight.toString(), ") should be the same");
  TORCH_CHECK(!is_given(bias) || input.scalar_type() == bias->scalar_type(), "Input type (", input.toString(),
              ") and bias type (", bias->toString(), ") should be the same");
  for (size_t axis = 0; transposed && axis < stride.size(); ++axis) {
    TORCH_CHECK(output_padding[axis] < std::max(stride[axis], dilation[axis]),
                "output padding must be smaller than either stride or dilation, but got ", output_padding);
  }
  const std::vector<int64_t> shape =
      transposed ? at::native::conv_input_size(input.sizes(), weight.sizes(), padding, output_padding, stride,
                                               dilation, groups)
                 : at::native::conv_output_size(input.sizes(), weight.sizes(), padding, stride, dilation);
  Tensor out = empty(shape, input.scalar_type(), layout_of_convolution(input, weight));
  if (out.numel() == 0) return out;
  try {
    check_cube_geometry(input, weight, stride, padding, dilation, groups, transposed ? 255 : 511);
    ACLNN(Convolution, input, weight, bias, stride, padding, dilation, transposed, output_padding, groups,
          out, cube_math(Cube::kConvolution, input.scalar_type()));
  } catch (const acl::Unsupported& unsupported) {
    if (has_matrix_product(input)) throw;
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
  if (grad.numel() == 0) {
    for (In zeros : grads) {
      if (zeros.defined()) fill_with(zeros, 0);
    }
    return {grads[0], grads[1], grads[2]};
  }
  try {
    check_cube_geometry(input, weight, stride, padding, dilation, groups, 255);
    decompose_unless(std::ranges::equal(output_padding, stride, std::less()),
                     "CANN's gradient takes only an output padding below the stride");
    decompose_unless(input.dim() < 5 || acl::soc_family() != acl::kAtlasTraining,
                     "this chip has no gradient of a convolution in 3 dimensions");
    ACLNN(ConvolutionBackward, grad, input, weight, bias_sizes, stride, padding, dilation, transposed,
          output_padding, groups, wanted, cube_math(Cube::kConvolution, input.scalar_type()), grads[0],
          grads[1], grads[2]);
  } catch (const acl::Unsupported& unsupported) {
    if (has_matrix_product(input)) throw;
    run_without_kernel("aten::convolution_backward", "", unsupported.reason,
                       box(grad, input, weight, bias_sizes, stride, padding, dilation, transposed,
                           output_padding, groups, wanted),
                       grads);
  }
  return {grads[0], grads[1], grads[2]};
}

// Torch's own takes a matrix product for each element of the kernel.
NPU_KERNEL(conv_tbc)(In self, In weight, In bias, int64_t padding) {
  TORCH_CHECK(self.dim() == 3, "Input must have 3 dims: time, batch, in_channel");
  TORCH_CHECK(weight.dim() == 3, "Weight tensor must have 3 dims: kernel_width, in_channels, out_channels.");
  TORCH_CHECK(bias.dim() == 1, "Bias must be 1-D");
  return dense(
      at::conv1d(self.permute({1, 2, 0}), weight.permute({2, 1, 0}), bias, 1, padding).permute({2, 0, 1}));
}

NPU_KERNEL(im2col)(In self, IntArrayRef size, IntArrayRef dilation, IntArrayRef padding, IntArrayRef stride) {
  check_pairs({{"kernel_size", size}, {"dilation", dilation}, {"padding", padding}, {"stride", stride}});
  at::native::im2col_shape_check(self, {}, size[0], size[1], dilation[0], dilation[1], padding[0], padding[1],
                                 stride[0], stride[1]);
  const auto blocks = [&](int axis) {
    return (self.size(axis - 2) + 2 * padding[axis] - dilation[axis] * (size[axis] - 1) - 1) / stride[axis] +
           1;
  };
  at::DimVector shape(self.sizes().slice(0, self.dim() - 3));
  shape.append({self.size(-3) * size[0] * size[1], blocks(0) * blocks(1)});
  const Tensor out = empty(shape, self.scalar_type());
  if (out.numel() > 0) ACLNN(Im2col, self, size, dilation, padding, stride, out);
  return out;
}

NPU_KERNEL(col2im)(In self, IntArrayRef image, IntArrayRef size, IntArrayRef dilation, IntArrayRef padding,
                   IntArrayRef stride) {
  check_pairs({{"output_size", image},
               {"kernel_size", size},
               {"dilation", dilation},
               {"padding", padding},
               {"stride", stride}});
  at::native::col2im_shape_check(self, {}, image[0], image[1], size[0], size[1], dilation[0], dilation[1],
                                 padding[0], padding[1], stride[0], stride[1]);
  at::DimVector shape(self.sizes().slice(0, self.dim() - 2));
  shape.append({self.size(-2) / (size[0] * size[1]), image[0], image[1]});
  const Tensor out = empty(shape, self.scalar_type());
  if (out.numel() > 0) ACLNN(Im2colBackward, self, image, size, dilation, padding, stride, out);
  return out;
}

}  // namespace npu
