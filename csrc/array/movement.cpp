#include "array/movement.h"

#include <algorithm>

#include "array/indexing.h"

namespace array {

void assign(In to, In from) {
  Array target = to, source = from.expanded(to.shape);
  if (target.count() == 0) return;
  if (source.dtype == target.dtype) target = target.plain(), source = source.plain();
  // Axes that both step through evenly become one, which brings most copies under CANN's eight.
  for (int64_t axis = target.rank() - 1; axis > 0; --axis) {
    Dims shape = target.shape;
    shape[axis - 1] *= shape[axis];
    shape.erase(shape.begin() + axis);
    const auto a = target.viewed(shape), b = source.viewed(shape);
    if (a && b) target = *a, source = *b;
  }
  launch(op::InplaceCopy, target, source);
}

void fill(In x, Scalar value) {
  if (x.count() > 0) launch(op::InplaceFillScalar, x.viewed({x.count()}).value_or(x), value);
}

Array full(Dims shape, Dtype dtype, Scalar value) {
  Array x = empty(std::move(shape), dtype);
  fill(x, value);
  return x;
}

Array positions(int64_t count) { return into(empty({count}, ACL_INT64), op::Arange, 0, count, 1); }

Array copy(In x, Dtype dtype) {
  Array out = empty(x.shape, dtype);
  assign(out, x);
  return out;
}

Array dense(In x) { return x.is_dense() ? x : copy(x, x.dtype); }

Array cast(In x, Dtype dtype) { return x.dtype == dtype ? x : copy(x, dtype); }

Array wide(In x) { return x.dtype == ACL_FLOAT16 || x.dtype == ACL_BF16 ? copy(x, ACL_FLOAT) : x; }

Array reshape(In x, const Dims& shape) {
  const auto view = x.viewed(shape);
  return view ? *view : *copy(x, x.dtype).viewed(shape);
}

Array concat(std::vector<Array> parts, int64_t axis) {
  const Array first = parts.at(0);
  axis = wrap_axis(axis, first.rank());
  Dims shape = first.shape;
  int64_t length = 0;
  for (In x : parts) {
    if (x.rank() == first.rank()) length += shape[axis] = x.shape[axis];
    require(x.shape == shape, "shapes ", first.shape, " and ", x.shape, " cannot be joined along axis ",
            axis);
  }
  shape[axis] = length;
  std::erase_if(parts, [](In x) { return x.count() == 0; });
  return parts.size() == 1 ? parts[0] : into(empty(shape, first.dtype), op::Cat, parts, axis);
}

void check_margins(const Dims& before, const Dims& after) {
  for (size_t axis = 0; axis < before.size(); ++axis)
    require((before[axis] | after[axis]) >> 58 == 0, "the margins ", before, " and ", after,
            " are negative or too large");
}

Array pad(In x, const Dims& before, const Dims& after, const std::variant<Scalar, Array>& value) {
  Dims shape = x.shape;
  check_margins(before, after);
  for (int64_t axis = 0; axis < x.rank(); ++axis) shape[axis] += before[axis] + after[axis];
  if (shape == x.shape) return x;
  Array out = empty_in_order_of(x, shape);
  value.index() == 0 ? fill(out, std::get<Scalar>(value)) : assign(out, std::get<Array>(value));
  assign(crop(out, before, after), x);
  return out;
}

Array crop(Array x, const Dims& before, const Dims& after) {
  check_margins(before, after);
  for (int64_t axis = 0; axis < x.rank(); ++axis)
    x = x.narrowed(axis, before[axis], x.shape[axis] - before[axis] - after[axis]);
  return x;
}

Array tile(In x, const Dims& times) {
  require(times.size() == x.shape.size(), "multiples ", times, " do not suit shape ", x.shape);
  Array spread = x;
  Dims repeated, shape;
  for (int64_t axis = 0; axis < x.rank(); ++axis) {
    spread = spread.with_axis(2 * axis);
    repeated.insert(repeated.end(), {times[axis], x.shape[axis]});
    shape.push_back(count_of({times[axis], x.shape[axis]}));
  }
  return reshape(spread.expanded(repeated), shape);
}

// Not every chip has aclnnFlip.
Array flip(Array x, const Dims& axes) {
  for (const int64_t axis : axes) {
    Dims order = sequence(0, x.size(axis));
    std::ranges::reverse(order);
    if (order.size() > 1) x = take(x, axis, order);
  }
  return x;
}

}  // namespace array
