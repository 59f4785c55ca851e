// Reductions, and what else works along an axis.
#include "array/layers.h"
#include "kernel.h"

namespace plugin {
namespace {

// No axes stand for all.
Dims axes_for(In x, const Dims& axes, bool takes_all = false) {
  return takes_all || axes.empty() || x.rank() == 0 ? sequence(0, x.rank()) : axes;
}

// A result or its gradient, as a view in the shape of the argument.
Array spread(In reduced, In x, const Dims& axes) {
  Dims shape = x.shape;
  for (const int64_t axis : axes) shape[wrap_axis(axis, x.rank())] = 1;
  return reshape(reduced, shape).expanded(x.shape);
}

// Paddle takes the axes 0 and -1 of a tensor that has none.
Array with_an_axis(In x) { return x.rank() == 0 ? x.with_axis(0) : x; }

template <Reduction reduction>
void extreme(const char* name, const char* gradient_name, const acl::Operator& op) {
  kernel(name, numbers(op), [](In x, const IntArray& axes, bool keeps, Out out) {
    out = reduce(reduction, x, axes_for(x, axes), keeps);
  });
  kernel(gradient_name, floats(op),
         [](In x, In y, In g, const IntArray& given, bool, bool takes_all, Out out) {
           const Dims axes = axes_for(x, given, takes_all);
           // Elements that tie share the gradient.
           const Array chosen = cast(equal(x, spread(y, x, axes)), ACL_FLOAT);
           out = chosen * spread(wide(g), x, axes) / sum(chosen, axes, true);
         });
}

template <Reduction reduction>
void logical(const char* name, const acl::Operator& op) {
  kernel(name, reals(op), [](In x, const Dims& axes, bool keeps, Out out) {
    out.replace(reduce(reduction, cast(x, ACL_BOOL), axes_for(x, axes), keeps));
  });
}

template <auto& Op>
void position(const char* name) {
  kernel(name, numbers(Op), [](In x, Number axis, bool, bool flattens, Dtype, Out out) {
    out = flattens ? position_of(Op, reshape(x, {x.count()}), 0)
                   : position_of(Op, with_an_axis(x), axis.integer);
  });
}

template <auto& Op, auto& Backward>
void softmax(const char* name, const char* gradient_name) {
  kernel(name, floats(Op), [](In x, int axis, Out out) { out = normalize(Op, with_an_axis(x), axis); });
  kernel(gradient_name, floats(Backward), [](In result, In g, int axis, Out out) {
    const Array y = with_an_axis(result);
    out = into(empty(y.shape, y.dtype), Backward, with_an_axis(g), y, wrap_axis(axis, y.rank()));
  });
}

}  // namespace

void offer_reductions() {
  const acl::Dtypes any = floats(op::Mean);
  kernel("sum", reals(op::ReduceSum), [](In x, const IntArray& axes, Dtype, bool keeps, Out out) {
    out = sum(cast(x, out.dtype()), axes_for(x, axes), keeps);
  });
  kernel("sum_grad", any, [](In x, In g, const IntArray& axes, bool, bool takes_all, Out out) {
    out = spread(g, x, axes_for(x, axes, takes_all));
  });
  kernel("mean", any,
         [](In x, const IntArray& axes, bool keeps, Out out) { out = mean(x, axes_for(x, axes), keeps); });
  kernel("mean_grad", any, [](In x, In g, const IntArray& axes, bool, bool takes_all, Out out) {
    out = spread(wide(g) / (double(x.count()) / g.count()), x, axes_for(x, axes, takes_all));
  });
  kernel("mean_all", any, [](In x, Out out) { out = mean(x, axes_for(x, {})); });
  kernel("mean_all_grad", any,
         [](In x, In g, Out out) { out = spread(wide(g) / x.count(), x, axes_for(x, {})); });
  kernel("squared_l2_norm", any, [](In x, Out out) { out = sum(square(wide(x)), axes_for(x, {})); });
  extreme<Reduction::kMax>("max", "max_grad", op::Amax);
  extreme<Reduction::kMin>("min", "min_grad", op::Amin);
  logical<Reduction::kAll>("all", op::All);
  logical<Reduction::kAny>("any", op::Any);
  position<op::ArgMax>("argmax");
  position<op::ArgMin>("argmin");
  softmax<op::Softmax, op::SoftmaxBackward>("softmax", "softmax_grad");
  softmax<op::LogSoftmax, op::LogSoftmaxBackward>("log_softmax", "log_softmax_grad");
  kernel("cumsum", numbers(op::Cumsum),
         [](In x, Number axis, bool flattens, bool exclusive, bool reversed, Out out) {
           const Array values = cast(flattens ? reshape(x, {x.count()}) : with_an_axis(x), out.dtype());
           out = running_sum(values, wrap_axis(axis.integer, values.rank()), exclusive, reversed);
         });
  kernel("topk", numbers(op::Topk),
         [](In input, Number k, int axis, bool largest, bool sorted, Out out, Out where) {
           const Array x = with_an_axis(input);
           require(k.integer >= 0 && k.integer <= x.size(axis), "k = ", k.integer, " does not suit shape ",
                   x.shape);
           const Dims shape = x.narrowed(axis, 0, k.integer).shape;
           const Array values = empty(shape, x.dtype);
           where = into(empty(shape, ACL_INT64), op::Topk, x, k.integer, axis, largest, sorted, values);
           out = values;
         });
}

}  // namespace plugin
