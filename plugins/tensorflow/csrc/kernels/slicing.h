// Indexing as TensorFlow spells it, for tensors and variables alike.
#pragma once

#include "registry.h"

namespace plugin {

// What a strided slice selects of `x`. Inputs 1 to 3 are its begin, end and strides.
class StridedSlice {
 public:
  StridedSlice(const Call& c, In x);

  Array get() const { return reshape(flip(view_, reversed_), shape); }
  void set(In value) const { assign(view_, flip(reshape(value.expanded(shape), view_.shape), reversed_)); }

  Dims shape;

 private:
  Array view_;     // with the axes of `x`, all stepping forward
  Dims reversed_;  // those that step back
};

Array gather(In x, const Call::Integers& indices, int64_t axis, int64_t batch_axes);

// `x` with the axes that the last axis of `indices` counts made one, and the indices into that.
struct Rows {
  Rows(In x, const Call::Integers& indices);

  Array get() const;
  // `updates` has the shape of what `get` gives.
  Array as_rows(In updates) const;

  Array all;
  Dims indices, shape;
};

}  // namespace plugin
