// Pooling and upsampling over two spatial axes.
#include <ATen/native/Pool.h>

#include "sim/kernels/kernel.h"

using namespace sim;

namespace {

// A window's settings, each with one value for height and one for width.
struct Window {
  Window(IntArray size, IntArray step, IntArray pad, IntArray gap, bool ceil_mode)
      : size(pair(size, "kernelSize")),
        stride(pair(step.empty() ? size : step, "stride")),
        padding(pair(pad, "padding")),
        dilation(pair(gap, "dilation")),
        ceil_mode(ceil_mode) {
    for (const int axis : {0, 1}) {
      require(this->size[axis] > 0 && stride[axis] > 0, "kernelSize and stride must be positive");
      require(padding[axis] >= 0 && padding[axis] <= this->size[axis] / 2,
              "padding must be at most half the window");
      require(dilation[axis] == 1 || (dilation[axis] > 1 && config().soc.family == k950),
              "dilation must be 1");
    }
  }

  static IntArray pair(const IntArray& values, const char* name) {
    require(values.size() == 1 || values.size() == 2, name, " must have 1 or 2 elements");
    return {values.front(), values.back()};
  }

  Shape pooled(const In& self) const {
    Shape shape = self.dims();
    for (const int axis : {0, 1}) {
      int64_t& length = shape[shape.size() - 2 + axis];
      length = at::native::pooling_output_shape(length, size[axis], padding[axis], stride[axis],
                                                dilation[axis], ceil_mode);
      require(length > 0, "the window does not fit into ", self.shape());
    }
    return shape;
  }

  IntArray size, stride, padding, dilation;
  bool ceil_mode;
};

std::optional<int64_t> divisor_of(int64_t override) {
  return override == 0 ? std::nullopt : std::optional(override);
}

void require_same_planes(const In& tensor, const In& self) {
  require(tensor.rank() == self.rank() &&
              tensor.shape().slice(0, self.rank() - 2) == self.shape().slice(0, self.rank() - 2),
          tensor.name(), " has shape ", tensor.shape(), " beside ", self.shape());
  require_dtype(tensor, self.dtype());
}

// CANN documents the mask's shape and calls its contents private. Here it begins with each maximum's
// position, as int32. A window of one element leaves no room for that, and needs none.
void require_mask(const In& mask, const In& self, const Window& w) {
  Shape shape = w.pooled(self);
  const int64_t outputs = shape.end()[-2] * shape.back();
  shape.end()[-2] = w.size[0] * w.size[1];
  shape.back() = ((outputs + 15) / 16 + 1) * 32;
  require_shape(mask, shape);
  require(mask.is_contiguous(), "indices must be contiguous");
}

Tensor positions_in(const In& mask, const In& pooled) {
  return (*mask).view(-1).view(at::kInt).narrow(0, 0, pooled.numel()).view(pooled.shape());
}

std::optional<double> scale_of(double scale) { return scale > 0 ? std::optional(scale) : std::nullopt; }

void require_resized(const In& resized, const In& self, const IntArray& size) {
  require(self.rank() == 4 && size.size() == 2, "upsampling takes 4 dimensions and an outputSize of 2");
  require_shape(resized, {self.size(0), self.size(1), size[0], size[1]});
  require_dtype(resized, self.dtype());
}

}  // namespace

SIM_KERNEL(MaxPool2dWithIndices, In self, IntArray size, IntArray stride, IntArray padding, IntArray dilation,
           bool ceil_mode, Out out, Out indices) {
  const Window w(size, stride, padding, dilation, ceil_mode);
  require_shape(out, w.pooled(self));
  require_shape(indices, out.shape());
  require_dtype(out, self.dtype());
  return [=] {
    out.write_contiguous(self.dtype(), [&](Tensor& y) {
      indices.write_contiguous(at::kLong, [&](Tensor& where) {
        at::max_pool2d_with_indices_out(y, where, (*self).contiguous(), w.size, w.stride, w.padding,
                                        w.dilation, ceil_mode);
      });
    });
  };
}

SIM_KERNEL(MaxPool2dWithIndicesBackward, In grad, In self, In indices, IntArray size, IntArray stride,
           IntArray padding, IntArray dilation, bool ceil_mode, Out grad_input) {
  const Window w(size, stride, padding, dilation, ceil_mode);
  require_shape(grad, w.pooled(self));
  require_shape(indices, grad.shape());
  require_shape(grad_input, self.shape());
  return [=] {
    check_indices(*indices, 0, self.size(-2) * self.size(-1));
    grad_input.write_contiguous(self.dtype(), [&](Tensor& dx) {
      at::max_pool2d_with_indices_backward_out(dx, *grad, (*self).contiguous(), w.size, w.stride, w.padding,
                                               w.dilation, ceil_mode, indices.as(at::kLong));
    });
  };
}

