#include "array/spatial.h"

#include <algorithm>

namespace array {
namespace {

constexpr int64_t kMostPadding = 255;

int64_t reach_of(const Window& window, size_t axis) {
  require(window.size[axis] > 0 && window.stride[axis] > 0 && window.dilation[axis] > 0 &&
              (window.size[axis] | window.stride[axis] | window.dilation[axis]) <= INT32_MAX,
          "the window ", window.size, ", its strides ", window.stride, " and dilations ", window.dilation,
          " must be positive");
  return (window.size[axis] - 1) * window.dilation[axis] + 1;
}

// CANN pads both ends alike, and only so far. The rest is added to the image beforehand.
struct Padding {
  Padding(const Window& window, const Dims& image, const Dims& most) : shape(image) {
    for (size_t axis = 0; axis < window.size.size(); ++axis) {
      even.push_back(std::min({window.before[axis], window.after[axis], most[axis]}));
      before.push_back(window.before[axis] - even[axis]);
      after.push_back(window.after[axis] - even[axis]);
      shape[axis + 2] += before.back() + after.back();
    }
  }
  Padding(const Window& window, const Dims& image, int64_t most)
      : Padding(window, image, Dims(window.size.size(), most)) {}

  Array add(In image, Scalar value) const { return pad(image, before, after, value); }
  Array remove(In image) const { return crop(image, before, after); }

