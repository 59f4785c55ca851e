#include "array/layers.h"

#include "array/pointwise.h"

namespace array {
namespace {

Array inverse_deviation(const Moments& moments, double epsilon) {
  return apply(op::Rsqrt, moments.variance + epsilon);
}

}  // namespace

Array one_hot(In indices, int64_t classes) {
  return equal(cast(indices, ACL_INT64).with_axis(-1), positions(classes));
}

CrossEntropy::CrossEntropy(In logits, In labels) {
  const Array x = wide(logits).expanded(broadcast_shape(logits.shape, labels.shape));
  const Array weights = cast(labels, x.dtype), logarithms = normalize(op::LogSoftmax, x, -1);
  // A class that is masked with -inf must not turn the loss into NaN.
  loss = -sum(labels.dtype == ACL_BOOL ? select(labels, logarithms, weights) : weights * logarithms, {-1});
  gradient = normalize(op::Softmax, x, -1) - weights;
}

Array along_channels(In vector, In x, int64_t channel_axis) {
  require(vector.shape == Dims{x.size(channel_axis)}, "shape ", vector.shape,
          " is not that of a vector for the channels of ", x.shape);
  return reshape(vector, vector.shape + Dims(x.rank() - 1 - wrap_axis(channel_axis, x.rank()), 1));
}

Moments moments_of(In x, int64_t channel_axis) {
  const Dims axes = axes_but(channel_axis, x.rank());
  const Array values = wide(x), centre = mean(values, axes);
  const Array centred = values - along_channels(centre, x, channel_axis);
  return {centre, mean(centred * centred, axes)};
}

Array batch_norm(In x, int64_t channel_axis, const Moments& moments, double epsilon, In scale, In offset) {
  const auto spread = [&](In vector) { return along_channels(vector, x, channel_axis); };
  return apply(op::Addcmul, spread(offset), wide(x) - spread(moments.mean),
               spread(scale) * spread(inverse_deviation(moments, epsilon)), 1);
}

BatchNormGradients::BatchNormGradients(In gradient, In input, int64_t channel_axis, const Moments& moments,
                                       double epsilon, In gain, bool is_training) {
  require(gradient.shape == input.shape, "the gradient has shape ", gradient.shape, ", not ", input.shape);
  const auto spread = [&](In vector) { return along_channels(vector, input, channel_axis); };
  const Dims axes = axes_but(channel_axis, input.rank());
  const Array inverse = spread(inverse_deviation(moments, epsilon)), factor = inverse * spread(gain);
  const Array g = wide(gradient), normal = (wide(input) - spread(moments.mean)) * inverse;
  offset = sum(g, axes);
  scale = sum(g * normal, axes);
  x = g * factor;
  if (!is_training || x.count() == 0) return;
  const Array share = factor / (input.count() / input.size(channel_axis));
  add_product_to(x, normal, spread(scale) * share, -1);
  add_to(x, spread(offset) * share, -1);
}

}  // namespace array
