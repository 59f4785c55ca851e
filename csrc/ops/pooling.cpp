// Pooling and resampling over two spatial axes.
#include "ops/structured.h"

namespace npu {
namespace {

void check_dilation(IntArrayRef dilation) {
  if (acl::soc_family() != acl::k950 && std::ranges::max(dilation) > 1)
    throw acl::Unsupported{"CANN's max pooling has no dilation on this chip"};
}

// 0 lets CANN take the ratio of the sizes. It has the scale in single precision, which could pick other
// pixels.
double scale_or_zero(std::optional<double> scale) {
  if (scale && static_cast<float>(*scale) != *scale)
    throw acl::Unsupported{"CANN would round this scale factor"};
  return scale.value_or(0);
}

}  // namespace

NPU_STRUCTURED(max_pool2d_with_indices, max_pool2d_with_indices_out)(In self, IntArrayRef size,
                                                                     IntArrayRef stride, IntArrayRef padding,
                                                                     IntArrayRef dilation, bool ceil_mode,
                                                                     Out out, Out indices) {
  check_dilation(dilation);
  ACLNN(MaxPool2dWithIndices, self, size, stride, padding, dilation, ceil_mode, out, indices);
}

// On Atlas A2 it takes only float32, with 32-bit indices.
NPU_STRUCTURED(max_pool2d_with_indices_backward)(In grad, In self, IntArrayRef size, IntArrayRef stride,
                                                 IntArrayRef padding, IntArrayRef dilation, bool ceil_mode,
                                                 In indices, Out out) {
  check_dilation(dilation);
  const ScalarType dtype = c10::promoteTypes(self.scalar_type(), at::kFloat);
  into(out, dtype, [&](Out result) {
    ACLNN(MaxPool2dWithIndicesBackward, cast(grad, dtype), cast(self, dtype), cast(indices, at::kInt), size,
          stride, padding, dilation, ceil_mode, result);
  });
}

NPU_STRUCTURED(avg_pool2d, avg_pool2d_out)(In self, IntArrayRef size, IntArrayRef stride, IntArrayRef padding,
                                           bool ceil_mode, bool count_padding, std::optional<int64_t> divisor,
                                           Out out) {
  ACLNN(AvgPool2d, self, size, stride, padding, ceil_mode, count_padding, divisor.value_or(0), kKeepDtype,
        out);
}

NPU_STRUCTURED(avg_pool2d_backward)(In grad, In self, IntArrayRef size, IntArrayRef stride,
                                    IntArrayRef padding, bool ceil_mode, bool count_padding,
                                    std::optional<int64_t> divisor, Out out) {
  ACLNN(AvgPool2dBackward, grad, self, size, stride, padding, ceil_mode, count_padding, divisor.value_or(0),
        kKeepDtype, out);
}

NPU_KERNEL(_adaptive_avg_pool2d)(In self, IntArrayRef size) {
  TORCH_CHECK(size.size() == 2, "adaptive_avg_pool2d: output_size must be 2");
  TORCH_CHECK(self.dim() == 3 || self.dim() == 4, "adaptive_avg_pool2d(): Expected 3D or 4D tensor, but got ",
              self.sizes());
  TORCH_CHECK(self.size(-2) > 0 && self.size(-1) > 0,
              "adaptive_avg_pool2d(): Expected input to have non-zero size for non-batch dimensions, but "
              "input has sizes ",
              self.sizes());
  std::vector<int64_t> shape = self.sizes().vec();
  std::ranges::copy(size, shape.end() - 2);
  const Tensor out = empty(shape, self.scalar_type(), self.suggest_memory_format());
  if (out.numel() > 0) ACLNN(AdaptiveAvgPool2d, self, size, out);
  return out;
}

NPU_KERNEL(_adaptive_avg_pool2d_backward)(In grad, In self) {
  const Tensor out = empty(self.sizes(), self.scalar_type(), self.suggest_memory_format());
  grad.numel() > 0 ? ACLNN(AdaptiveAvgPool2dBackward, grad, self, out) : fill_with(out, 0);
  return out;
}

NPU_STRUCTURED(upsample_nearest2d)(In self, IntArrayRef size, std::optional<double> height,
                                   std::optional<double> width, Out out) {
  ACLNN(UpsampleNearest2dV2, self, size, scale_or_zero(height), scale_or_zero(width), out);
}

NPU_STRUCTURED(upsample_nearest2d_backward)(In grad, IntArrayRef size, IntArrayRef input_size,
                                            std::optional<double> height, std::optional<double> width,
                                            Out out) {
  ACLNN(UpsampleNearest2dBackward, grad, size, input_size, scale_or_zero(height), scale_or_zero(width), out);
}

}  // namespace npu
