#include "array/products.h"

#include <algorithm>

namespace array {
namespace {

// An array with a label for each axis: a letter, or for an ellipsis the axis counted from its end.
struct Labelled {
  int64_t axis_of(int64_t label) const { return std::ranges::find(labels, label) - labels.begin(); }
  bool has(int64_t label) const { return axis_of(label) < x.rank(); }

  Dims sizes_of(const Dims& some) const {
    Dims sizes;
    for (const int64_t label : some) sizes.push_back(x.shape[axis_of(label)]);
    return sizes;
  }

  Array in_order(const Dims& all) const {
    Dims order;
    for (const int64_t label : all) order.push_back(axis_of(label));
    return x.permuted(order);
  }

  // The view with each label once.
  Labelled diagonal() const {
    Labelled d = *this;
    for (int64_t axis = x.rank() - 1; axis > 0; --axis) {
      const int64_t first = axis_of(labels[axis]);
      if (first == axis) continue;
      require(x.shape[first] == x.shape[axis], "axes with one label differ in size in shape ", x.shape);
      d.x.strides[first] += d.x.strides[axis];
      for (Dims* dims : {&d.x.shape, &d.x.strides, &d.labels}) dims->erase(dims->begin() + axis);
    }
    return d;
  }

  Labelled summed_to(const Dims& needed) const {
    Dims axes, kept;
    for (const int64_t label : labels)
      std::ranges::count(needed, label) ? kept.push_back(label) : axes.push_back(axis_of(label));
    return {sum(x, axes), kept};
  }

  Array x;
  Dims labels;
};

Dims labels_of(std::string_view term, int64_t spread) {
  const size_t dots = term.find("...");
  if (dots == term.npos) return {term.begin(), term.end()};
  return labels_of(term.substr(0, dots), 0) + sequence(-spread, 0) + labels_of(term.substr(dots + 3), 0);
}

Labelled contract(const Labelled& a, const Labelled& b, const Dims& output) {
  Dims batch, rows, inner, columns;
  for (const int64_t label : a.labels) {
    (!b.has(label) ? rows : std::ranges::count(output, label) ? batch : inner).push_back(label);
    require(label < 0 || !b.has(label) || a.sizes_of({label}) == b.sizes_of({label}), "shapes ", a.x.shape,
            " and ", b.x.shape, " disagree on the size of axis ", std::string(1, label));
  }
  for (const int64_t label : b.labels) {
    if (!a.has(label)) columns.push_back(label);
  }
  const auto matrices = [&](const Labelled& x, const Dims& first, const Dims& second) {
    return reshape(x.in_order(batch + first + second),
                   x.sizes_of(batch) + Dims{count_of(x.sizes_of(first)), count_of(x.sizes_of(second))});
  };
  const Array product = matmul(matrices(a, rows, inner), matrices(b, inner, columns));
  return {reshape(product, part(product.shape, 0, batch.size()) + a.sizes_of(rows) + b.sizes_of(columns)),
          batch + rows + columns};
}

}  // namespace

Array matmul(In a, In b) {
  require(a.rank() >= 2 && b.rank() >= 2 && a.size(-1) == b.size(-2), "matrices of shapes ", a.shape, " and ",
          b.shape, " cannot be multiplied");
  const Dims batch = broadcast_shape(part(a.shape, 0, a.rank() - 2), part(b.shape, 0, b.rank() - 2));
  const int64_t count = count_of(batch), m = a.size(-2), k = a.size(-1), n = b.size(-1);
  Array out = empty(batch + Dims{m, n}, a.dtype);
  if (k == 0 || out.count() == 0) {
    fill(out, 0);
  } else if (b.count() == k * n) {
    launch(op::Mm, reshape(a, {count * m, k}), reshape(b, {k, n}), reshape(out, {count * m, n}), kKeepDtype);
  } else {
    launch(op::BatchMatMul, reshape(a.expanded(batch + Dims{m, k}), {count, m, k}),
           reshape(b.expanded(batch + Dims{k, n}), {count, k, n}), reshape(out, {count, m, n}), kKeepDtype);
  }
  return out;
}

Array einsum(std::string_view equation, const std::vector<Array>& operands) {
  const size_t arrow = equation.find("->"), comma = equation.find(',');
  require(arrow != equation.npos && operands.size() == (comma < arrow ? 2 : 1), "the equation ", equation,
          " does not suit ", operands.size(), " operands");
  const std::string_view terms[]{equation.substr(0, std::min(comma, arrow)),
                                 equation.substr(comma + 1, arrow - comma - 1)};
  std::vector<Labelled> inputs;
  int64_t widest = 0;
  for (In x : operands) {
    const std::string_view term = terms[inputs.size()];
    const int64_t spread = x.rank() - labels_of(term, 0).size();
    const Labelled input{x, labels_of(term, spread)};
    require(input.labels.size() == x.shape.size(), "the term ", term, " does not suit shape ", x.shape);
    inputs.push_back(input.diagonal());
    widest = std::max(widest, spread);
  }
  const Dims output = labels_of(equation.substr(arrow + 2), widest);
  require(widest == 0 || std::ranges::count(output, -1), "the result of ", equation, " lacks the ellipsis");
  const Labelled result = inputs.size() == 1
                              ? inputs[0].summed_to(output)
                              : contract(inputs[0].summed_to(output + inputs[1].labels),
                                         inputs[1].summed_to(output + inputs[0].labels), output);
  for (const int64_t label : output)
    require(result.has(label), "the result of ", equation, " has a label that no operand has");
  if (output.size() == result.labels.size()) return result.in_order(output);
  const Labelled out{full(result.sizes_of(output), result.x.dtype, 0), output}, diagonal = out.diagonal();
  assign(diagonal.x, result.in_order(diagonal.labels));
  return out.x;
}

}  // namespace array
