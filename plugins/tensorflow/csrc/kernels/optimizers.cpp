// The updates of tf.compat.v1.train and of Keras 2, by the formulas in the documents of tf.raw_ops.
// Keras 3 makes its updates of plain operations.
#include "array/indexing.h"
#include "registry.h"

namespace plugin {
namespace {

// The variables, to be changed in place; the gradient; and the other inputs, which are scalars, in order.
struct Step {
  const Call& c;
  std::vector<Array>& v;
  In g;
  const std::vector<Array>& h;
};

// x = decay * x + (1 - decay) * value
void decay_to(In x, In value, In decay) { add_product_to(x, value - x, 1 - decay); }

void descend(In x, In rate, In direction) { add_product_to(x, direction, rate, -1); }

void gradient_descent(const Step& s) { descend(s.v[0], s.h[0], s.g); }

void momentum(const Step& s) {
  In rate = s.h[0], decay = s.h[1], velocity = s.v[1];
  into(velocity, op::Addcmul, s.g, velocity, decay, 1);
  descend(s.v[0], rate, s.c.flag("use_nesterov") ? s.g + velocity * decay : velocity);
}

void keras_momentum(const Step& s) {
  In decay = s.h[1], velocity = s.v[1];
  const Array step = s.g * s.h[0];
  into(velocity, op::Sub, velocity * decay, step, 1);
  add_to(s.v[0], s.c.flag("use_nesterov") ? velocity * decay - step : velocity);
}

// With a fourth variable, AMSGrad.
void adam(const Step& s) {
  In power1 = s.h[0], power2 = s.h[1], rate = s.h[2], beta1 = s.h[3], beta2 = s.h[4], epsilon = s.h[5];
  decay_to(s.v[1], s.g, beta1);
  decay_to(s.v[2], square(s.g), beta2);
  if (s.v.size() == 4) into(s.v[3], op::Maximum, s.v[3], s.v[2]);
  const Array direction = s.c.flag("use_nesterov") ? s.v[1] * beta1 + s.g * (1 - beta1) : s.v[1];
  descend(s.v[0], rate * sqrt(1 - power2) / (1 - power1), direction / (sqrt(s.v.back()) + epsilon));
}

void adamax(const Step& s) {
  In power1 = s.h[0], rate = s.h[1], beta1 = s.h[2], beta2 = s.h[3], epsilon = s.h[4];
  decay_to(s.v[1], s.g, beta1);
  into(s.v[2], op::Maximum, s.v[2] * beta2, abs(s.g));
  descend(s.v[0], rate / (1 - power1), s.v[1] / (s.v[2] + epsilon));
}

// The second version has an epsilon.
void adagrad(const Step& s) {
  if (s.c.flag("update_slots")) add_product_to(s.v[1], s.g, s.g);
  descend(s.v[0], s.h[0], s.g / (s.h.size() == 2 ? sqrt(s.v[1]) + s.h[1] : sqrt(s.v[1])));
}

void adadelta(const Step& s) {
  In rate = s.h[0], rho = s.h[1], epsilon = s.h[2];
  decay_to(s.v[1], square(s.g), rho);
  const Array update = sqrt(s.v[2] + epsilon) / sqrt(s.v[1] + epsilon) * s.g;
  decay_to(s.v[2], square(update), rho);
  descend(s.v[0], rate, update);
}

// With four variables it is centered, and the second is the mean gradient.
void rms_prop(const Step& s) {
  In rate = s.h[0], rho = s.h[1], decay = s.h[2], epsilon = s.h[3], squares = s.v.end()[-2],
     velocity = s.v.back();
  const bool is_centered = s.v.size() == 4;
  decay_to(squares, square(s.g), rho);
  if (is_centered) decay_to(s.v[1], s.g, rho);
  const Array deviation = sqrt((is_centered ? squares - square(s.v[1]) : squares) + epsilon);
  into(velocity, op::Addcmul, velocity * decay, s.g / deviation, rate, 1);
  add_to(s.v[0], velocity, -1);
}

enum Forms { kDense = 0, kSparse = 1, kReferences = 2 };

// `gradient` is its place among the inputs. In the sparse form the indices follow it.
void add_optimizer(const std::string& name, int variables, int gradient, void (*rule)(const Step&),
                   int forms) {
  for (int is_sparse = 0; is_sparse <= (forms & kSparse); ++is_sparse) {
    const auto compute = [=](Call& c) {
      const Array g = c[gradient];
      std::vector<Array> scalars, values = c.variables(variables, g.dtype);
      for (int input = variables; input < c.inputs(); ++input) {
        if (input < gradient || input > gradient + is_sparse) scalars.push_back(c.scalar(input));
      }
      const auto update = [&](std::vector<Array>& v, In rows) {
        for (In x : v)
          require(x.shape == rows.shape, "a variable has shape ", x.shape, " and its gradient ", rows.shape);
        rule({c, v, rows, scalars});
      };
      is_sparse ? update_rows(values, c.list(gradient + 1), g, update) : update(values, g);
      TF_OpKernelContext_ForwardRefInputToRefOutput(c.context, 0, 0);
    };
    for (const std::string kind : {"Resource", ""}) {
      if (kind.empty() && !(forms & kReferences)) continue;
      Kernel& kernel = add_kernel(kind + (is_sparse ? "SparseApply" : "Apply") + name, kReals, compute);
      if (is_sparse) kernel.on_host({"indices"});
    }
  }
}

}  // namespace

void add_optimizers() {
  add_optimizer("GradientDescent", 1, 2, gradient_descent, kReferences);
  add_optimizer("Momentum", 2, 3, momentum, kSparse | kReferences);
  add_optimizer("KerasMomentum", 2, 3, keras_momentum, kSparse);
  add_optimizer("Adam", 3, 9, adam, kReferences);
  add_optimizer("AdamWithAmsgrad", 4, 10, adam, kDense);
  add_optimizer("AdaMax", 3, 8, adamax, kReferences);
  add_optimizer("Adagrad", 2, 3, adagrad, kSparse | kReferences);
  add_optimizer("AdagradV2", 2, 4, adagrad, kSparse | kReferences);
  add_optimizer("Adadelta", 3, 6, adadelta, kSparse | kReferences);
  add_optimizer("RMSProp", 3, 7, rms_prop, kSparse | kReferences);
  add_optimizer("CenteredRMSProp", 4, 8, rms_prop, kSparse | kReferences);
}

}  // namespace plugin
