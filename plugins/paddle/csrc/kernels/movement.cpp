// Rearranging and picking. In eager mode, Paddle makes views itself where it can.
#include <algorithm>
#include <numeric>

#include "array/indexing.h"
#include "array/layers.h"
#include "kernel.h"

namespace plugin {
namespace {

void pass_on(In x, Out out) { out = reshape(x, out.shape()); }

Dims order_of(Dims axes) {
  for (int64_t& axis : axes) axis = wrap_axis(axis, axes.size());
  return axes;
}

Array sliced(Array x, const Dims& axes, const Dims& starts, const Dims& ends) {
  require(starts.size() == axes.size() && ends.size() == axes.size(), "starts ", starts, " and ends ", ends,
          " do not suit the axes ", axes);
  for (size_t i = 0; i < axes.size(); ++i) {
    const int64_t size = x.size(axes[i]);
    const auto bound = [&](int64_t index) {
      return std::clamp<int64_t>(index < 0 ? index + size : index, 0, size);
    };
    x = x.narrowed(axes[i], bound(starts[i]), std::max<int64_t>(bound(ends[i]) - bound(starts[i]), 0));
  }
  return x;
}

void split(In x, int64_t axis, const Dims& lengths, Outs outs) {
  int64_t start = 0;
  for (size_t i = 0; i < outs.size(); start += lengths[i++]) outs[i] = x.narrowed(axis, start, lengths.at(i));
}

// Negative ones count from the end.
Dims indices_along(In x, int64_t axis, In indices) {
  Dims all = integers_of(indices);
  for (int64_t& index : all) index += index < 0 && index >= -x.size(axis) ? x.size(axis) : 0;
  return all;
}

void give_picked_gradient(In x, int64_t axis, In indices, In g, Out out) {
  const Dims picked = indices_along(x, axis, indices);
  Dims shape = x.shape;
  shape[wrap_axis(axis, x.rank())] = picked.size();
  const Array total = full(x.moved(axis, 0).shape, ACL_FLOAT, 0);
  add_rows(total, picked, wide(reshape(g, shape)).moved(axis, 0));
  out = total.moved(0, axis);
}

template <auto& Op>
void triangle(const char* name, const char* gradient_name) {
  kernel(name, reals(Op),
         [](In x, int diagonal, Out out) { out = into(empty(x.shape, x.dtype), Op, x, diagonal); });
  kernel(gradient_name, floats(Op),
         [](In g, int diagonal, Out out) { out = into(empty(g.shape, g.dtype), Op, g, diagonal); });
}

}  // namespace

void offer_movement() {
  const acl::Dtypes all = reals(op::InplaceCopy), any = floats(op::InplaceCopy);
  kernel("reshape", all, [](In x, const IntArray&, Out out) { pass_on(x, out); });
  kernel("reshape_grad", any, [](In, In g, Out out) { pass_on(g, out); });
  kernel("flatten", all, [](In x, int, int, Out out) { pass_on(x, out); });
  kernel("flatten_grad", any, [](In, In g, Out out) { pass_on(g, out); });
  kernel("squeeze", all, [](In x, const IntArray&, Out out) { pass_on(x, out); });
  kernel("squeeze_grad", any, [](In, In g, const IntArray&, Out out) { pass_on(g, out); });
  kernel("unsqueeze", all, [](In x, const IntArray&, Out out) { pass_on(x, out); });
  kernel("unsqueeze_grad", any, [](In, In g, Out out) { pass_on(g, out); });
  kernel("transpose", all, [](In x, const Ints& axes, Out out) { out = x.permuted(order_of(axes)); });
  kernel("transpose_grad", any,
         [](In g, const Ints& axes, Out out) { assign(out.array().permuted(order_of(axes)), g); });
  kernel("slice", all,
         [](In x, const Dims& axes, const IntArray& starts, const IntArray& ends, const Dims&,
            const Dims& dropped, Out out) {
           Array part = sliced(x, axes, starts, ends);
           for (int64_t axis = x.rank(); axis-- > 0;) {
             if (std::ranges::count(dropped, axis)) part = part.at(axis, 0);
           }
           out = part;
         });
  kernel("slice_grad", any,
         [](In x, In g, const Dims& axes, const IntArray& starts, const IntArray& ends, const Dims&,
            const Dims&, Out out) {
           const Array total = full(x.shape, g.dtype, 0), part = sliced(total, axes, starts, ends);
           assign(part, reshape(g, part.shape));
           out = total;
         });
  kernel("expand", all, [](In x, const IntArray&, Out out) { out = x.expanded(out.shape()); });
  kernel("expand_grad", any, [](In x, In g, const IntArray&, Out out) { out = sum_to(g, x.shape); });
  kernel("tile", all, [](In x, const IntArray& times, Out out) {
    const size_t rank = std::max(x.shape.size(), times.size());
    out = tile(reshape(x, Dims(rank - x.rank(), 1) + x.shape), Dims(rank - times.size(), 1) + times);
  });

  kernel("concat", reals(op::Cat), [](List parts, Number axis, Out out) {
    std::vector<Array> filled = parts;
    std::erase_if(filled, [](In x) { return x.count() == 0; });
    out = concat(filled.empty() ? parts : filled, axis.integer);
  });
  kernel("concat_grad", any, [](List parts, In g, Number axis, Outs outs) {
    Dims lengths;
    for (In x : parts) lengths.push_back(x.rank() == g.rank() ? x.size(axis.integer) : 0);
    split(g, axis.integer, lengths, outs);
  });
  kernel("split", all, [](In x, const IntArray& sections, Number axis, Outs outs) {
    Dims lengths = sections;
    std::ranges::replace(lengths, -1,
                         x.size(axis.integer) - 1 - std::reduce(sections.begin(), sections.end()));
    split(x, axis.integer, lengths, outs);
  });
  kernel("split_with_num", all, [](In x, int count, Number axis, Outs outs) {
    require(count > 0 && x.size(axis.integer) % count == 0, "shape ", x.shape, " has no ", count,
            " equal parts");
    split(x, axis.integer, Dims(count, x.size(axis.integer) / count), outs);
  });
  kernel("stack", reals(op::Cat), [](List parts, int axis, Out out) {
    std::vector<Array> layers;
    for (In x : parts) layers.push_back(x.with_axis(axis));
    out = concat(layers, axis);
  });
  kernel("stack_grad", any, [](In g, int axis, Outs outs) { split(g, axis, Dims(outs.size(), 1), outs); });
  triangle<op::Tril>("tril", "tril_grad");
  triangle<op::Triu>("triu", "triu_grad");

  kernel("gather", reals(op::IndexSelect), [](In x, In indices, Number axis, Out out) {
    out = take(x, axis.integer, indices_along(x, axis.integer, indices));
  });
  kernel("gather_grad", floats(op::IndexPutImpl), [](In x, In indices, In g, Number axis, Out out) {
    give_picked_gradient(x, axis.integer, indices, g, out);
  });
  kernel("index_select", reals(op::IndexSelect),
         [](In x, In indices, int axis, Out out) { out = take(x, axis, indices_along(x, axis, indices)); });
  kernel("index_select_grad", floats(op::IndexPutImpl),
         [](In x, In indices, In g, int axis, Out out) { give_picked_gradient(x, axis, indices, g, out); });
  kernel("embedding", floats(op::IndexSelect), [](In indices, In table, int64_t padding, Out out) {
    const Array rows = take(table, 0, integers_of(indices));
    out = padding < 0 ? rows : zeroed(equal(reshape(indices, {indices.count(), 1}), padding), rows);
  });
  // The indices have been checked on the way forward.
  kernel("embedding_grad", floats(op::EmbeddingDenseBackward),
         [](In indices, In table, In g, int64_t padding, Out out) {
           if (g.count() == 0) return fill(out.array(), 0);
           into(out.array(), op::EmbeddingDenseBackward, reshape(g, {indices.count(), table.size(1)}),
                reshape(indices, {indices.count()}), table.size(0), padding, false);
         });
  kernel("one_hot", numbers(op::EqTensor) & ~floats(op::EqTensor), [](In indices, Number classes, Out out) {
    check_indices(integers_of(indices), classes.integer);
    out = one_hot(indices, classes.integer);
  });
}

}  // namespace plugin
