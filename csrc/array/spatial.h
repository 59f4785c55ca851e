// Convolution and pooling over two or three axes.
//
// Images have the axes (batch, channel, space...), and filters (output, input, space...). Other layouts come
// as views, and results keep the layout of the image.
#pragma once

#include "array/products.h"

namespace array {

// Each has an element for each spatial axis. The padding may differ between the two ends.
struct Window {
  // Of the result, for an image and a number of channels. Throws Invalid if the window does not suit.
  Dims result_shape(const Dims& image, int64_t channels) const;
  // Sets the padding that makes each axis of the result ceil(size / stride) long.
  void pad_to_same(const Dims& image);

  Dims size, stride, dilation, before, after;
};

// The number of groups follows from the shapes.
Array convolve(In image, In filter, const Window& window);
Array convolve_image_gradient(In gradient, const Dims& image, In filter, const Window& window);
Array convolve_filter_gradient(In gradient, In image, const Dims& filter, const Window& window);

// Padding is no part of a maximum or of an average.
Array max_pool(In image, const Window& window);
Array max_pool_gradient(In gradient, In image, const Window& window);
Array average_pool(In image, const Window& window);
Array average_pool_gradient(In gradient, const Dims& image, const Window& window);

}  // namespace array
