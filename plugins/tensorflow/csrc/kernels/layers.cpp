// Biases, batch normalization and losses.
#include "array/layers.h"

#include <cmath>

#include "array/indexing.h"
#include "registry.h"

namespace plugin {
namespace {

int64_t channel_axis(const Call& c, In x) {
  require(x.rank() >= 2, "the input must have at least 2 dimensions, but has shape ", x.shape);
  return c.attribute("data_format").text.starts_with("NC") ? 1 : x.rank() - 1;
}

Array add_bias(Call& c) {
  const Array x = c[0];
  return x + along_channels(c[1], x, channel_axis(c, x));
}

Array bias_gradient(Call& c) {
  const Array g = c[0];
  return sum(g, axes_but(channel_axis(c, g), g.rank()));
}

// The third version has one more output, which is for cuDNN alone.
void fused_batch_norm(Call& c) {
  const Array x = c[0];
  const int64_t axis = channel_axis(c, x);
  const bool is_training = c.flag("is_training");
  const Moments moments = is_training || x.count() == 0 ? moments_of(x, axis) : Moments{c[3], c[4]};
  c.give(batch_norm(x, axis, moments, c.attribute("epsilon").real, c[1], c[2]));
  const double count = is_training && x.count() > 0 ? x.count() / x.size(axis) : 1;
  const double factor = c.attribute("exponential_avg_factor").real;
  const auto blend = [&](In now, int input) {
    if (!is_training || factor == 1) return now;
    return along_channels(c[input], now, 0) * (1 - factor) + now * factor;
  };
  c.give(blend(moments.mean, 3));
  c.give(blend(moments.variance * (count / std::max(count - 1, 1.)), 4));
  c.give(moments.mean);
  c.give(moments.variance);
  if (TF_NumOutputs(c.context) == 6) c.give(full({}, ACL_FLOAT, 0));
}

void fused_batch_norm_gradient(Call& c) {
  const BatchNormGradients gradients(c[0], c[1], channel_axis(c, c[1]), {c[3], c[4]},
                                     c.attribute("epsilon").real, c[2], c.flag("is_training"));
  for (In result :
       {gradients.x, gradients.scale, gradients.offset, empty({0}, ACL_FLOAT), empty({0}, ACL_FLOAT)})
    c.give(result);
}

void give_cross_entropy(Call& c, In labels) {
  const CrossEntropy entropy(c[0], labels);
  require(entropy.gradient.rank() == 2, "logits and labels must have 2 dimensions, not ",
          entropy.gradient.shape);
  c.give(entropy.loss);
  c.give(entropy.gradient);
}

void sparse_cross_entropy(Call& c) {
  const Dims shape = c[0].shape;
  const auto [labels_shape, labels] = c.integers(1);
  require(shape.size() == 2 && shape[1] > 0 && labels_shape == Dims{shape[0]}, "logits of shape ", shape,
          " do not suit labels of shape ", labels_shape);
  for (const int64_t label : labels)
    require(label >= 0 && label < shape[1], "the label ", label, " is outside the valid range of [0, ",
            shape[1], ")");
  give_cross_entropy(c, one_hot(upload(labels), shape[1]));
}

Array marked(Call& c) {
  require(c.number(1) >= 0, "depth must not be negative");
  return select(one_hot(c[0], c.number(1)).moved(-1, c.attribute("axis").integer), c.scalar(2), c.scalar(3));
}

}  // namespace

void add_layers() {
  KERNEL("BiasAdd", kReals, add_bias(c));
  KERNEL("BiasAddGrad", kReals, bias_gradient(c));
  for (const std::string version : {"", "V2", "V3"}) {
    const Dtypes dtypes = version.empty() ? dtype_bit(ACL_FLOAT) : kFloats;
    add_kernel("FusedBatchNorm" + version, dtypes, fused_batch_norm);
    add_kernel("FusedBatchNormGrad" + version, dtypes, fused_batch_norm_gradient);
  }
  add_kernel("SoftmaxCrossEntropyWithLogits", kReals, [](Call& c) { give_cross_entropy(c, c[1]); });
  add_kernel("SparseSoftmaxCrossEntropyWithLogits", kReals, sparse_cross_entropy).on_host({"labels"});
  KERNEL("OneHot", kReals, marked(c)).on_host({"depth"});
}

}  // namespace plugin
