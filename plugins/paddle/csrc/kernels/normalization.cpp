// The norm layers. Their statistics are in float32.
#include "array/layers.h"
#include "kernel.h"

namespace plugin {
namespace {

constexpr bool kAllGradients[]{true, true, true};

Array given_or(Optional parameter, const Dims& shape, Scalar value) {
  return parameter ? reshape(wide(*parameter), shape) : full(shape, ACL_FLOAT, value);
}

int64_t channel_axis(Text format) { return format.ends_with('C') && format != "NC" ? -1 : 1; }

Array inverse_deviation(In variance, double epsilon) { return apply(op::Rsqrt, variance + epsilon); }
Array variance_of(In inverse, double epsilon) {
  return apply(op::Relu, apply(op::PowTensorScalar, inverse, -2) - epsilon);
}

bool uses_batch(bool is_test, bool uses_running, bool trains_statistics) {
  return !uses_running && (!is_test || trains_statistics);
}

void normalize_batch(In input, In mean, In variance, Optional scale, Optional bias, bool is_training,
                     float momentum, float epsilon, Text format, Out y, Out new_mean, Out new_variance,
                     Out saved_mean, Out saved_inverse) {
  const Array x = input.moved(channel_axis(format), 1);
  const Dims channels{x.size(1)};
  const Array gain = given_or(scale, channels, 1), offset = given_or(bias, channels, 0);
  const Array out = empty_in_order_of(x, x.shape), centre = empty(channels, ACL_FLOAT),
              spread = empty(channels, ACL_FLOAT);
  if (is_training && x.count() > 0) {
    // CANN would keep the unbiased variance as the running one, and Paddle keeps the biased.
    launch(op::BatchNorm, x, gain, offset, nullptr, nullptr, true, 0.0, epsilon, out, centre, spread);
    const Array biased = acl::batch_norm_saves_variance() ? spread : variance_of(spread, epsilon);
    new_mean = apply(op::Lerps, centre, wide(mean), momentum);
    new_variance = apply(op::Lerps, biased, wide(variance), momentum);
    saved_inverse = acl::batch_norm_saves_variance() ? inverse_deviation(spread, epsilon) : spread;
    saved_mean = centre;
  } else {
    if (x.count() > 0)
      launch(op::BatchNorm, x, gain, offset, wide(mean), wide(variance), false, 0.0, epsilon, out, centre,
             spread);
    new_mean = mean, new_variance = variance;
    if (saved_inverse) saved_inverse = inverse_deviation(wide(variance), epsilon);
    saved_mean = mean;
  }
  y = out.moved(1, channel_axis(format));
}

// Layer norm sees a matrix, and normalizes its rows.
Array as_rows(In x, int first_axis) {
  const int64_t axis = wrap_axis(first_axis, x.rank());
  return reshape(x, {count_of(part(x.shape, 0, axis)), count_of(part(x.shape, axis))});
}

// Group norm sees (batch, channel, the rest), in float32.
Array as_planes(In input, Text format) {
  const Array x = input.moved(channel_axis(format), 1);
  return wide(reshape(x, {x.size(0), x.size(1), count_of(part(x.shape, 2))}));
}
Array from_planes(In planes, In model, Text format) {
  return reshape(planes, model.moved(channel_axis(format), 1).shape).moved(1, channel_axis(format));
}

// Three gradients for CANN to fill in. It refuses an argument without elements, which leaves zeros.
struct Gradients {
  Gradients(In of, int64_t channels)
      : x(empty_in_order_of(of, of.shape)),
        scale(empty({channels}, ACL_FLOAT)),
        bias(empty({channels}, ACL_FLOAT)) {
    if (of.count() == 0) fill(scale, 0), fill(bias, 0);
  }

  template <class Prototype, class... Arguments>
  void compute(const acl::Typed<Prototype>& op, Out dscale, Out dbias, const Arguments&... arguments) const {
    if (x.count() > 0) launch(op, arguments..., std::span<const bool>(kAllGradients), x, scale, bias);
    dscale = scale, dbias = bias;
  }

