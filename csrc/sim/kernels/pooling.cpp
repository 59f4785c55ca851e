// Pooling over two and three spatial axes, and unpooling.
#include <ATen/native/Pool.h>

#include "sim/kernels/spatial.h"
#include "sim/kernels/uses.h"

using namespace sim;

namespace {

// A window's settings, each with a value for every axis.
struct Window {
  Window(size_t axes, IntArray size, IntArray step, IntArray pad, IntArray gap, bool ceil_mode)
      : axes(axes),
        size(each(size, "kernelSize", 1)),
        stride(each(step.empty() ? size : step, "stride", 1)),
        padding(each(pad, "padding", 0)),
        dilation(each(gap, "dilation", 1)),
        ceil_mode(ceil_mode) {
    for (size_t axis = 0; axis < axes; ++axis)
      require(padding[axis] <= this->size[axis] / 2, "padding must be at most half the window");
    require(!is_dilated() || is_soc(k950), "dilation must be 1");
  }

  IntArray each(IntArray values, const char* name, int64_t least) const {
    if (values.size() == 1) values.assign(axes, int64_t{values[0]});
    require_positive(values, axes, name, least);
    return values;
  }

  bool is_dilated() const { return std::ranges::max(dilation) > 1; }

  Shape plane(const In& self) const {
    require_filled_planes(self, axes);
    Shape sizes(plane_of(self, axes));
    for (size_t axis = 0; axis < axes; ++axis) {
      sizes[axis] = at::native::pooling_output_shape(sizes[axis], size[axis], padding[axis], stride[axis],
                                                     dilation[axis], ceil_mode);
      require(sizes[axis] > 0, "the window does not fit into ", self.shape());
    }
    return sizes;
  }

  std::tuple<Tensor, Tensor> maxima(const Tensor& self) const {
    return (axes == 2 ? at::max_pool2d_with_indices : at::max_pool3d_with_indices)(
        self, size, stride, padding, dilation, ceil_mode);
  }

