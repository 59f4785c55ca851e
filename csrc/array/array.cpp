#include "array/array.h"

#include <algorithm>
#include <numeric>

namespace array {

std::string text_of(std::string_view text) { return std::string(text); }

std::string text_of(int64_t number) { return std::to_string(number); }

std::string text_of(const Dims& dims) {
  std::string text;
  for (const int64_t size : dims) text += (text.empty() ? "" : ",") + text_of(size);
  return '[' + text + ']';
}

int64_t count_of(const Dims& shape) {
  int64_t product = 1;
  bool is_empty = false;
  for (const int64_t size : shape) {
    require(size >= 0, "shape ", shape, " has a negative size");
    is_empty |= size == 0;
    // The bound leaves room to count bytes.
    require(!__builtin_mul_overflow(product, std::max<int64_t>(size, 1), &product) && product >> 58 == 0,
            "shape ", shape, " has too many elements");
  }
  return is_empty ? 0 : product;
}

int64_t wrap_axis(int64_t axis, int64_t rank) {
  require(axis >= -rank && axis < rank, "axis ", axis, " is out of range for ", rank, " dimensions");
  return axis < 0 ? axis + rank : axis;
}

Dims broadcast_shape(const Dims& a, const Dims& b) {
  Dims shape = a.size() < b.size() ? b : a;
  const Dims& shorter = a.size() < b.size() ? a : b;
  auto size = shape.end() - shorter.size();
  for (const int64_t other : shorter) {
    require(*size == other || *size == 1 || other == 1, "Incompatible shapes: ", a, " vs. ", b);
    if (*size == 1) *size = other;
    ++size;
  }
  return shape;
}

Dims part(const Dims& dims, size_t first, size_t last) {
  last = std::min(last, dims.size());
  return {dims.begin() + std::min(first, last), dims.begin() + last};
}

Dims operator+(Dims a, const Dims& b) {
  a.insert(a.end(), b.begin(), b.end());
  return a;
}

Dims sequence(int64_t first, int64_t last) {
  Dims values(std::max<int64_t>(last - first, 0));
  std::iota(values.begin(), values.end(), first);
  return values;
}

// Out of line, since they are many instructions and kernels are full of them.
Array::Array() = default;
Array::Array(const Array&) = default;
Array::Array(Array&&) noexcept = default;
Array& Array::operator=(const Array&) = default;
Array& Array::operator=(Array&&) noexcept = default;
Array::~Array() = default;

Array Array::over(std::shared_ptr<void> owner, void* data, Dims shape, Dtype dtype) {
  Array x;
  // CANN wants the base aligned, and a framework's slice may not be.
  const size_t slack = reinterpret_cast<uintptr_t>(data) % 32;
  x.owner = std::move(owner);
  x.storage = static_cast<std::byte*>(data) - slack;
  x.offset = slack / acl::size_of(dtype);
  x.storage_size = x.offset + count_of(shape);
  x.strides.resize(shape.size());
  for (int64_t axis = shape.size(), step = 1; axis-- > 0; step *= std::max<int64_t>(shape[axis], 1))
    x.strides[axis] = step;
  x.shape = std::move(shape);
  x.dtype = dtype;
  return x;
}

bool Array::is_dense() const {
  int64_t step = 1;
  for (int64_t axis = rank(); axis-- > 0; step *= shape[axis]) {
    if (shape[axis] != 1 && strides[axis] != step) return count() == 0;
  }
  return true;
}

Array Array::permuted(const Dims& order) const {
  require(order.size() == shape.size() && std::ranges::is_permutation(order, sequence(0, rank())), order,
          " is not a permutation of ", rank(), " axes");
  Array x = *this;
  for (int64_t axis = 0; axis < rank(); ++axis)
    x.shape[axis] = shape[order[axis]], x.strides[axis] = strides[order[axis]];
  return x;
}

Array Array::moved(int64_t from, int64_t to) const {
  Dims order = sequence(0, rank());
  from = wrap_axis(from, rank());
  order.erase(order.begin() + from);
  order.insert(order.begin() + wrap_axis(to, rank()), from);
  return permuted(order);
}

Array Array::narrowed(int64_t axis, int64_t start, int64_t length, int64_t step) const {
  axis = wrap_axis(axis, rank());
  require(start >= 0 && length >= 0 && start <= shape[axis] &&
              (length == 0 || (start < shape[axis] && length - 1 <= (shape[axis] - 1 - start) / step)),
          length, " elements from ", start, " are out of range in axis ", axis, " of ", shape);
  Array x = *this;
  x.offset += start * strides[axis];
  x.shape[axis] = length;
  if (length > 1) x.strides[axis] *= step;
  return x;
}

Array Array::at(int64_t axis, int64_t index) const {
  axis = wrap_axis(axis, rank());
  Array x = narrowed(axis, index, 1);
  x.shape.erase(x.shape.begin() + axis);
  x.strides.erase(x.strides.begin() + axis);
  return x;
}

Array Array::with_axis(int64_t axis) const {
  axis = wrap_axis(axis, rank() + 1);
  Array x = *this;
  x.shape.insert(x.shape.begin() + axis, 1);
  x.strides.insert(x.strides.begin() + axis, axis < rank() ? strides[axis] * shape[axis] : 1);
  return x;
}

Array Array::expanded(const Dims& to) const {
  count_of(to);
  require(broadcast_shape(shape, to) == to, "shape ", shape, " cannot be broadcast to ", to);
  Array x = *this;
  x.strides.insert(x.strides.begin(), to.size() - rank(), 0);
  for (int64_t back = 1; back <= rank(); ++back) {
    if (shape.end()[-back] != to.end()[-back]) x.strides.end()[-back] = 0;
  }
  x.shape = to;
  return x;
}

std::optional<Array> Array::viewed(const Dims& to) const {
  require(count_of(to) == count(), "shape ", shape, " cannot become ", to);
  Array x = *this;
  x.shape = to;
  x.strides.assign(to.size(), 1);
  if (count() == 0) return x;
  // From the back, each new axis takes its elements from a run of old axes that are evenly spaced.
  int64_t next = rank(), left = 1, step = 1;
  for (int64_t axis = to.size(); axis-- > 0;) {
    while (left % to[axis] != 0) {
      if (shape[--next] == 1) continue;
      if (left == 1) step = strides[next];
      if (strides[next] != step * left) return {};
      left *= shape[next];
    }
    x.strides[axis] = step;
    step *= to[axis];
    left /= to[axis];
  }
  return x;
}

Array Array::bits_as(Dtype to) const {
  const int64_t pieces = acl::size_of(dtype) / acl::size_of(to);
  Array x = *this;
  x.dtype = to;
  if (pieces == 1) return x;
  x.storage_size *= pieces;
  x.offset *= pieces;
  for (int64_t& stride : x.strides) stride *= pieces;
  x.shape.push_back(pieces);
  x.strides.push_back(1);
  return x;
}

Array Array::plain() const {
  constexpr std::pair<Dtype, Dtype> kStandIns[]{{ACL_UINT16, ACL_INT16},
                                                {ACL_UINT32, ACL_INT32},
                                                {ACL_UINT64, ACL_INT64},
                                                {ACL_COMPLEX64, ACL_FLOAT},
                                                {ACL_COMPLEX128, ACL_DOUBLE}};
  for (const auto& [rare, common] : kStandIns) {
    if (dtype == rare) return bits_as(common);
  }
  return *this;
}

}  // namespace array
