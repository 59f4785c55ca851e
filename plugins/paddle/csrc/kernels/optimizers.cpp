// The optimizers, and loss scaling. They compute in float32, and leave the learning rate on the device.
#include "kernel.h"

namespace plugin {
namespace {

// A tensor to update in place: the result's own memory if that is float32, and else a copy until `store`.
struct State {
  State(In old, Out out) : out(out) {
    out = old;
    value = wide(out.array());
  }
  void store() const { out = value; }

  Out out;
  Array value;
};

// With a master copy, that is updated and the parameter follows.
struct Weights : State {
  Weights(In parameter, Optional master, bool has_master, Out out, Out master_out)
      : State(has_master && master ? State(*master, master_out) : State(parameter, out)),
        parameter_out(out) {}
  void store() const { parameter_out = value; }

  Out parameter_out;
};

Array number_in(In x) { return reshape(cast(x, ACL_FLOAT), {}); }

struct Adam {
  void step(const Weights& weights, In gradient, In rate, const State& mean, const State& square,
            Optional most, Out most_out) const {
    const Array g = wide(gradient);
    into(mean.value, op::Lerps, mean.value, g, 1 - beta1.real);
    into(square.value, op::Muls, square.value, beta2.real);
    add_product_to(square.value, g, g, 1 - beta2.real);
    Array spread = square.value;
    if (keeps_most) most_out = spread = maximum(wide(most.value()), spread);
    const Array correction = sqrt(1 - number_in(on_device(power2)));
    const Array divisor = sqrt(spread);
    add_to(divisor, correction, epsilon.real);
    into(divisor, op::Div, mean.value, divisor);
    add_product_to(weights.value, divisor, rate * correction / (1 - number_in(on_device(power1))), -1);
    weights.store(), mean.store(), square.store();
    if (shares_powers) return;
    multiply_in_place(power1, beta1.real, power1_out);
    multiply_in_place(power2, beta2.real, power2_out);
  }

  Number beta1, beta2, epsilon;
  bool keeps_most, shares_powers;
  Raw power1, power2;
  Out power1_out, power2_out;
};

bool is_set(Raw flag) { return flag && integers_of(on_device(flag)).at(0) != 0; }

}  // namespace

void offer_optimizers() {
  const acl::Dtypes dtypes = floats(op::Addcmul);
  kernel("sgd", dtypes,
         [](In parameter, In rate, In g, Optional master, bool has_master, Out out, Out master_out) {
           const Weights weights(parameter, master, has_master, out, master_out);
           add_product_to(weights.value, wide(g), number_in(rate), -1);
           weights.store();
         });
  kernel("momentum", dtypes,
         [](In parameter, In gradient, In old_velocity, In rate, Optional master, float mu, bool is_nesterov,
            Text penalty, float strength, bool has_master, float rescale, Out out, Out velocity_out,
            Out master_out) {
           const Weights weights(parameter, master, has_master, out, master_out);
           const State velocity(old_velocity, velocity_out);
           Array g = rescale == 1 ? wide(gradient) : wide(gradient) * rescale;
           if (penalty == "l2_decay") g = apply(op::Add, g, weights.value, strength);
           into(velocity.value, op::Add, g, velocity.value, mu);
           add_product_to(weights.value, is_nesterov ? apply(op::Add, g, velocity.value, mu) : velocity.value,
                          number_in(rate), -1);
           weights.store(), velocity.store();
         });
  // Paddle's kernel for the CPU refuses to be fallen back on.
  kernel("rmsprop", dtypes,
         [](In parameter, In old_square, In gradient, In old_step, In rate, Optional old_mean,
            Optional master, float epsilon, float decay, float momentum, bool is_centred, bool has_master,
            Out out, Out step_out, Out square_out, Out mean_out, Out master_out) {
           const Weights weights(parameter, master, has_master, out, master_out);
           const Array g = wide(gradient);
           Array spread = apply(op::Lerps, g * g, wide(old_square), decay);
           square_out = spread;
           if (is_centred) {
             const Array mean = apply(op::Lerps, g, wide(old_mean.value()), decay);
             mean_out = mean;
             spread = spread - mean * mean;
           }
           const Array step =
               apply(op::Add, g * number_in(rate) / sqrt(spread + epsilon), wide(old_step), momentum);
           step_out = step;
           add_to(weights.value, step, -1);
           weights.store();
         });
  // Paddle updates all of these in place, so a step that is skipped has nothing to write.
  kernel(
      "adam", dtypes,
      [](In parameter, In g, In rate, In mean, In square, Optional most, Raw power1, Raw power2,
         Optional master, OptionalRaw skips, Number beta1, Number beta2, Number epsilon, bool, int64_t,
         bool has_master, bool shares_powers, bool keeps_most, Out out, Out mean_out, Out square_out,
         Out most_out, Out power1_out, Out power2_out, Out master_out) {
        if (is_set(skips)) return;
        Adam{beta1, beta2, epsilon, keeps_most, shares_powers, power1, power2, power1_out, power2_out}.step(
            {parameter, master, has_master, out, master_out}, g, number_in(rate), {mean, mean_out},
            {square, square_out}, most, most_out);
      });
  kernel(
      "adamw", dtypes,
      [](In parameter, In g, In base_rate, In mean, In square, Optional most, Raw power1, Raw power2,
         Optional master, OptionalRaw skips, Number beta1, Number beta2, Number epsilon, float ratio,
         float decay, bool decays, bool, int64_t, bool has_master, bool shares_powers, bool keeps_most,
         Out out, Out mean_out, Out square_out, Out most_out, Out power1_out, Out power2_out,
         Out master_out) {
        if (is_set(skips)) return;
        const Weights weights(parameter, master, has_master, out, master_out);
        const Array rate = ratio == 1 ? number_in(base_rate) : number_in(base_rate) * ratio;
        if (decays) add_product_to(weights.value, weights.value, rate, -decay);
        Adam{beta1, beta2, epsilon, keeps_most, shares_powers, power1, power2, power1_out, power2_out}.step(
            weights, g, rate, {mean, mean_out}, {square, square_out}, most, most_out);
      });

  kernel("check_finite_and_unscale", dtypes, [](List gradients, In scale, Outs outs, Out found) {
    const Array inverse = apply(op::Reciprocal, number_in(scale));
    Array all_finite = full({}, ACL_BOOL, 1);
    for (size_t i = 0; i < gradients.size(); ++i) {
      const Array g = wide(gradients[i]) * inverse;
      const Array finite = reduce(Reduction::kAll, less(abs(g), kInfinity), sequence(0, g.rank()));
      all_finite = apply(op::LogicalAnd, all_finite, finite);
      outs.at(i) = g;
    }
    found = apply(op::LogicalNot, all_finite);
  });
}

}  // namespace plugin
