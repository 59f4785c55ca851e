// Copying, filling and rearranging. A result may be a view of an argument, unless it says otherwise.
#pragma once

#include "array/launch.h"

namespace array {

// Broadcasts and converts.
void assign(In to, In from);
void fill(In x, Scalar value);
Array full(Dims shape, Dtype dtype, Scalar value);
// 0, 1, ..., count - 1, as int64.
Array positions(int64_t count);

// Always a dense copy.
Array copy(In x, Dtype dtype);
Array dense(In x);
Array cast(In x, Dtype dtype);
// float32 in place of a dtype of half that precision: for what would round more than once.
Array wide(In x);
Array reshape(In x, const Dims& shape);

Array concat(std::vector<Array> parts, int64_t axis);
// Throws Invalid unless each may be added to a size.
void check_margins(const Dims& before, const Dims& after);
// `value` is a Scalar or an array without dimensions. Keeps the order of the axes in memory.
Array pad(In x, const Dims& before, const Dims& after, const std::variant<Scalar, Array>& value);
// The view that undoes `pad`.
Array crop(Array x, const Dims& before, const Dims& after);
Array tile(In x, const Dims& times);
Array flip(Array x, const Dims& axes);

}  // namespace array
