// Functions of one tensor, and their gradients.
#include "kernel.h"

namespace plugin {
namespace {

template <auto& Op>
void unary(const char* name) {
  kernel(name, floats(Op), [](In x, Out out) { into(out.array(), Op, x); });
}

// For an operator that takes the gradient, and the argument or the result as Paddle's kernel does.
template <auto& Op>
void backward(const char* name) {
  kernel(name, floats(Op), [](In saved, In gradient, Out out) { into(out.array(), Op, gradient, saved); });
}

Array inside(In x, Scalar low, Scalar high) {
  return apply(op::LogicalAnd, apply_to(ACL_BOOL, op::GtScalar, x, low), less(x, high));
}

Array only_where(In condition, In x) { return select(condition, x, full({}, x.dtype, 0)); }

}  // namespace

void offer_activations() {
  const acl::Dtypes any = floats(op::Mul);
  unary<op::Exp>("exp");
  kernel("exp_grad", any, [](In y, In g, Out out) { out = g * y; });
  unary<op::Log>("log");
  kernel("log_grad", any, [](In x, In g, Out out) { out = g / x; });
  unary<op::Sqrt>("sqrt");
  kernel("sqrt_grad", any, [](In y, In g, Out out) { out = g / (y * 2); });
  unary<op::Rsqrt>("rsqrt");
  kernel("rsqrt_grad", any,
         [](In y, In g, Out out) { out = wide(g) * apply(op::PowTensorScalar, wide(y), 3) * -0.5; });
  unary<op::Reciprocal>("reciprocal");
  kernel("reciprocal_grad", any, [](In y, In g, Out out) { out = -(g * y * y); });
  unary<op::Sin>("sin");
  kernel("sin_grad", floats(op::Cos), [](In x, In g, Out out) { out = g * apply(op::Cos, x); });
  unary<op::Cos>("cos");
  kernel("cos_grad", floats(op::Sin), [](In x, In g, Out out) { out = -(g * apply(op::Sin, x)); });
  unary<op::Floor>("floor");
  unary<op::Ceil>("ceil");
  kernel("square", numbers(op::Mul), [](In x, Out out) { out = x * x; });
  kernel("square_grad", any, [](In x, In g, Out out) { out = g * x * 2; });
  kernel("abs", numbers(op::Abs), [](In x, Out out) { out = abs(x); });
  kernel("abs_grad", floats(op::Sign), [](In x, In g, Out out) { out = g * apply(op::Sign, x); });
  kernel("pow", floats(op::PowTensorScalar),
         [](In x, Number power, Out out) { out = apply(op::PowTensorScalar, x, power.real); });
  kernel("pow_grad", floats(op::PowTensorScalar), [](In x, In g, Number power, Out out) {
    if (power.real == 0) return fill(out.array(), 0);
    out = wide(g) * apply(op::PowTensorScalar, wide(x), power.real - 1) * power.real;
  });
  kernel("clip", numbers(op::Clamp), [](In x, Number low, Number high, Out out) {
    require(low.real <= high.real, "max should be greater than or equal to min");
    // Paddle gives the limits of float32 for an open end, and those do not fit into half of it.
    const Array values = wide(x);
    out = apply(op::Clamp, values, low.as(x.dtype), high.as(x.dtype));
  });
  kernel("clip_grad", any, [](In x, In g, Number low, Number high, Out out) {
    out = only_where(inside(wide(x), low.real, high.real), g);
  });

  unary<op::Relu>("relu");
  kernel("relu_grad", floats(op::ThresholdBackward),
         [](In y, In g, Out out) { into(out.array(), op::ThresholdBackward, g, y, 0); });
  kernel("relu6", floats(op::Clamp), [](In x, Out out) { into(out.array(), op::Clamp, x, 0, 6); });
  kernel("relu6_grad", any, [](In y, In g, Out out) { out = only_where(inside(y, 0, 6), g); });
  kernel("leaky_relu", floats(op::LeakyRelu),
         [](In x, double slope, Out out) { into(out.array(), op::LeakyRelu, x, slope); });
  kernel("leaky_relu_grad", floats(op::LeakyReluBackward), [](In x, In g, double slope, Out out) {
    into(out.array(), op::LeakyReluBackward, g, x, slope, false);
  });
  unary<op::Tanh>("tanh");
  backward<op::TanhBackward>("tanh_grad");
  unary<op::Sigmoid>("sigmoid");
  backward<op::SigmoidBackward>("sigmoid_grad");
  unary<op::Hardswish>("hardswish");
  backward<op::HardswishBackward>("hardswish_grad");
  kernel("hardsigmoid", floats(op::Clamp), [](In x, float slope, float offset, Out out) {
    out = apply(op::Clamp, wide(x) * slope + offset, 0, 1);
  });
  kernel("hardsigmoid_grad", any,
         [](In y, In g, float slope, float, Out out) { out = only_where(inside(y, 0, 1), g * slope); });
  unary<op::Silu>("silu");
  kernel("silu_grad", floats(op::SiluBackward),
         [](In x, In, In g, Out out) { into(out.array(), op::SiluBackward, g, x); });
  kernel("swish", floats(op::Silu), [](In x, Out out) { into(out.array(), op::Silu, x); });
  backward<op::SiluBackward>("swish_grad");
  kernel("gelu", floats(op::GeluV2),
         [](In x, bool by_tanh, Out out) { into(out.array(), op::GeluV2, x, by_tanh); });
  kernel("gelu_grad", floats(op::GeluBackwardV2), [](In x, In g, bool by_tanh, Out out) {
    into(out.array(), op::GeluBackwardV2, g, x, by_tanh ? "tanh" : "none");
  });
}

}  // namespace plugin
