// Activations, and the gradients that TensorFlow has operations for.
#include "registry.h"

namespace plugin {
namespace {

constexpr double kSeluAlpha = 1.6732632423543772, kSeluScale = 1.0507009873554805;

// A gradient has two inputs of one shape.
template <class Function>
Kernel& add_gradient(const char* name, Dtypes dtypes, Function function) {
  return add_kernel(name, dtypes, [=](Call& c) {
    const Array a = c[0], b = c[1];
    require(a.shape == b.shape, "the inputs must have one shape, but have ", a.shape, " and ", b.shape);
    c.give(function(c, a, b));
  });
}

// From the gradient `g` and the activation's argument or result `x`; or from the result `y` and `g`.
#define GRADIENT(name, dtypes, ...) \
  add_gradient(name, dtypes, [](const Call& c [[maybe_unused]], In g, In x) { return __VA_ARGS__; })
#define GRADIENT_BY_RESULT(name, dtypes, ...) \
  add_gradient(name, dtypes, [](const Call&, In y, In g) { return __VA_ARGS__; })

Array elu_gradient(In g, In y, double alpha, double scale) {
  return select(less(y, 0), g * (y + alpha * scale), g * scale);
}

}  // namespace

void add_activations() {
  KERNEL("Relu", kFloats, apply(op::Relu, c[0]));
  KERNEL("Relu6", kFloats, apply(op::Clamp, c[0], 0, 6));
  KERNEL("LeakyRelu", kFloats, apply(op::LeakyRelu, c[0], c.attribute("alpha").real));
  KERNEL("Elu", kFloats, apply(op::Elu, c[0], 1., 1., 1.));
  KERNEL("Selu", kFloats, apply(op::Elu, c[0], kSeluAlpha, kSeluScale, 1.));
  KERNEL("Softplus", kFloats, apply(op::Softplus, c[0], 1., 20.)).needs(op::Softplus);
  KERNEL("Softsign", kFloats, c[0] / (abs(c[0]) + 1));

  GRADIENT("ReluGrad", kFloats, apply(op::ThresholdBackward, g, x, 0));
  GRADIENT("Relu6Grad", kFloats, apply(op::HardtanhBackward, g, x, 0, 6));
  GRADIENT("LeakyReluGrad", kFloats, apply(op::LeakyReluBackward, g, x, c.attribute("alpha").real, false));
  GRADIENT("EluGrad", kFloats, elu_gradient(g, x, 1, 1));
  GRADIENT("SeluGrad", kFloats, elu_gradient(g, x, kSeluAlpha, kSeluScale));
  GRADIENT("SoftplusGrad", kFloats, apply(op::SoftplusBackward, g, x, 1., 20.));
  GRADIENT("SoftsignGrad", kFloats, g / square(abs(x) + 1));
  GRADIENT_BY_RESULT("TanhGrad", kReals, apply(op::TanhBackward, g, y));
  GRADIENT_BY_RESULT("SigmoidGrad", kReals, apply(op::SigmoidBackward, g, y));
  GRADIENT_BY_RESULT("SqrtGrad", kReals, g * 0.5 / y);
  GRADIENT_BY_RESULT("RsqrtGrad", kReals, g * -0.5 * y * square(y));
  GRADIENT_BY_RESULT("ReciprocalGrad", kReals, -g * square(y));
}

}  // namespace plugin
