// Convolution and pooling.
#include "array/spatial.h"

#include <utility>

#include "kernel.h"

namespace plugin {
namespace {

// Turns images into views with their channels first, and back.
struct Layout {
  explicit Layout(Text format) : axis(format.ends_with('C') ? -1 : 1) {}
  Array operator()(In image) const { return image.moved(axis, 1); }
  Array back(In image) const { return image.moved(1, axis); }

  int64_t axis;
};

// `paddings` has one element for each axis, or two.
Window window_of(const Dims& image, const Dims& size, const Dims& strides, const Dims& dilations,
                 const Dims& paddings, Text algorithm) {
  const size_t rank = image.size() - 2, each = paddings.size() / rank;
  require(size.size() == rank && strides.size() == rank && dilations.size() == rank &&
              (paddings.size() == rank || paddings.size() == 2 * rank),
          "the window ", size, ", its strides ", strides, " or paddings ", paddings, " do not suit shape ",
          image);
  Window window{size, strides, dilations, Dims(rank), Dims(rank)};
  if (algorithm == "SAME") {
    window.dilation.assign(rank, 1);
    window.pad_to_same(image);
  } else if (algorithm != "VALID") {
    for (size_t axis = 0; axis < rank; ++axis)
      window.before[axis] = paddings[axis * each], window.after[axis] = paddings[(axis + 1) * each - 1];
  }
  return window;
}

struct Convolution {
  Convolution(In x, In filter, const Dims& strides, const Dims& paddings, Text algorithm,
              const Dims& dilations, Text format)
      : layout(format),
        image(layout(x)),
        filter(filter),
        window(window_of(image.shape, part(filter.shape, 2), strides, dilations, paddings, algorithm)) {}

  void forward(Out out) const { out = layout.back(convolve(image, filter, window)); }
  void backward(In g, Out dx, Out dfilter) const {
    if (dx) dx = layout.back(convolve_image_gradient(layout(g), image.shape, filter, window));
    if (dfilter) dfilter = convolve_filter_gradient(layout(g), image, filter.shape, window);
  }

  Layout layout;
  Array image, filter;
  Window window;
};

// These have the groups before the dilations, unlike conv2d.
template <int rank>
void convolution(const char* name, const char* gradient_name, acl::Dtypes dtypes) {
  kernel(name, dtypes,
         [](In x, In filter, const Ints& strides, const Ints& paddings, Text algorithm, int,
            const Ints& dilations, Text format, Out out) {
           Convolution(x, filter, strides, paddings, algorithm, dilations, format).forward(out);
         });
  kernel(gradient_name, dtypes,
         [](In x, In filter, In g, const Ints& strides, const Ints& paddings, Text algorithm, int,
            const Ints& dilations, Text format, Out dx, Out dfilter) {
           Convolution(x, filter, strides, paddings, algorithm, dilations, format).backward(g, dx, dfilter);
         });
}

struct Pooling {
  // `result` is the shape that Paddle has worked out, with the channels first.
  Pooling(In image, const Dims& result, const Dims& size, const Dims& strides, const Dims& paddings,
          bool exclusive, Text type, bool global, bool adaptive, Text algorithm)
      : image(image), result(result), is_max(type == "max"), is_adaptive(adaptive && !global) {
    if (global || (adaptive && part(result, 2) == Dims{1, 1})) {
      is_adaptive = false;
      window = {part(image.shape, 2), {1, 1}, {1, 1}, {0, 0}, {0, 0}};
    } else if (!adaptive) {
      window = window_of(image.shape, size, strides, {1, 1}, paddings, algorithm);
      for (const int axis : {0, 1}) {
        // In ceil mode, the last window may reach past the padding.
        const int64_t reach = (result[axis + 2] - 1) * strides[axis] + size[axis];
        window.after[axis] = std::max(window.after[axis], reach - image.size(axis + 2) - window.before[axis]);
        if (is_max || exclusive) continue;
        // Padding that counts becomes part of the image. Paddle counts as much at the end as at the start.
        before[axis + 2] = std::exchange(window.before[axis], 0);
        window.after[axis] -= after[axis + 2] = std::min(window.after[axis], before[axis + 2]);
      }
    } else if (is_max) {
      throw acl::Unsupported{"adaptive maxima are left to max_pool2d_with_index"};
    }
  }

