// Cross entropy. Paddle composes its other losses.
#include "array/layers.h"
#include "kernel.h"

namespace plugin {
namespace {

// Which class each label names, along `axis`, where `labels` has one element. An ignored one names none.
Array marks_of(In labels, int64_t classes, int axis, int ignored) {
  const Array last = labels.moved(axis, -1).at(-1, 0);
  return zeroed(equal(last, ignored).with_axis(-1), one_hot(last, classes)).moved(-1, axis);
}

Array with_class_axis(In labels, In scores, int axis) {
  return labels.rank() < scores.rank() ? labels.with_axis(wrap_axis(axis, scores.rank())) : labels;
}

}  // namespace

void offer_losses() {
  kernel("cross_entropy_with_softmax", floats(op::LogSoftmax) & floats(op::Exp),
         [](In scores, In labels, bool is_soft, bool takes_softmax, bool, int ignored, int axis, Out softmax,
            Out loss) {
           const Array x = wide(scores);
           const Array logarithms = takes_softmax ? normalize(op::LogSoftmax, x, axis) : apply(op::Log, x);
           Array terms;
           if (is_soft) {
             const Array weights = cast(labels, x.dtype);
             terms = zeroed(equal(weights, 0), weights * logarithms);
           } else {
             for (const int64_t label : integers_of(labels)) {
               require(label == ignored || (label >= 0 && label < x.size(axis)), "the label ", label,
                       " is not in [0, ", x.size(axis), "), nor is it ignore_index");
             }
             const Array marks = marks_of(with_class_axis(labels, x, axis), x.size(axis), axis, ignored);
             terms = select(marks, logarithms, full({}, x.dtype, 0));
           }
           loss = -sum(terms, {axis}, true);
           softmax = takes_softmax ? apply(op::Exp, logarithms) : x;
         });
  kernel("cross_entropy_with_softmax_grad", floats(op::LogSoftmax) & floats(op::Exp),
         [](In labels, In softmax, In gradient, bool is_soft, bool takes_softmax, bool, int ignored, int axis,
            Out out) {
           const Array p = wide(softmax), given = with_class_axis(labels, p, axis);
           const Array weights =
               cast(is_soft ? labels : marks_of(given, p.size(axis), axis, ignored), p.dtype);
           const Array g = wide(with_class_axis(gradient, p, axis));
           out = takes_softmax ? (p * sum(weights, {axis}, true) - weights) * g
                               : zeroed(equal(weights, 0), -weights / p) * g;
         });
}

}  // namespace plugin