SIM_KERNEL(AvgPool2d, In self, IntArray size, IntArray stride, IntArray padding, bool ceil_mode,
           bool count_padding, int64_t divisor, int8_t cube_math_type, Out out) {
  const Window w(size, stride, padding, {1}, ceil_mode);
  require_shape(out, w.pooled(self));
  require_dtype(out, self.dtype());
  require_cube_math(cube_math_type, self.dtype());
  return [=] {
    out.store(
        at::avg_pool2d(*self, w.size, w.stride, w.padding, ceil_mode, count_padding, divisor_of(divisor)));
  };
}

SIM_KERNEL(AvgPool2dBackward, In grad, In self, IntArray size, IntArray stride, IntArray padding,
           bool ceil_mode, bool count_padding, int64_t divisor, int8_t cube_math_type, Out grad_input) {
  const Window w(size, stride, padding, {1}, ceil_mode);
  require_shape(grad, w.pooled(self));
  require_like(grad_input, self);
  require_cube_math(cube_math_type, self.dtype());
  return [=] {
    grad_input.store(at::avg_pool2d_backward(*grad, *self, w.size, w.stride, w.padding, ceil_mode,
                                             count_padding, divisor_of(divisor)));
  };
}

SIM_KERNEL(AdaptiveAvgPool2d, In self, IntArray size, Out out) {
  require_same_planes(out, self);
  require(out.shape().slice(out.rank() - 2) == at::IntArrayRef(size), "out does not end in outputSize");
  return [=] { out.store(at::_adaptive_avg_pool2d(*self, size)); };
}

SIM_KERNEL(AdaptiveAvgPool2dBackward, In grad, In self, Out out) {
  require_same_planes(grad, self);
  require_like(out, self);
  return [=] { out.store(at::_adaptive_avg_pool2d_backward(*grad, *self)); };
}

SIM_KERNEL(MaxPool2dWithMask, In self, IntArray size, IntArray stride, IntArray padding, IntArray dilation,
           bool ceil_mode, Out out, Out mask) {
  const Window w(size, stride, padding, dilation, ceil_mode);
  require_shape(out, w.pooled(self));
  require_dtype(out, self.dtype());
  require_mask(mask, self, w);
  return [=] {
    const auto [values, where] =
        at::max_pool2d_with_indices(*self, w.size, w.stride, w.padding, 1, ceil_mode);
    out.store(values);
    if (mask.size(-2) > 1) positions_in(mask, out).copy_(where);
  };
}

SIM_KERNEL(MaxPool2dWithMaskBackward, In grad, In self, In mask, IntArray size, IntArray stride,
           IntArray padding, IntArray dilation, bool ceil_mode, Out grad_input) {
  const Window w(size, stride, padding, dilation, ceil_mode);
  require_shape(grad, w.pooled(self));
  require_like(grad_input, self);
  require_mask(mask, self, w);
  return [=] {
    const Tensor where = mask.size(-2) > 1
                             ? positions_in(mask, grad).to(at::kLong)
                             : std::get<1>(at::max_pool2d_with_indices(*self, 1, w.stride, 0, 1, ceil_mode));
    check_indices(where, 0, self.size(-2) * self.size(-1));
    grad_input.store(
        at::max_pool2d_with_indices_backward(*grad, *self, w.size, w.stride, w.padding, 1, ceil_mode, where));
  };
}

SIM_KERNEL(UpsampleNearest2dV2, In self, IntArray size, float height, float width, Out out) {
  require_resized(out, self, size);
  return [=] { out.store(at::upsample_nearest2d(*self, size, scale_of(height), scale_of(width))); };
}

SIM_KERNEL(UpsampleNearest2dBackward, In grad, IntArray size, IntArray input_size, double height,
           double width, Out out) {
  require_shape(out, input_size);
  require_resized(grad, out, size);
  return [=] {
    out.store(at::upsample_nearest2d_backward(*grad, size, input_size, scale_of(height), scale_of(width)));
  };
}

SIM_KERNEL(UpsampleBilinear2d, In self, IntArray size, bool corners, double height, double width, Out out) {
  require_resized(out, self, size);
  return [=] { out.store(at::upsample_bilinear2d(*self, size, corners, scale_of(height), scale_of(width))); };
}

SIM_KERNEL(UpsampleBilinear2dBackwardV2, In grad, IntArray size, IntArray input_size, bool corners,
           double height, double width, Out out) {
  require_shape(out, input_size);
  require_resized(grad, out, size);
  return [=] {
    out.store(at::upsample_bilinear2d_backward(*grad, size, input_size, corners, scale_of(height),
                                               scale_of(width)));
  };
}