  size_t axes;
  IntArray size, stride, padding, dilation;
  bool ceil_mode;
};

void require_indices(const In& indices, const In& pooled, const In& self, size_t axes) {
  require_shape(indices, pooled.shape());
  require(indices.dtype() == at::kLong || c10::multiply_integers(plane_of(self, axes)) <= INT32_MAX,
          "a plane of self is too large for indices of int32");
}

// The operators over three axes write and read int64 only on the Ascend 950.
void require_volume_indices(const In& indices) {
  if (!is_soc(k950)) require_dtype(indices, at::kInt);
}

Kernel max_pooling(const Window& w, In self, Out out, Out indices) {
  require_planes(out, self, w.plane(self));
  require_indices(indices, out, self, w.axes);
  return [=] {
    const auto [values, where] = w.maxima(*self);
    out.store(values);
    indices.store(where);
  };
}

// On the stream: adds each value to the element of its plane in `out` that its index names.
void add_at_indices(const Tensor& values, const Tensor& indices, size_t axes, const Out& out) {
  const int64_t plane = c10::multiply_integers(plane_of(out, axes)), first = out.rank() - axes;
  check_indices(indices, 0, plane);
  Shape shape(out.shape().slice(0, first));
  shape.push_back(plane);
  out.store(values.new_zeros(shape).scatter_add_(first, indices.flatten(first).to(at::kLong),
                                                 values.flatten(first)));
}

Kernel max_pooling_backward(size_t axes, at::IntArrayRef plane, In grad, In self, In indices, Out out) {
  require_planes(grad, self, plane);
  require_indices(indices, grad, self, axes);
  require_shape(out, self.shape());
  use_as(Use::kIgnore, self);
  return [=] { add_at_indices(in_full_precision(grad), *indices, axes, out); };
}

Kernel adaptive_max_pooling(size_t axes, In self, IntArray size, Out out, Out indices) {
  require_positive(size, axes, "outputSize");
  require_filled_planes(self, axes);
  require_planes(out, self, size);
  require_indices(indices, out, self, axes);
  return [=] {
    const auto [values, where] = (axes == 2 ? at::adaptive_max_pool2d : at::adaptive_max_pool3d)(*self, size);
    out.store(values);
    indices.store(where);
  };
}

Kernel adaptive_max_pooling_backward(size_t axes, In grad, In self, In indices, Out out) {
  const auto divides = [](int64_t from, int64_t to) { return to > 0 && from % to == 0; };
  require(self.numel() <= 1 << 24 || (axes == 3 && is_soc(k950)) ||
              std::ranges::equal(plane_of(self, axes), plane_of(grad, axes), divides),
          "with uneven windows, self may have at most 2^24 elements");
  return max_pooling_backward(axes, plane_of(grad, axes), grad, self, indices, out);
}

std::optional<int64_t> divisor_of(int64_t override) {
  return override == 0 ? std::nullopt : std::optional(override);
}

Kernel average_pooling(const Window& w, In self, bool count_padding, int64_t divisor, Out out) {
  require_planes(out, self, w.plane(self));
  return [=] {
    out.store((w.axes == 2 ? at::avg_pool2d : at::avg_pool3d)(in_full_precision(self), w.size, w.stride,
                                                              w.padding, w.ceil_mode, count_padding,
                                                              divisor_of(divisor)));
  };
}

Kernel average_pooling_backward(const Window& w, In grad, In self, bool count_padding, int64_t divisor,
                                Out out) {
  require_planes(grad, self, w.plane(self));
  require_like(out, self);
  use_as(Use::kIgnore, self);
  return [=] {
    out.store((w.axes == 2 ? at::avg_pool2d_backward : at::avg_pool3d_backward)(
        in_full_precision(grad), in_full_precision(self), w.size, w.stride, w.padding, w.ceil_mode,
        count_padding, divisor_of(divisor)));
  };
}

Kernel adaptive_average_pooling(size_t axes, In self, IntArray size, Out out) {
  require_positive(size, axes, "outputSize");
  require_filled_planes(self, axes);
  require_planes(out, self, size);
  return [=] {
    const Tensor x = in_full_precision(self);
    out.store(axes == 2 ? at::_adaptive_avg_pool2d(x, size) : at::_adaptive_avg_pool3d(x, size));
  };
}

Kernel adaptive_average_pooling_backward(size_t axes, In grad, In self, Out out) {
  require_planes(grad, self, plane_of(grad, axes));
  require_like(out, self);
  use_as(Use::kIgnore, self);
  return [=] {
    out.store((axes == 2 ? at::_adaptive_avg_pool2d_backward : at::_adaptive_avg_pool3d_backward)(
        in_full_precision(grad), in_full_precision(self)));
  };
}

Kernel unpooling(size_t axes, In self, In indices, IntArray size, Out out) {
  require_positive(size, axes, "outputSize");
  require_shape(indices, self.shape());
  require_planes(out, self, size);
  const int64_t plane = c10::multiply_integers(size), first = self.rank() - axes;
  require(plane >= c10::multiply_integers(plane_of(self, axes)),
          "outputSize is smaller than a plane of self");
  return [=] {
    check_indices(*indices, 0, plane);
    const Tensor zeros = at::zeros(out.shape(), at::dtype(out.dtype())).flatten(first);
    out.store(zeros.scatter_(first, indices.as(at::kLong).flatten(first), (*self).flatten(first)));
  };
}

// CANN documents the mask's shape and calls its contents private. Here it begins with each maximum's
// position, as int32. A window of one element leaves no room for that, and needs none.
void require_mask(const In& mask, const In& pooled, const Window& w) {
  Shape shape = pooled.dims();
  shape.end()[-2] = w.size[0] * w.size[1];
  shape.back() = ((pooled.size(-2) * pooled.size(-1) + 15) / 16 + 1) * 32;
  require_shape(mask, shape);
  require(mask.is_contiguous(), "indices must be contiguous");
}

Tensor positions_in(const In& mask, const In& pooled) {
  return (*mask).view(-1).view(at::kInt).narrow(0, 0, pooled.numel()).view(pooled.shape());
}

}  // namespace

SIM_KERNEL(MaxPool2dWithIndices, In self, IntArray size, IntArray stride, IntArray padding, IntArray dilation,
           bool ceil_mode, Out out, Out indices) {
  return max_pooling(Window(2, size, stride, padding, dilation, ceil_mode), self, out, indices);
}

SIM_KERNEL(MaxPool2dWithIndicesBackward, In grad, In self, In indices, IntArray size, IntArray stride,
           IntArray padding, IntArray dilation, bool ceil_mode, Out out) {
  const Window w(2, size, stride, padding, dilation, ceil_mode);
  return max_pooling_backward(2, w.plane(self), grad, self, indices, out);
}

SIM_KERNEL(MaxPool3dWithArgmax, In self, IntArray size, IntArray stride, IntArray padding, IntArray dilation,
           bool ceil_mode, Out out, Out indices) {
  require_volume_indices(indices);
  return max_pooling(Window(3, size, stride, padding, dilation, ceil_mode), self, out, indices);
}

SIM_KERNEL(MaxPool3dWithArgmaxBackward, In grad, In self, In indices, IntArray size, IntArray stride,
           IntArray padding, IntArray dilation, bool ceil_mode, Out out) {
  const Window w(3, size, stride, padding, dilation, ceil_mode);
  require(!w.is_dilated(), "dilation must be 1");
  require_volume_indices(indices);
  return max_pooling_backward(3, w.plane(self), grad, self, indices, out);
}

