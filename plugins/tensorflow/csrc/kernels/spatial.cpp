// Convolution and pooling, in both of TensorFlow's layouts.
#include "array/spatial.h"

#include "registry.h"

namespace plugin {
namespace {

// Between a node's attributes and layout, and those of array/spatial.h.
class Layout {
 public:
  Layout(const Call& c, int64_t axes)
      : c_(c), rank_(axes + 2), channels_(c.attribute("data_format").text.starts_with("NC") ? 1 : axes + 1) {
    if (c.attribute("data_format").text == "NCHW_VECT_C")
      throw acl::Unsupported{"the NPU has no NCHW_VECT_C"};
  }

  Dims shape(Dims dims) const {
    require(std::ssize(dims) == rank_, dims, " must have an element for each of ", rank_, " dimensions");
    std::rotate(dims.begin() + 1, dims.begin() + channels_, dims.begin() + channels_ + 1);
    return dims;
  }
  Array image(In x) const { return shape(x.shape), x.moved(channels_, 1); }
  Array result(In x) const { return x.moved(1, channels_); }

  Window window(const Dims& image, const Dims& size) const {
    const Dims none(rank_ - 2);
    Window window{size, spatial("strides"),
                  c_.find_attribute("dilations") ? spatial("dilations") : Dims(rank_ - 2, 1), none, none};
    if (c_.attribute("padding").text == "SAME") window.pad_to_same(image);
    if (c_.attribute("padding").text != "EXPLICIT") return window;
    Dims ends[2];
    for (const int64_t padding : c_.attribute("explicit_paddings").integers)
      ends[ends[0].size() > ends[1].size()].push_back(padding);
    window.before = spatial("explicit_paddings", ends[0], 0);
    window.after = spatial("explicit_paddings", ends[1], 0);
    return window;
  }
  Window pooling(const Dims& image) const { return window(image, spatial("ksize")); }

 private:
  Dims spatial(const char* name) const { return spatial(name, c_.attribute(name).integers, 1); }
  Dims spatial(const char* name, const Dims& values, int64_t neutral) const {
    const Dims all = shape(values);
    if (all[0] != neutral || all[1] != neutral)
      throw acl::Unsupported{std::string("on the NPU, ") + name +
                             " cannot apply to the batch or the channels"};
    return part(all, 2);
  }

  const Call& c_;
  int64_t rank_, channels_;
};

// TensorFlow's filters are (space..., input, output). A depthwise one is (space..., channel, multiplier).
struct Convolution {
  Convolution(const Call& c, int64_t axes, const Dims& image_shape, const Dims& stored_filter)
      : layout(c, axes), image(layout.shape(image_shape)), grouped(stored_filter) {
    require(std::ssize(grouped) == axes + 2, "the filter must have ", axes + 2, " dimensions, not ", grouped);
    if (c.instance.node.op.starts_with("Depthwise")) {
      require(grouped[2] == image[1], "the filter ", grouped, " does not suit ", image[1], " channels");
      grouped = {grouped[0], grouped[1], 1, count_of(part(grouped, 2))};
    }
    window = layout.window(image, part(grouped, 0, axes));
  }

  Array filter(In stored) const { return reshape(stored, grouped).moved(-2, 0).moved(-1, 0); }
  Dims filter_shape() const { return Dims{grouped.back(), grouped.end()[-2]} + window.size; }

  Layout layout;
  Dims image, grouped;
  Window window;
};

Array forward(Call& c, int64_t axes) {
  const Array x = c.cube(0), w = c.cube(1);
  const Convolution v(c, axes, x.shape, w.shape);
  return v.layout.result(convolve(v.layout.image(x), v.filter(w), v.window));
}

Array image_gradient(Call& c, int64_t axes) {
  const Array w = c.cube(1), g = c.cube(2);
  Dims sizes = c.list(0);
  if (std::ssize(sizes) == axes && g.rank() == axes + 2 && w.rank() == g.rank()) {  // only the spatial ones
    sizes = Dims{g.size(0)} + sizes;
    sizes.insert(c.attribute("data_format").text.starts_with("NC") ? sizes.begin() + 1 : sizes.end(),
                 w.size(-2));
  }
  const Convolution v(c, axes, sizes, w.shape);
  return v.layout.result(convolve_image_gradient(v.layout.image(g), v.image, v.filter(w), v.window));
}

Array filter_gradient(Call& c, int64_t axes) {
  const Array x = c.cube(0);
  const Convolution v(c, axes, x.shape, c.list(1));
  const Array gradient =
      convolve_filter_gradient(v.layout.image(c.cube(2)), v.layout.image(x), v.filter_shape(), v.window);
  return reshape(gradient.moved(0, -1).moved(0, -2), c.list(1));
}

void add_convolution(const std::string& name, const char* version, int64_t axes) {
  KERNEL(name, kFloats, forward(c, axes)).needs(op::Convolution);
  KERNEL(name + "BackpropInput" + version, kFloats, image_gradient(c, axes))
      .on_host({"input_sizes"})
      .needs(op::Convolution);
  KERNEL(name + "BackpropFilter" + version, kFloats, filter_gradient(c, axes))
      .on_host({"filter_sizes"})
      .needs(op::Convolution);
}

Array pooled(Call& c, int64_t axes, Array (*pool)(In, const Window&)) {
  const Layout layout(c, axes);
  const Array x = layout.image(c[0]);
  return layout.result(pool(x, layout.pooling(x.shape)));
}

Array maxima_gradient(Call& c, int64_t axes) {
  const Layout layout(c, axes);
  const Array x = layout.image(c[0]), g = layout.image(c[2]);
  return layout.result(max_pool_gradient(g, cast(x, g.dtype), layout.pooling(x.shape)));
}

Array averages_gradient(Call& c, int64_t axes) {
  const Layout layout(c, axes);
  const Dims image = layout.shape(c.list(0));
  return layout.result(average_pool_gradient(layout.image(c[1]), image, layout.pooling(image)));
}

void add_pooling(const std::string& suffix, int64_t axes) {
  KERNEL("MaxPool" + suffix, kFloats, pooled(c, axes, max_pool)).needs(op::MaxPool3dWithArgmax);
  KERNEL("MaxPool" + suffix + "Grad", kFloats, maxima_gradient(c, axes))
      .needs(op::MaxPool3dWithArgmaxBackward);
  KERNEL("AvgPool" + suffix, kFloats, pooled(c, axes, average_pool)).needs(op::AvgPool3d);
  KERNEL("AvgPool" + suffix + "Grad", kFloats, averages_gradient(c, axes))
      .on_host({"orig_input_shape"})
      .needs(op::AvgPool3dBackward);
}

}  // namespace

void add_spatial() {
  add_convolution("Conv2D", "", 2);
  add_convolution("DepthwiseConv2dNative", "", 2);
  add_convolution("Conv3D", "V2", 3);
  add_pooling("", 2);
  add_pooling("3D", 3);
}

}  // namespace plugin