  Dims even, before{0, 0}, after{0, 0}, shape;
};

int64_t groups_of(const Dims& image, const Dims& filter) {
  require(
      filter[1] > 0 && image[1] > 0 && image[1] % filter[1] == 0 && filter[0] % (image[1] / filter[1]) == 0,
      "a filter from ", filter[1], " to ", filter[0], " channels does not suit an image with ", image[1]);
  return image[1] / filter[1];
}

void check_gradient(In gradient, const Dims& shape) {
  require(gradient.shape == shape, "the gradient has shape ", gradient.shape, ", not ", shape,
          " (with channels first)");
}

// Pooling always goes to CANN's operators for three axes: the pages of those for two rule out infinities.
Array volume(In image) { return image.rank() == 4 ? image.with_axis(2) : image; }
Dims triple(const Dims& values, int64_t depth) { return values.size() == 2 ? Dims{depth} + values : values; }

Padding padding_for_maxima(In image, const Window& window) {
  Dims halves = window.size;
  for (int64_t& size : halves) size /= 2;
  return {window, image.shape, halves};
}

// The maxima and their positions.
std::pair<Array, Array> find_maxima(In padded, const Dims& shape, const Window& window, const Dims& padding) {
  Array maxima = empty_in_order_of(padded, shape), model = padded;
  model.dtype = ACL_INT32;
  Array where = empty_in_order_of(model, shape);
  if (maxima.count() > 0) {
    launch(op::MaxPool3dWithArgmax, volume(padded), triple(window.size, 1), triple(window.stride, 1),
           triple(padding, 0), Dims{1, 1, 1}, false, volume(maxima), volume(where));
  }
  return {maxima, where};
}

Array average_with_padding(In image, const Window& window) {
  const Array out = empty_in_order_of(image, window.result_shape(image.shape, image.size(1)));
  into(volume(out), op::AvgPool3d, volume(Padding(window, image.shape, 0).add(image, 0)),
       triple(window.size, 1), triple(window.stride, 1), Dims{0, 0, 0}, false, true, 0);
  return out;
}

// `x`, divided by the share of each window that lies in the image.
Array without_padding(In x, const Dims& image, const Window& window) {
  if (x.count() == 0 || Padding(window, image, 0).shape == image) return x;
  return x / average_with_padding(full(Dims{1, 1} + part(image, 2), x.dtype, 1), window);
}

}  // namespace

Dims Window::result_shape(const Dims& image, int64_t channels) const {
  check_margins(before, after);
  Dims shape{image[0], channels};
  for (size_t axis = 0; axis < size.size(); ++axis) {
    const int64_t room = image[axis + 2] + before[axis] + after[axis] - reach_of(*this, axis);
    shape.push_back((room + stride[axis]) / stride[axis]);
    require(shape.back() >= 0, "the window ", size, " does not fit into an image of ", part(image, 2));
  }
  return shape;
}

void Window::pad_to_same(const Dims& image) {
  for (size_t axis = 0; axis < size.size(); ++axis) {
    const int64_t reach = reach_of(*this, axis), length = image[axis + 2];
    const int64_t last = ((length + stride[axis] - 1) / stride[axis] - 1) * stride[axis];
    const int64_t total = std::max<int64_t>(last + reach - length, 0);
    before[axis] = total / 2;
    after[axis] = total - total / 2;
  }
}

Array convolve(In image, In filter, const Window& window) {
  const int64_t groups = groups_of(image.shape, filter.shape);
  Array out = empty_in_order_of(image, window.result_shape(image.shape, filter.size(0)));
  if (image.count() == 0 || out.count() == 0) return fill(out, 0), out;
  const Padding padding(window, image.shape, kMostPadding);
  launch(op::Convolution, padding.add(image, 0), filter, nullptr, window.stride, padding.even,
         window.dilation, false, Dims(window.size.size()), groups, out, kKeepDtype);
  return out;
}

// As a transposed convolution, whose result may have any layout, unlike aclnnConvolutionBackward's.
Array convolve_image_gradient(In gradient, const Dims& image, In filter, const Window& window) {
  const int64_t groups = groups_of(image, filter.shape);
  check_gradient(gradient, window.result_shape(image, filter.size(0)));
  if (gradient.count() == 0 || count_of(image) == 0) return full(image, gradient.dtype, 0);
  const Padding padding(window, image, kMostPadding);
  Dims unreached;
  for (size_t axis = 0; axis < window.size.size(); ++axis) {
    const int64_t room = padding.shape[axis + 2] + 2 * padding.even[axis] - reach_of(window, axis);
    unreached.push_back(room % window.stride[axis]);
  }
  const Array out = empty_in_order_of(gradient, padding.shape);
  launch(op::Convolution, gradient, filter, nullptr, window.stride, padding.even, window.dilation, true,
         unreached, groups, out, kKeepDtype);
  return padding.remove(out);
}

Array convolve_filter_gradient(In gradient, In image, const Dims& filter, const Window& window) {
  const int64_t groups = groups_of(image.shape, filter);
  check_gradient(gradient, window.result_shape(image.shape, filter[0]));
  if (gradient.count() == 0 || image.count() == 0) return full(filter, gradient.dtype, 0);
  const Padding padding(window, image.shape, kMostPadding);
  constexpr bool kOnlyFilter[]{false, true, false};
  Array out = empty(filter, gradient.dtype);
  // The filter gives only its shape.
  launch(op::ConvolutionBackward, gradient, padding.add(image, 0), empty(filter, gradient.dtype),
         Dims{filter[0]}, window.stride, padding.even, window.dilation, false, Dims(window.size.size()),
         groups, std::span<const bool>(kOnlyFilter), kKeepDtype, nullptr, out, nullptr);
  return out;
}

Array max_pool(In image, const Window& window) {
  const Dims shape = window.result_shape(image.shape, image.size(1));
  const Padding padding = padding_for_maxima(image, window);
  return find_maxima(padding.add(image, -kInfinity), shape, window, padding.even).first;
}

Array max_pool_gradient(In gradient, In image, const Window& window) {
  check_gradient(gradient, window.result_shape(image.shape, image.size(1)));
  if (gradient.count() == 0) return full(image.shape, image.dtype, 0);
  const Padding padding = padding_for_maxima(image, window);
  const Array padded = padding.add(image, -kInfinity), out = empty_in_order_of(image, padding.shape);
  const Array where = find_maxima(padded, gradient.shape, window, padding.even).second;
  launch(op::MaxPool3dWithArgmaxBackward, volume(gradient), volume(padded), volume(where),
         triple(window.size, 1), triple(window.stride, 1), triple(padding.even, 0), Dims{1, 1, 1}, false,
         volume(out));
  return padding.remove(out);
}

Array average_pool(In image, const Window& window) {
  return without_padding(average_with_padding(image, window), image.shape, window);
}

Array average_pool_gradient(In gradient, const Dims& image, const Window& window) {
  check_gradient(gradient, window.result_shape(image, image[1]));
  if (gradient.count() == 0) return full(image, gradient.dtype, 0);
  const Padding padding(window, image, 0);
  const Array out = empty_in_order_of(gradient, padding.shape);
  // The image gives only its shape.
  launch(op::AvgPool3dBackward, volume(without_padding(gradient, image, window)),
         volume(empty(padding.shape, gradient.dtype)), triple(window.size, 1), triple(window.stride, 1),
         Dims{0, 0, 0}, false, true, 0, volume(out));
  return padding.remove(out);
}

}  // namespace array
