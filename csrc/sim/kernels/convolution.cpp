// Convolutions, and patches of images.
// Every cubeMathType that the SoC accepts computes in the tensors' own precision here.
#include "sim/kernels/spatial.h"
#include "sim/kernels/uses.h"

using namespace sim;

namespace {

struct Geometry {
  IntArray stride, padding, dilation;
  bool transposed;
  IntArray output_padding;
  int64_t groups;
};

// Checks a convolution's arguments and returns the shape of its output.
Shape convolved_shape(const In& input, const In& weight, Geometry& g) {
  require_channel_format(input);
  require_channel_format(weight);
  const size_t axes = input.rank() - 2;
  if (!g.transposed) g.output_padding.assign(axes, 0);
  require(weight.rank() == input.rank() && g.stride.size() == axes && g.padding.size() == axes &&
              g.dilation.size() == axes && g.output_padding.size() == axes,
          "weight, stride, padding, dilation and outputPadding must cover ", axes, " spatial axes");
  require(g.groups >= 1 && g.groups <= 65535 && weight.size(0) % g.groups == 0 &&
              input.size(1) == (g.transposed ? weight.size(0) : weight.size(1) * g.groups),
          "input ", input.shape(), " and weight ", weight.shape(), " do not make ", g.groups, " groups");
  Shape shape{input.size(0), g.transposed ? weight.size(1) * g.groups : weight.size(0)};
  for (size_t axis = 0; axis < axes; ++axis) {
    const int64_t stride = g.stride[axis], padding = g.padding[axis], extra = g.output_padding[axis];
    require(stride > 0 && padding >= 0 && g.dilation[axis] > 0,
            "stride, padding or dilation is out of range");
    require(extra >= 0 && extra < std::max(stride, g.dilation[axis]), "outputPadding is out of range");
    const int64_t size = input.size(axis + 2), reach = g.dilation[axis] * (weight.size(axis + 2) - 1) + 1;
    require(g.transposed || size + 2 * padding >= reach, "the padded input is smaller than the kernel");
    shape.push_back(g.transposed ? (size - 1) * stride - 2 * padding + reach + extra
                                 : (size + 2 * padding - reach) / stride + 1);
  }
  return shape;
}

// Most limits are on height and width alone.
void require_at_most(at::IntArrayRef values, int64_t most, const char* name) {
  require(std::ranges::max(values.slice(values.size() == 3)) <= most, name, " must be at most ", most, " on ",
          config().soc.name);
}

void require_forward_limits(const In& input, const In& weight, const Geometry& g) {
  const bool is_3d = input.rank() == 5, is_950 = is_soc(k950);
  if (is_950 && g.transposed) return;
  if (is_950 || is_3d || g.transposed)
    require_at_most(weight.shape().slice(2), g.transposed ? 255 : 511, "the kernel");
  if (is_3d) require_at_most(g.stride, 63, "stride");
  if (is_3d || (!is_950 && !g.transposed)) require_at_most(g.padding, 255, "padding");
  if (is_3d || g.transposed) require_at_most(g.dilation, 255, "dilation");
  for (const In& tensor : {input, weight})
    require(is_950 || std::ranges::max(tensor.shape()) <= 1'000'000, tensor.name(),
            " has an axis longer than 1000000");
}

void require_backward_limits(const In& weight, const Geometry& g) {
  const bool is_3d = weight.rank() == 5, is_plain_on_a2 = is_soc(kA2 | kA3) && !g.transposed;
  require(!is_3d || !is_soc(kAtlasTraining), config().soc.name, " has no gradient in 3 dimensions");
  require(!is_3d || std::ranges::equal(g.output_padding, g.stride, std::less()),
          "outputPadding must be below stride");
  if (is_plain_on_a2 || (is_soc(k950) && g.transposed))
    require_at_most(weight.shape().slice(2), 255, "the kernel");
  if (!is_plain_on_a2) return;
  if (is_3d) require_at_most(g.stride, 63, "stride");
  require_at_most(g.padding, 255, "padding");
  require_at_most(g.dilation, 255, "dilation");
}

void require_patches(const In& patches, const In& image, const IntArray& size, const IntArray& dilation,
                     const IntArray& padding, const IntArray& stride) {
  require_positive(size, 2, "kernelSize");
  require_positive(dilation, 2, "dilation");
  require_positive(padding, 2, "padding", 0);
  require_positive(stride, 2, "stride");
  Shape shape(image.shape().slice(0, image.rank() - 3));
  shape.append({image.size(-3) * size[0] * size[1], 1});
  for (const int axis : {0, 1}) {
    const int64_t room = image.size(axis - 2) + 2 * padding[axis] - dilation[axis] * (size[axis] - 1) - 1;
    require(room >= 0, "the padded image is smaller than the kernel");
    shape.back() *= room / stride[axis] + 1;
  }
  require_shape(patches, shape);
}

}  // namespace

