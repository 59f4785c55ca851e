// Pooling over two and three spatial axes, and unpooling. Torch brings one axis here as two.
#include <ATen/native/Pool.h>

#include "ops/spatial.h"

namespace npu {
namespace {

// A window's settings for depth, height and width. One over two axes gets a depth of 1.
struct Box {
  using Triple = std::array<int64_t, 3>;

  Box(size_t axes, IntArrayRef sizes, IntArrayRef strides, IntArrayRef paddings, IntArrayRef dilations)
      : size(triple(axes, sizes, 1)),
        stride(strides.empty() ? size : triple(axes, strides, 1)),
        padding(triple(axes, paddings, 0)),
        dilation(triple(axes, dilations, 1)) {}

  static Triple triple(size_t axes, IntArrayRef values, int64_t depth) {
    TORCH_CHECK(values.size() == 1 || values.size() == axes,
                "max_pool3d: kernel_size, stride, padding and dilation must either be a single int, or a "
                "tuple of three ints");
    return {axes == 3 ? values.front() : depth, values[values.size() == 3], values.back()};
  }

  at::DimVector pooled(In self, bool ceil_mode) const {
    TORCH_CHECK(self.dim() == 4 || self.dim() == 5,
                "non-empty 4D or 5D (batch mode) tensor expected for input");
    const IntArrayRef from = last_sizes(self, 3);
    Triple to;
    for (const int i : {0, 1, 2})
      to[i] =
          at::native::pooling_output_shape(from[i], size[i], padding[i], stride[i], dilation[i], ceil_mode);
    at::native::pool3d_shape_check(self, self.size(-4), size[0], size[1], size[2], stride[0], stride[1],
                                   stride[2], padding[0], padding[1], padding[2], dilation[0], dilation[1],
                                   dilation[2], from[0], from[1], from[2], to[0], to[1], to[2],
                                   "max_pool3d_with_indices_out_cpu_template()");
    return shape_ending_in(self, to);
  }

  bool is_dilated() const { return std::ranges::max(dilation) > 1; }

