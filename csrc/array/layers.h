// Losses and normalization. Results are in float32 where the arguments have half of that precision.
#pragma once

#include "array/reduction.h"

namespace array {

// With `classes` as a new last axis, as bool. An index outside of them marks none.
Array one_hot(In indices, int64_t classes);

struct CrossEntropy {
  // Of softmax(logits) against `labels`, over the last axis. Labels of bool mark the one right class.
  CrossEntropy(In logits, In labels);

  Array loss, gradient;  // the latter with respect to the logits
};

// Batch normalization. All that is given or made for each channel is a vector.
struct Moments {
  Array mean, variance;  // the latter is biased
};
Moments moments_of(In x, int64_t channel_axis);
Array batch_norm(In x, int64_t channel_axis, const Moments& moments, double epsilon, In scale, In offset);

struct BatchNormGradients {
  // `is_training` says that the moments are those of `x`.
  BatchNormGradients(In gradient, In x, int64_t channel_axis, const Moments& moments, double epsilon,
                     In scale, bool is_training);

  Array x, scale, offset;
};

// A vector with an element for each channel of `x`, as a view that broadcasts against `x`.
Array along_channels(In vector, In x, int64_t channel_axis);

}  // namespace array
