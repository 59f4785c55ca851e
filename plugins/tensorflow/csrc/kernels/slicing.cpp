#include "kernels/slicing.h"

#include "array/indexing.h"

namespace plugin {
namespace {

Array slice(Call& c) {
  Array x = c[0];
  const Dims begin = c.list(1), size = c.list(2);
  require(std::ssize(begin) == x.rank() && begin.size() == size.size(), "begin ", begin, " and size ", size,
          " do not suit shape ", x.shape);
  for (int64_t axis = 0; axis < x.rank(); ++axis)
    x = x.narrowed(axis, begin[axis], size[axis] == -1 ? x.size(axis) - begin[axis] : size[axis]);
  return x;
}

Array strided_slice_gradient(Call& c) {
  const Array g = c[4], out = full(c.list(0), g.dtype, 0);
  const StridedSlice slice(c, out);
  require(g.shape == slice.shape, "the gradient has shape ", g.shape, ", not ", slice.shape);
  slice.set(g);
  return out;
}

Array scattered(In x, const Call::Integers& indices, In updates) {
  const Rows rows(x, indices);
  add_rows(rows.all, rows.indices, rows.as_rows(updates));
  return x;
}

}  // namespace

StridedSlice::StridedSlice(const Call& c, In x) : view_(x) {
  const Dims begin = c.list(1), end = c.list(2), steps = c.list(3);
  const int64_t count = begin.size();
  require(count <= 32 && std::ssize(end) == count && std::ssize(steps) == count, "begin ", begin, ", end ",
          end, " and strides ", steps, " must have one length, of at most 32");
  const auto mask = [&](const char* name) {
    return c.attribute(name).integer & ((uint64_t{1} << count) - 1);
  };
  const uint64_t ellipsis = mask("ellipsis_mask"), added = mask("new_axis_mask") & ~ellipsis;
  const uint64_t dropped = mask("shrink_axis_mask"), from_start = mask("begin_mask"),
                 to_end = mask("end_mask");
  const int64_t spare = x.rank() - (count - std::popcount(ellipsis | added));
  require(std::popcount(ellipsis) <= 1, "a slice may have only one ellipsis");
  require(spare >= 0, "there are too many indices for shape ", x.shape);
  int64_t axis = 0;
  for (int64_t i = 0; i < count; ++i) {
    if (added >> i & 1) {
      shape.push_back(1);
    } else if (ellipsis >> i & 1) {
      shape = shape + part(x.shape, axis, axis + spare);
      axis += spare;
    } else if (const int64_t size = x.size(axis); dropped >> i & 1) {
      require(steps[i] > 0, "a single index needs a positive stride");
      require(begin[i] >= -size && begin[i] < size, "slice index ", begin[i], " of dimension ", axis,
              " out of bounds");
      view_ = view_.narrowed(axis++, begin[i] < 0 ? begin[i] + size : begin[i], 1);
    } else {
      require(steps[i] != 0, "strides[", i, "] must be non-zero");
      const int64_t back = steps[i] < 0, step = std::abs(std::max(steps[i], -INT64_MAX));
      const auto bound = [&](int64_t index) {
        return std::clamp(index < 0 ? index + size : index, -back, size - back);
      };
      const int64_t first = from_start >> i & 1 ? back * (size - 1) : bound(begin[i]);
      const int64_t last = to_end >> i & 1 ? (back ? -1 : size) : bound(end[i]);
      const int64_t span = back ? first - last : last - first, length = span > 0 ? (span - 1) / step + 1 : 0;
      if (back) reversed_.push_back(axis);
      view_ = view_.narrowed(axis++, length == 0 ? 0 : first - back * (length - 1) * step, length, step);
      shape.push_back(length);
    }
  }
  shape = shape + part(x.shape, axis);
}

Array gather(In x, const Call::Integers& indices, int64_t axis, int64_t batch_axes) {
  axis = wrap_axis(axis, x.rank());
  if (batch_axes < 0) batch_axes += indices.shape.size();
  const Dims batch = part(x.shape, 0, batch_axes), between = part(x.shape, batch_axes, axis),
             rest = part(x.shape, axis + 1);
  require(batch_axes >= 0 && batch_axes <= axis && part(indices.shape, 0, batch_axes) == batch, "params ",
          x.shape, " and indices ", indices.shape, " do not share ", batch_axes,
          " batch dimensions before axis ", axis);
  const Dims picks = part(indices.shape, batch_axes), shape = batch + between + picks + rest;
  if (count_of(shape) == 0) return empty(shape, x.dtype);
  check_indices(indices.values, x.size(axis));
  // The batch joins the axis, so that one list of indices serves.
  const int64_t batches = count_of(batch), outer = count_of(between), each = count_of(picks),
                inner = count_of(rest);
  Dims flat = indices.values;
  for (size_t i = 0; i < flat.size(); ++i) flat[i] += i / each * x.size(axis);
  const Array table = reshape(reshape(x, {batches, outer, x.size(axis), inner}).moved(0, 1),
                              {outer, batches * x.size(axis), inner});
  const Array picked = outer == 1 ? take(table.at(0, 0), 0, flat) : take(table, 1, flat);
  return reshape(reshape(picked, {outer, batches, each, inner}).moved(1, 0), shape);
}

Rows::Rows(In x, const Call::Integers& given) {
  require(!given.shape.empty() && given.shape.back() <= x.rank(), "indices of shape ", given.shape,
          " do not suit shape ", x.shape);
  const int64_t depth = given.shape.back();
  const Dims outer = part(given.shape, 0, given.shape.size() - 1), row = part(x.shape, depth);
  all = reshape(x, Dims{count_of(part(x.shape, 0, depth))} + row);
  shape = outer + row;
  indices.resize(count_of(outer));
  for (size_t i = 0; i < given.values.size(); ++i) {
    const int64_t index = given.values[i], size = x.shape[i % depth];
    require(index >= 0 && index < size, "index ", index, " in indices[", i / depth,
            "] does not index into shape ", x.shape);
    indices[i / depth] = indices[i / depth] * size + index;
  }
}

Array Rows::get() const { return reshape(take(all, 0, indices), shape); }

Array Rows::as_rows(In updates) const {
  require(updates.shape == shape, "the updates have shape ", updates.shape, ", not ", shape);
  return reshape(updates, Dims{std::ssize(indices)} + part(all.shape, 1));
}

void add_slicing() {
  KERNEL("Slice", kMovable, slice(c)).on_host({"begin", "size"});
  KERNEL("StridedSlice", kMovable, StridedSlice(c, c[0]).get()).on_host({"begin", "end", "strides"});
  KERNEL("StridedSliceGrad", kReals, strided_slice_gradient(c)).on_host({"shape", "begin", "end", "strides"});
  KERNEL("GatherV2", kMovable, gather(c[0], c.integers(1), c.number(2), c.attribute("batch_dims").integer))
      .typed_by("Tparams")
      .on_host({"indices", "axis"});
  KERNEL("GatherNd", kReals, Rows(c[0], c.integers(1)).get()).typed_by("Tparams").on_host({"indices"});
  KERNEL("ScatterNd", kReals, scattered(full(c.list(2), c.output_dtype(), 0), c.integers(0), c[1]))
      .on_host({"indices", "shape"});
}

}  // namespace plugin