  Array forward() const {
    if (is_adaptive) return into(empty(result, image.dtype), op::AdaptiveAvgPool2d, image, part(result, 2));
    return is_max ? max_pool(image, window) : average_pool(pad(image, before, after, Scalar(0)), window);
  }

  Array backward(In g) const {
    if (is_adaptive) return into(empty(image.shape, image.dtype), op::AdaptiveAvgPool2dBackward, g, image);
    if (is_max) return max_pool_gradient(g, image, window);
    Dims padded = image.shape;
    for (const int axis : {2, 3}) padded[axis] += before[axis] + after[axis];
    return crop(average_pool_gradient(g, padded, window), before, after);
  }

  Array image;
  Dims result, before{0, 0, 0, 0}, after{0, 0, 0, 0};
  bool is_max, is_adaptive;
  Window window;
};

}  // namespace

void offer_spatial() {
  const acl::Dtypes dtypes = floats(op::Convolution) & floats(op::ConvolutionBackward);
  kernel("conv2d", dtypes,
         [](In x, In filter, const Ints& strides, const Ints& paddings, Text algorithm, const Ints& dilations,
            int, Text format, Out out) {
           Convolution(x, filter, strides, paddings, algorithm, dilations, format).forward(out);
         });
  kernel("conv2d_grad", dtypes,
         [](In x, In filter, In g, const Ints& strides, const Ints& paddings, Text algorithm,
            const Ints& dilations, int, Text format, Out dx, Out dfilter) {
           Convolution(x, filter, strides, paddings, algorithm, dilations, format).backward(g, dx, dfilter);
         });
  convolution<2>("depthwise_conv2d", "depthwise_conv2d_grad", dtypes);
  convolution<3>("conv3d", "conv3d_grad", dtypes);
  kernel("conv2d_transpose", dtypes,
         [](In x, In filter, const Ints& strides, const Ints& paddings, const Ints&, const IntArray&,
            Text algorithm, int, const Ints& dilations, Text format, Out out) {
           const Convolution c(x, filter, strides, paddings, algorithm, dilations, format);
           out = c.layout.back(
               convolve_image_gradient(c.image, c.layout(out.outline()).shape, filter, c.window));
         });
  kernel("conv2d_transpose_grad", dtypes,
         [](In x, In filter, In g, const Ints& strides, const Ints& paddings, const Ints&, const IntArray&,
            Text algorithm, int, const Ints& dilations, Text format, Out dx, Out dfilter) {
           const Convolution c(x, filter, strides, paddings, algorithm, dilations, format);
           if (dx) dx = c.layout.back(convolve(c.layout(g), filter, c.window));
           if (dfilter) dfilter = convolve_filter_gradient(c.image, c.layout(g), filter.shape, c.window);
         });

  const acl::Dtypes pooled = floats(op::MaxPool3dWithArgmax) & floats(op::AvgPool3d);
  kernel("pool2d", pooled,
         [](In x, const IntArray& size, const Dims& strides, const Dims& paddings, bool, bool exclusive,
            Text format, Text type, bool global, bool adaptive, Text algorithm, Out out) {
           const Layout layout(format);
           out = layout.back(Pooling(layout(x), layout(out.outline()).shape, size, strides, paddings,
                                     exclusive, type, global, adaptive, algorithm)
                                 .forward());
         });
  kernel("pool2d_grad", pooled,
         [](In x, In, In g, const IntArray& size, const Dims& strides, const Dims& paddings, bool,
            bool exclusive, Text format, Text type, bool global, bool adaptive, Text algorithm, Out out) {
           const Layout layout(format);
           out = layout.back(Pooling(layout(x), layout(g).shape, size, strides, paddings, exclusive, type,
                                     global, adaptive, algorithm)
                                 .backward(layout(g)));
         });
}

}  // namespace plugin