  Array x, scale, bias;
};

}  // namespace

void offer_normalization() {
  kernel("batch_norm", floats(op::BatchNorm),
         [](In x, In mean, In variance, Optional scale, Optional bias, bool is_test, float momentum,
            float epsilon, Text format, bool uses_running, bool trains_statistics, Out y, Out new_mean,
            Out new_variance, Out saved_mean, Out saved_inverse, Out reserve) {
           normalize_batch(x, mean, variance, scale, bias,
                           uses_batch(is_test, uses_running, trains_statistics), momentum, epsilon, format, y,
                           new_mean, new_variance, saved_mean, saved_inverse);
           if (reserve) reserve.replace(empty({0}, ACL_UINT8));
         });
  kernel("batch_norm_grad", floats(op::BatchNormBackward),
         [](In input, Optional scale, Optional, Optional mean, Optional variance, In saved_mean,
            In saved_inverse, OptionalRaw, In gradient, float, float epsilon, Text format, bool is_test,
            bool uses_running, bool trains_statistics, Out dx, Out dscale, Out dbias) {
           const Array x = input.moved(channel_axis(format), 1), g = gradient.moved(channel_axis(format), 1);
           const Array gain = given_or(scale, {x.size(1)}, 1), centre = wide(saved_mean),
                       inverse = wide(saved_inverse);
           const Gradients all(x, x.size(1));
           if (uses_batch(is_test, uses_running, trains_statistics)) {
             all.compute(op::BatchNormBackward, dscale, dbias, g, x, gain, nullptr, nullptr, centre,
                         acl::batch_norm_saves_variance() ? variance_of(inverse, epsilon) : inverse, true,
                         epsilon);
           } else {
             require(mean && variance, "the running statistics are missing");
             all.compute(op::BatchNormBackward, dscale, dbias, g, x, gain, wide(*mean), wide(*variance),
                         centre, inverse, false, epsilon);
           }
           dx = all.x.moved(1, channel_axis(format));
         });

  kernel("layer_norm", floats(op::LayerNorm),
         [](In input, Optional scale, Optional bias, float epsilon, int axis, Out y, Out mean, Out variance) {
           const Array x = as_rows(input, axis), out = empty(x.shape, x.dtype);
           const Dims row{x.size(1)}, column{x.size(0), 1};
           const Array centre = empty(column, ACL_FLOAT), inverse = empty(column, ACL_FLOAT);
           if (x.count() > 0) {
             launch(op::LayerNorm, x, row, given_or(scale, row, 1), given_or(bias, row, 0), epsilon, out,
                    centre, inverse);
           }
           y = out, mean = centre;
           if (variance) variance = variance_of(inverse, epsilon);
         });
  kernel("layer_norm_grad", floats(op::LayerNormBackward),
         [](In input, Optional scale, Optional, In mean, In variance, In g, float epsilon, int axis, Out dx,
            Out dscale, Out dbias) {
           const Array x = as_rows(input, axis);
           const Dims row{x.size(1)}, column{x.size(0), 1};
           const Gradients all(x, row[0]);
           // Paddle keeps no bias for this kernel, and its values do not matter.
           const Array gain = given_or(scale, row, 1);
           all.compute(op::LayerNormBackward, dscale, dbias, as_rows(g, axis), x, row,
                       reshape(wide(mean), column),
                       inverse_deviation(reshape(wide(variance), column), epsilon), gain, gain);
           dx = all.x;
         });

  kernel("group_norm", floats(op::GroupNorm),
         [](In input, Optional scale, Optional bias, double epsilon, int groups, Text format, Out y, Out mean,
            Out variance) {
           const Array x = as_planes(input, format), out = empty(x.shape, ACL_FLOAT);
           const Dims channels{x.size(1)}, each{x.size(0), groups};
           const Array centre = empty(each, ACL_FLOAT), inverse = empty(each, ACL_FLOAT);
           if (x.count() > 0) {
             launch(op::GroupNorm, x, given_or(scale, channels, 1), given_or(bias, channels, 0), x.size(0),
                    x.size(1), x.size(2), groups, epsilon, out, centre, inverse);
           }
           y = from_planes(out, input, format);
           if (mean) mean.replace(centre);
           if (variance) variance.replace(variance_of(inverse, epsilon));
         });
  kernel("group_norm_grad", floats(op::GroupNormBackward),
         [](In input, Optional scale, Optional, In, In mean, In variance, In g, double epsilon, int groups,
            Text format, Out dx, Out dscale, Out dbias) {
           const Array x = as_planes(input, format);
           const Gradients all(x, x.size(1));
           all.compute(op::GroupNormBackward, dscale, dbias, as_planes(g, format), x, wide(mean),
                       inverse_deviation(wide(variance), epsilon), given_or(scale, {x.size(1)}, 1), x.size(0),
                       x.size(1), x.size(2), groups);
           if (dx) dx = from_planes(all.x, input, format);
         });
}

}  // namespace plugin