SIM_KERNEL(Convolution, In input, In weight, OptionalIn bias, IntArray stride, IntArray padding,
           IntArray dilation, bool transposed, IntArray output_padding, int64_t groups, Out output,
           int8_t cube_math_type) {
  Geometry g{stride, padding, dilation, transposed, output_padding, groups};
  require_shape(output, convolved_shape(input, weight, g));
  require_channel_format(output);
  require_forward_limits(input, weight, g);
  require(!bias || bias.numel() == output.size(1), "bias must have an element for each output channel");
  const ScalarType dtype = promoted({input, weight});
  require_cube_math(cube_math_type, dtype);
  return Kernel([=] {
           output.store(at::convolution(input.as(dtype), weight.as(dtype),
                                        bias ? bias.as(dtype).reshape(-1) : Tensor(), g.stride, g.padding,
                                        g.dilation, g.transposed, g.output_padding, g.groups));
         })
      .with_workspace();
}

SIM_KERNEL(ConvolutionBackward, In grad, In input, In weight, OptionalIntArray /*bias_sizes*/,
           IntArray stride, IntArray padding, IntArray dilation, bool transposed, IntArray output_padding,
           int groups, BoolArray wanted, int8_t cube_math_type, OptionalOut grad_input,
           OptionalOut grad_weight, OptionalOut grad_bias) {
  Geometry g{stride, padding, dilation, transposed, output_padding, groups};
  require_shape(grad, convolved_shape(input, weight, g));
  require_channel_format(grad);
  require_backward_limits(weight, g);
  const Gradients gradients(wanted, {grad_input, grad_weight, grad_bias},
                            {input.shape(), weight.shape(), grad.size(1)});
  use_as(gradients.mask[1] ? Use::kRead : Use::kIgnore, input);
  use_as(gradients.mask[0] ? Use::kRead : Use::kIgnore, weight);
  const ScalarType dtype = promoted({grad, input, weight});
  require_cube_math(cube_math_type, dtype);
  return Kernel([=] {
           gradients.store(at::convolution_backward(
               grad.as(dtype), input.as(dtype), weight.as(dtype), at::IntArrayRef{grad.size(1)}, g.stride,
               g.padding, g.dilation, g.transposed, g.output_padding, g.groups, gradients.mask));
         })
      .with_workspace();
}

SIM_KERNEL(Im2col, In self, IntArray size, IntArray dilation, IntArray padding, IntArray stride, Out out) {
  require_patches(out, self, size, dilation, padding, stride);
  return [=] { out.store(at::im2col(*self, size, dilation, padding, stride)); };
}

SIM_KERNEL(Im2colBackward, In grad, IntArray image, IntArray size, IntArray dilation, IntArray padding,
           IntArray stride, Out out) {
  require(out.rank() == grad.rank() + 1, "out must have one dimension more than gradOutput");
  require(plane_of(out, 2).equals(image), "out does not end in inputSize");
  require_patches(grad, out, size, dilation, padding, stride);
  return [=] { out.store(at::col2im(in_full_precision(grad), image, size, dilation, padding, stride)); };
}
