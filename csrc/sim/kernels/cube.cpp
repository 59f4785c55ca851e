// Matrix products and convolutions: the work of a card's cube unit.
// Every cubeMathType that the SoC accepts computes in the tensors' own precision here.
#include "sim/kernels/kernel.h"

using namespace sim;

namespace {

// The dtype of the product of two matrices, or of two batches of them, that `out` must be able to hold.
ScalarType product_dtype(const In& left, const In& right, const In& out, int8_t cube_math_type) {
  require(left.rank() == right.rank() && left.size(-1) == right.size(-2), "shapes ", left.shape(), " and ",
          right.shape(), " cannot be multiplied");
  Shape shape = at::infer_size_dimvector(left.shape().slice(0, left.rank() - 2),
                                         right.shape().slice(0, right.rank() - 2));
  shape.append({left.size(-2), right.size(-1)});
  require_shape(out, shape);
  const ScalarType dtype = promoted({left, right});
  require_cube_math(cube_math_type, dtype);
  return dtype;
}

Tensor batch_like(const Tensor& result, const In& matrices, ScalarType dtype) {
  return matrices.as(dtype).expand({result.size(0), -1, -1});
}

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

SIM_KERNEL(Mm, In self, In mat2, Out out, int8_t cube_math_type) {
  const ScalarType dtype = product_dtype(self, mat2, out, cube_math_type);
  return [=] { out.write(dtype, [&](Tensor& y) { at::mm_out(y, self.as(dtype), mat2.as(dtype)); }); };
}

SIM_KERNEL(Addmm, In self, In mat1, In mat2, Scalar beta, Scalar alpha, Out out, int8_t cube_math_type) {
  const ScalarType dtype = product_dtype(mat1, mat2, out, cube_math_type);
  require_expandable(self, out.shape());
  return [=] {
    out.write(dtype, [&](Tensor& y) {
      at::addmm_out(y, self.as(dtype), mat1.as(dtype), mat2.as(dtype), beta, alpha);
    });
  };
}

SIM_KERNEL(BatchMatMul, In self, In mat2, Out out, int8_t cube_math_type) {
  const ScalarType dtype = product_dtype(self, mat2, out, cube_math_type);
  return [=] {
    out.write(dtype,
              [&](Tensor& y) { at::bmm_out(y, batch_like(y, self, dtype), batch_like(y, mat2, dtype)); });
  };
}

SIM_KERNEL(Baddbmm, In self, In batch1, In batch2, Scalar beta, Scalar alpha, Out out,
           int8_t cube_math_type) {
  const ScalarType dtype = product_dtype(batch1, batch2, out, cube_math_type);
  require_expandable(self, out.shape());
  return [=] {
    out.write(dtype, [&](Tensor& y) {
      at::baddbmm_out(y, self.as(dtype), batch_like(y, batch1, dtype), batch_like(y, batch2, dtype), beta,
                      alpha);
    });
  };
}

SIM_KERNEL(Dot, In self, In other, Out out) {
  require_like(other, self);
  require_dtype(out, self.dtype());
  return [=] { out.store(at::dot(*self, *other)); };
}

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

SIM_KERNEL(Matmul, In self, In mat2, Out out, int8_t cube_math_type) {
  require(self.size(-1) == mat2.size(mat2.rank() == 1 ? 0 : -2), "shapes ", self.shape(), " and ",
          mat2.shape(), " cannot be multiplied");
  const auto batch_of = [](const In& x) { return x.shape().slice(0, std::max<int64_t>(x.rank() - 2, 0)); };
  Shape shape = at::infer_size_dimvector(batch_of(self), batch_of(mat2));
  if (self.rank() > 1) shape.push_back(self.size(-2));
  if (mat2.rank() > 1) shape.push_back(mat2.size(-1));
  shape.empty() ? require_single_value(out) : require_shape(out, shape);
  require((self.dtype() == at::kBFloat16) == (mat2.dtype() == at::kBFloat16) || config().soc.family == k950,
          "bfloat16 cannot be multiplied with another dtype");
  const ScalarType dtype = promoted({self, mat2});
  require_cube_math(cube_math_type, dtype);
  return [=] {
    if (out.rank() < 2) return out.store(at::matmul(self.as(dtype), mat2.as(dtype)));
    out.write_contiguous(dtype, [&](Tensor& y) { at::matmul_out(y, self.as(dtype), mat2.as(dtype)); });
  };
}

SIM_KERNEL(Mv, In self, In vector, Out out, int8_t cube_math_type) {
  return plan_Matmul(self, vector, out, cube_math_type);
}
