// Element by element, with broadcasting. Arrays that meet have one dtype.
#pragma once

#include <limits>

#include "array/movement.h"

namespace array {

constexpr double kInfinity = std::numeric_limits<double>::infinity();

// The shape of a result. A number has no say in it.
inline Dims joined(const Dims& shape, In x) { return broadcast_shape(shape, x.shape); }
inline Dims joined(Dims shape, Scalar) { return shape; }

// For an operator that takes these arguments and then its result, of `dtype`.
template <class Prototype, class... Rest>
Array apply_to(Dtype dtype, const acl::Typed<Prototype>& op, In x, const Rest&... rest) {
  Dims shape = x.shape;
  ((shape = joined(shape, rest)), ...);
  return into(empty(std::move(shape), dtype), op, x, rest...);
}

template <class Prototype, class... Rest>
Array apply(const acl::Typed<Prototype>& op, In x, const Rest&... rest) {
  return apply_to(x.dtype, op, x, rest...);
}

Array operator+(In a, In b);
Array operator+(In a, Scalar b);
Array operator-(In a, In b);
Array operator-(In a, Scalar b);
Array operator*(In a, In b);
Array operator*(In a, Scalar b);
Array operator/(In a, In b);
Array operator/(In a, Scalar b);
Array operator-(Scalar a, In b);
Array operator-(In x);

// These give arrays of bool.
Array equal(In a, In b);
Array equal(In a, Scalar b);
Array less(In a, In b);
Array less(In a, Scalar b);
Array is_nan(In x);

Array abs(In x);
Array square(In x);
Array sqrt(In x);
Array maximum(In a, In b);
Array minimum(In a, In b);
Array select(In condition, In a, In b);
// `x`, with zeros where `condition` holds.
Array zeroed(In condition, In x);

// In place: x += scale * a, and x += scale * a * b.
void add_to(In x, In a, Scalar scale = 1);
void add_product_to(In x, In a, In b, Scalar scale = 1);

}  // namespace array