SIM_KERNEL(MaxPool2dWithMask, In self, IntArray size, IntArray stride, IntArray padding, IntArray dilation,
           bool ceil_mode, Out out, Out mask) {
  const Window w(2, size, stride, padding, dilation, ceil_mode);
  require_planes(out, self, w.plane(self));
  require_mask(mask, out, w);
  return [=] {
    const auto [values, where] = w.maxima(*self);
    out.store(values);
    if (mask.size(-2) > 1) positions_in(mask, out).copy_(where);
  };
}

SIM_KERNEL(MaxPool2dWithMaskBackward, In grad, In self, In mask, IntArray size, IntArray stride,
           IntArray padding, IntArray dilation, bool ceil_mode, Out out) {
  const Window w(2, size, stride, padding, dilation, ceil_mode);
  require_planes(grad, self, w.plane(self));
  require_like(out, self);
  require_mask(mask, grad, w);
  if (mask.size(-2) > 1) use_as(Use::kIgnore, self);
  return [=] {
    const Tensor where = mask.size(-2) > 1 ? positions_in(mask, grad) : std::get<1>(w.maxima(*self));
    add_at_indices(in_full_precision(grad), where, 2, out);
  };
}

SIM_KERNEL(AdaptiveMaxPool2d, In self, IntArray size, Out out, Out indices) {
  return adaptive_max_pooling(2, self, size, out, indices);
}

SIM_KERNEL(AdaptiveMaxPool3d, In self, IntArray size, Out out, Out indices) {
  return adaptive_max_pooling(3, self, size, out, indices);
}

SIM_KERNEL(AdaptiveMaxPool2dBackward, In grad, In self, In indices, Out out) {
  return adaptive_max_pooling_backward(2, grad, self, indices, out);
}

SIM_KERNEL(AdaptiveMaxPool3dBackward, In grad, In self, In indices, Out out) {
  return adaptive_max_pooling_backward(3, grad, self, indices, out);
}

SIM_KERNEL(AvgPool2d, In self, IntArray size, IntArray stride, IntArray padding, bool ceil_mode,
           bool count_padding, int64_t divisor, int8_t cube_math_type, Out out) {
  require_cube_math(cube_math_type, self.dtype());
  return average_pooling(Window(2, size, stride, padding, {1}, ceil_mode), self, count_padding, divisor, out);
}

SIM_KERNEL(AvgPool2dBackward, In grad, In self, IntArray size, IntArray stride, IntArray padding,
           bool ceil_mode, bool count_padding, int64_t divisor, int8_t cube_math_type, Out out) {
  require_cube_math(cube_math_type, self.dtype());
  require(std::abs(divisor) <= 255 || !is_soc(kAtlasTraining), "divisorOverride is out of range");
  const Window w(2, size, stride, padding, {1}, ceil_mode);
  return average_pooling_backward(w, grad, self, count_padding, divisor, out);
}

SIM_KERNEL(AvgPool3d, In self, IntArray size, IntArray stride, IntArray padding, bool ceil_mode,
           bool count_padding, int64_t divisor, Out out) {
  const Window w(3, size, stride, padding, {1}, ceil_mode);
  require(std::ranges::equal(w.size, plane_of(self, 3), std::less_equal()), "kernelSize is larger than self");
  return average_pooling(w, self, count_padding, divisor, out);
}

SIM_KERNEL(AvgPool3dBackward, In grad, In self, IntArray size, IntArray stride, IntArray padding,
           bool ceil_mode, bool count_padding, int64_t divisor, Out out) {
  const Window w(3, size, stride, padding, {1}, ceil_mode);
  return average_pooling_backward(w, grad, self, count_padding, divisor, out);
}

SIM_KERNEL(AdaptiveAvgPool2d, In self, IntArray size, Out out) {
  return adaptive_average_pooling(2, self, size, out);
}

SIM_KERNEL(AdaptiveAvgPool3d, In self, IntArray size, Out out) {
  return adaptive_average_pooling(3, self, size, out);
}

SIM_KERNEL(AdaptiveAvgPool2dBackward, In grad, In self, Out out) {
  return adaptive_average_pooling_backward(2, grad, self, out);
}

SIM_KERNEL(AdaptiveAvgPool3dBackward, In grad, In self, Out out) {
  require(self.numel() > 0 || is_soc(k950), "self must not be empty");
  return adaptive_average_pooling_backward(3, grad, self, out);
}

SIM_KERNEL(MaxUnpool2d, In self, In indices, IntArray size, Out out) {
  return unpooling(2, self, indices, size, out);
}

SIM_KERNEL(MaxUnpool3d, In self, In indices, IntArray size, IntArray stride, IntArray padding, Out out) {
  require_positive(stride, 3, "stride");
  require(padding.size() == 3, "padding must have 3 elements");
  require_filled_planes(self, 3);
  return unpooling(3, self, indices, size, out);
}
