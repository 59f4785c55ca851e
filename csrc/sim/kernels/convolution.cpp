// Convolutions. Every cubeMathType that the SoC accepts computes in the tensors' own precision here.
#include "sim/kernels/kernel.h"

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

}  // namespace

SIM_KERNEL(Convolution, In input, In weight, OptionalIn bias, IntArray stride, IntArray padding,
           IntArray dilation, bool transposed, IntArray output_padding, int64_t groups, Out output,
           int8_t cube_math_type) {
  Geometry g{stride, padding, dilation, transposed, output_padding, groups};
  require_shape(output, convolved_shape(input, weight, g));
  require_channel_format(output);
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
  const Gradients gradients(wanted, {grad_input, grad_weight, grad_bias},
                            {input.shape(), weight.shape(), grad.size(1)});
  const ScalarType dtype = promoted({grad, input, weight});
  require_cube_math(cube_math_type, dtype);
  return Kernel([=] {
           gradients.store(at::convolution_backward(
               grad.as(dtype), input.as(dtype), weight.as(dtype), at::IntArrayRef{grad.size(1)}, g.stride,
               g.padding, g.dilation, g.transposed, g.output_padding, g.groups, gradients.mask));
         })
      .with_workspace();
}