  Triple size, stride, padding, dilation;
};

// Before the Ascend 950, indices have 32 bits.
void check_plane_size(In volumes) {
  decompose_unless(c10::multiply_integers(last_sizes(volumes, 3)) <= INT32_MAX,
                   "a plane is too large for CANN's indices");
}

// Also for two axes: the pages of CANN's operators for those rule out NaN and -inf, and these pages do not.
void max_pool_volumes(In self, const Box& box, bool ceil_mode, Out out, Out indices) {
  decompose_unless(!box.is_dilated() || acl::soc_family() == acl::k950,
                   "this chip's pooling has no dilation");
  check_plane_size(self);
  into(indices, at::kInt, [&](Out narrow) {
    ACLNN(MaxPool3dWithArgmax, self, box.size, box.stride, box.padding, box.dilation, ceil_mode, out, narrow);
  });
}

void max_pool_volumes_backward(In grad, In self, const Box& box, bool ceil_mode, In indices, Out out) {
  decompose_unless(!box.is_dilated(), "the gradient of CANN's pooling has no dilation");
  check_plane_size(self);
  ACLNN(MaxPool3dWithArgmaxBackward, grad, self, cast(indices, at::kInt), box.size, box.stride, box.padding,
        box.dilation, ceil_mode, out);
}

void check_adaptive_max_gradient(In grad, In self, In indices, size_t axes) {
  TORCH_CHECK(grad.sizes() == indices.sizes() && self.dim() == grad.dim() &&
                  grad.sizes() == IntArrayRef(shape_ending_in(self, last_sizes(grad, axes))),
              "grad_output ", grad.sizes(), " and indices ", indices.sizes(),
              " do not suit an input of size ", self.sizes());
  const auto divides = [](int64_t from, int64_t to) { return from % to == 0; };
  decompose_unless(
      self.numel() <= 1 << 24 || std::ranges::equal(last_sizes(self, axes), last_sizes(grad, axes), divides),
      "CANN takes uneven windows only in an input of up to 2^24 elements");
  check_plane_size(self);
}

Tensor adaptive_average_output(In self, IntArrayRef size, size_t axes) {
  const int64_t batchless = axes + 1;
  TORCH_CHECK(size.size() == axes, "adaptive_avg_pool", axes, "d: output_size must be ", axes);
  TORCH_CHECK(self.dim() == batchless || self.dim() == batchless + 1, "adaptive_avg_pool", axes,
              "d(): Expected ", batchless, "D or ", batchless + 1, "D tensor, but got ", self.sizes());
  TORCH_CHECK(std::ranges::min(last_sizes(self, axes)) > 0, "adaptive_avg_pool", axes,
              "d(): Expected input to have non-zero size for non-batch dimensions, but input has sizes ",
              self.sizes());
  return empty(shape_ending_in(self, size), self.scalar_type(), format_of_planes(self, axes));
}

template <class Operator>
Tensor adaptive_average_gradient(const Operator& op, In grad, In self, size_t axes) {
  check_dtype_of(grad, self);
  const Tensor out = empty(self.sizes(), self.scalar_type(), format_of_planes(self, axes));
  grad.numel() > 0 ? launch(op, grad, self, out) : fill_with(out, 0);
  return out;
}

Tensor unpooled_output(In self, In indices, IntArrayRef size, size_t axes) {
  const int64_t batchless = axes + 1;
  TORCH_CHECK(indices.scalar_type() == at::kLong,
              "elements in indices should be type int64 but got: ", indices.scalar_type());
  TORCH_CHECK(size.size() == axes, "There should be exactly ", axes == 2 ? "two" : "three",
              " elements in output_size, but got ", size.size(), " elements.");
  TORCH_CHECK(self.dim() == batchless || self.dim() == batchless + 1, "Input to max_unpooling", axes,
              "d should be a ", batchless, "d or ", batchless + 1, "d Tensor, but got a tensor with ",
              self.dim(), " dimensions.");
  TORCH_CHECK(self.sizes() == indices.sizes(),
              "Expected shape of indices to be same as that of the input tensor (", self.sizes(),
              ") but got indices tensor with shape: ", indices.sizes());
  TORCH_CHECK(std::ranges::min(self.sizes().slice(1)) > 0, "max_unpooling", axes,
              "d: Expected input to have non-zero size for non-batch dimensions, but got ", self.sizes());
  const Tensor out = empty(shape_ending_in(self, size), self.scalar_type(), format_of_planes(self, axes));
  decompose_unless(out.numel() >= self.numel(), "CANN does not unpool into a smaller plane");
  return out;
}

}  // namespace

NPU_STRUCTURED(max_pool2d_with_indices, max_pool2d_with_indices_out)(In self, IntArrayRef size,
                                                                     IntArrayRef stride, IntArrayRef padding,
                                                                     IntArrayRef dilation, bool ceil_mode,
                                                                     Out out, Out indices) {
  max_pool_volumes(self.unsqueeze(-3), Box(2, size, stride, padding, dilation), ceil_mode, out.unsqueeze(-3),
                   indices.unsqueeze(-3));
}

NPU_STRUCTURED(max_pool2d_with_indices_backward)(In grad, In self, IntArrayRef size, IntArrayRef stride,
                                                 IntArrayRef padding, IntArrayRef dilation, bool ceil_mode,
                                                 In indices, Out out) {
  max_pool_volumes_backward(grad.unsqueeze(-3), self.unsqueeze(-3), Box(2, size, stride, padding, dilation),
                            ceil_mode, indices.unsqueeze(-3), out.unsqueeze(-3));
}

NPU_KERNEL(max_pool3d_with_indices)(In self, IntArrayRef size, IntArrayRef stride, IntArrayRef padding,
                                    IntArrayRef dilation, bool ceil_mode) {
  const Box box(3, size, stride, padding, dilation);
  const Tensor out = empty(box.pooled(self, ceil_mode), self.scalar_type(), format_of_planes(self, 3));
  const Tensor indices = empty_as(out, at::kLong);
  if (out.numel() > 0) max_pool_volumes(self, box, ceil_mode, out, indices);
  return {out, indices};
}

NPU_KERNEL(max_pool3d_with_indices_backward)(In grad, In self, IntArrayRef size, IntArrayRef stride,
                                             IntArrayRef padding, IntArrayRef dilation, bool ceil_mode,
                                             In indices) {
  const Box box(3, size, stride, padding, dilation);
  const at::DimVector pooled = box.pooled(self, ceil_mode);
  check_dtype_of(grad, self);
  TORCH_CHECK(grad.sizes().equals(pooled) && indices.sizes().equals(pooled),
              "Expected grad_output and indices of size ", pooled, ", but got ", grad.sizes(), " and ",
              indices.sizes());
  const Tensor out = empty(self.sizes(), self.scalar_type(), format_of_planes(self, 3));
  if (out.numel() > 0) max_pool_volumes_backward(grad, self, box, ceil_mode, indices, out);
  return out;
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
  decompose_unless(std::abs(divisor.value_or(0)) <= 255 || acl::soc_family() != acl::kAtlasTraining,
                   "this chip takes no divisor beyond 255");
  ACLNN(AvgPool2dBackward, grad, self, size, stride, padding, ceil_mode, count_padding, divisor.value_or(0),
        kKeepDtype, out);
}

NPU_STRUCTURED(avg_pool3d)(In self, IntArrayRef size, IntArrayRef stride, IntArrayRef padding, bool ceil_mode,
                           bool count_padding, std::optional<int64_t> divisor, Out out) {
  ACLNN(AvgPool3d, self, size, stride, padding, ceil_mode, count_padding, divisor.value_or(0), out);
}

NPU_STRUCTURED(avg_pool3d_backward)(In grad, In self, IntArrayRef size, IntArrayRef stride,
                                    IntArrayRef padding, bool ceil_mode, bool count_padding,
                                    std::optional<int64_t> divisor, Out out) {
  ACLNN(AvgPool3dBackward, grad, self, size, stride, padding, ceil_mode, count_padding, divisor.value_or(0),
        out);
}

NPU_STRUCTURED(adaptive_max_pool2d)(In self, IntArrayRef size, Out out, Out indices) {
  ACLNN(AdaptiveMaxPool2d, self, size, out, indices);
}

NPU_STRUCTURED(adaptive_max_pool2d_backward)(In grad, In self, In indices, Out out) {
  check_adaptive_max_gradient(grad, self, indices, 2);
  ACLNN(AdaptiveMaxPool2dBackward, grad, self, indices, out);
}

NPU_STRUCTURED(adaptive_max_pool3d)(In self, IntArrayRef size, Out out, Out indices) {
  check_plane_size(self);
  into(indices, at::kInt, [&](Out narrow) { ACLNN(AdaptiveMaxPool3d, self, size, out, narrow); });
}

NPU_STRUCTURED(adaptive_max_pool3d_backward)(In grad, In self, In indices, Out out) {
  check_adaptive_max_gradient(grad, self, indices, 3);
  ACLNN(AdaptiveMaxPool3dBackward, grad, self, cast(indices, at::kInt), out);
}

NPU_KERNEL(_adaptive_avg_pool2d)(In self, IntArrayRef size) {
  const Tensor out = adaptive_average_output(self, size, 2);
  if (out.numel() > 0) ACLNN(AdaptiveAvgPool2d, self, size, out);
  return out;
}

NPU_KERNEL(_adaptive_avg_pool3d)(In self, IntArrayRef size) {
  const Tensor out = adaptive_average_output(self, size, 3);
  if (out.numel() > 0) ACLNN(AdaptiveAvgPool3d, self, size, out);
  return out;
}

NPU_KERNEL(_adaptive_avg_pool2d_backward)(In grad, In self) {
  return adaptive_average_gradient(acl::op::AdaptiveAvgPool2dBackward, grad, self, 2);
}

NPU_KERNEL(_adaptive_avg_pool3d_backward)(In grad, In self) {
  return adaptive_average_gradient(acl::op::AdaptiveAvgPool3dBackward, grad, self, 3);
}

NPU_KERNEL(max_unpool2d)(In self, In indices, IntArrayRef size) {
  const Tensor out = unpooled_output(self, indices, size, 2);
  if (out.numel() > 0) ACLNN(MaxUnpool2d, self, indices, size, out);
  return out;
}

NPU_KERNEL(max_unpool3d)(In self, In indices, IntArrayRef size, IntArrayRef stride, IntArrayRef padding) {
  TORCH_CHECK(stride.size() == 3 && padding.size() == 3,
              "There should be exactly three elements (depth, height, width) in stride and in padding");
  TORCH_CHECK(std::ranges::min(stride) > 0, "strides should be greater than zero, but got stride: ", stride);
  const Tensor out = unpooled_output(self, indices, size, 3);
  if (out.numel() > 0) ACLNN(MaxUnpool3d, self, indices, size, stride, padding, out);
  return out;
}

}  // namespace npu
