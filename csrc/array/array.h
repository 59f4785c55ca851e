// A strided array in device memory, for frameworks that bring no views of their own. Nothing here launches.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "acl/arguments.h"

namespace array {

using Dims = std::vector<int64_t>;
using Dtype = aclDataType;

// The caller's mistake: shapes that do not fit, an index out of range.
class Invalid : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

std::string text_of(std::string_view text);
std::string text_of(int64_t number);
std::string text_of(const Dims& dims);

template <class... Parts>
void require(bool holds, const Parts&... parts) {
  if (!holds) [[unlikely]]
    throw Invalid((text_of(parts) + ...));
}

// Throws Invalid for a negative size, or a product that no array can have.
int64_t count_of(const Dims& shape);
// The axis counted from the front. Throws Invalid if there is no such axis.
int64_t wrap_axis(int64_t axis, int64_t rank);
Dims broadcast_shape(const Dims& a, const Dims& b);
// The elements from `first` to before `last`, and two lists joined.
Dims part(const Dims& dims, size_t first, size_t last = SIZE_MAX);
Dims operator+(Dims a, const Dims& b);
// first, first + 1, ..., last - 1.
Dims sequence(int64_t first, int64_t last);

struct Array {
  // Of a dense block in row-major order. `owner` keeps it alive for as long as any view of it.
  static Array over(std::shared_ptr<void> owner, void* data, Dims shape, Dtype dtype);

  Array();
  Array(const Array&);
  Array(Array&&) noexcept;
  Array& operator=(const Array&);
  Array& operator=(Array&&) noexcept;
  ~Array();

  int64_t rank() const { return shape.size(); }
  int64_t size(int64_t axis) const { return shape[wrap_axis(axis, rank())]; }
  int64_t count() const { return count_of(shape); }
  size_t bytes() const { return count() * acl::size_of(dtype); }
  void* data() const { return static_cast<std::byte*>(storage) + offset * acl::size_of(dtype); }
  bool is_dense() const;

  // Views of the same memory.
  Array permuted(const Dims& order) const;
  Array moved(int64_t from, int64_t to) const;
  Array transposed() const { return moved(-1, -2); }
  Array narrowed(int64_t axis, int64_t start, int64_t length, int64_t step = 1) const;
  Array at(int64_t axis, int64_t index) const;
  Array with_axis(int64_t axis) const;
  Array expanded(const Dims& to) const;
  // Null if the strides do not allow it.
  std::optional<Array> viewed(const Dims& to) const;
  // The same bits. A narrower dtype adds a last axis, whose first element holds the lowest bits.
  Array bits_as(Dtype to) const;
  // As a dtype that more operators take, and that copies and adds to the same bits: signed for a wide
  // unsigned one, and pairs of reals for a complex one.
  Array plain() const;

  std::shared_ptr<void> owner;
  // As in acl::TensorView.
  void* storage = nullptr;
  int64_t storage_size = 0, offset = 0;
  Dims shape, strides;
  Dtype dtype = ACL_DT_UNDEFINED;
};

using In = const Array&;

}  // namespace array
