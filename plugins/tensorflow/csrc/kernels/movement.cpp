// Filling, joining, splitting and rearranging.
#include <numeric>

#include "registry.h"

namespace plugin {
namespace {

void clear_tensor(TF_OpKernelContext* context, TF_Tensor*, TF_Tensor* out) {
  const Status status;
  if (!guarded(status, [&] { fill(borrow(out), 0); })) TF_OpKernelContext_Failure(context, status);
}

void fill_like(Call& c, int value) {
  if (c.attribute("T").dtype == TF_VARIANT) {
    TF_ZerosLikeVariant(c.context, clear_tensor, c.status);
    return c.status.check();
  }
  if (c.output_dtype() != ACL_INT32) return c.give(full(c[0].shape, c.output_dtype(), value));
  const Dims shape = c.integers(0).shape;
  TF_Tensor* out = TF_AllocateOutput(c.context, 0, TF_INT32, shape.data(), shape.size(),
                                     count_of(shape) * sizeof(int32_t), c.status);
  c.status.check();
  std::fill_n(static_cast<int32_t*>(adopt(out).data()), count_of(shape), value);
}

// TensorFlow's own kernels for int32 may take the input's device memory for their result, and fill it on the
// host.
Kernel& add_fill_like(const char* name, int value) {
  const auto compute = [value](Call& c) { fill_like(c, value); };
  add_kernel(name, dtype_bit(ACL_INT32), compute).on_host({"x", "y"});
  return add_kernel(name, kMovable, compute);
}

// A dtype of another size adds a last axis, or takes it away.
Array reinterpreted(Call& c) {
  const Array x = c[0];
  if (c.output_dtype() == ACL_DT_UNDEFINED) throw acl::Unsupported{"the NPU has no such dtype"};
  const int64_t pieces = acl::size_of(c.output_dtype()) / acl::size_of(x.dtype);
  if (pieces <= 1) return x.bits_as(c.output_dtype());
  require(x.rank() > 0 && x.size(-1) == pieces, "Cannot bitcast: shape ", x.shape, " does not end in ",
          pieces);
  const Array aligned = x.offset == 0 ? x : copy(x, x.dtype);
  return Array::over(aligned.owner, aligned.data(), part(x.shape, 0, x.rank() - 1), c.output_dtype());
}

Array transposed(Call& c) {
  Dims order = c.list(1);
  for (int64_t& axis : order) axis = wrap_axis(axis, c[0].rank());
  return c[0].permuted(order);
}

Array reversed(Call& c) {
  Dims axes = c.list(1);
  for (int64_t& axis : axes) axis = wrap_axis(axis, c[0].rank());
  std::ranges::sort(axes);
  require(std::ranges::adjacent_find(axes) == axes.end(), "the axes ", axes, " name one twice");
  return flip(c[0], axes);
}

Array stacked(Call& c) {
  std::vector<Array> parts = c.range(0, c.inputs());
  for (Array& x : parts) x = x.with_axis(c.attribute("axis").integer);
  return concat(parts, c.attribute("axis").integer);
}

void unstack(Call& c) {
  const Array x = c[0];
  const int64_t axis = c.attribute("axis").integer, count = c.attribute("num").integer;
  require(x.size(axis) == count, "axis ", axis, " of shape ", x.shape, " does not have ", count, " elements");
  for (int64_t i = 0; i < count; ++i) c.give(x.at(axis, i));
}

// One of `sizes` may be -1.
void split(Call& c, In x, int64_t axis, Dims sizes) {
  const auto total = [&] { return std::accumulate(sizes.begin(), sizes.end(), uint64_t{0}); };
  if (const auto open = std::ranges::find(sizes, -1); open != sizes.end()) *open = x.size(axis) - total() - 1;
  require(std::ssize(sizes) == TF_NumOutputs(c.context) && total() == static_cast<uint64_t>(x.size(axis)),
          "axis ", axis, " of shape ", x.shape, " cannot be split into ", sizes);
  for (int64_t start = 0; const int64_t size : sizes) {
    c.give(x.narrowed(axis, start, size));
    start += size;
  }
}

void split_evenly(Call& c) {
  const int64_t axis = c.number(0), count = TF_NumOutputs(c.context);
  split(c, c[1], axis, Dims(count, c[1].size(axis) / count));
}

// From a matrix with a row for each of `count` axes, which start at `first` among `rank`.
struct Margins {
  Margins(const Call::Integers& matrix, int64_t first, int64_t count, int64_t rank)
      : before(rank), after(rank) {
    require(matrix.shape == Dims{count, 2} && first + count <= rank, "margins of shape ", matrix.shape,
            " do not suit ", count, " axes among ", rank);
    for (int64_t i = 0; i < count; ++i)
      before[first + i] = matrix.values[2 * i], after[first + i] = matrix.values[2 * i + 1];
  }
  Dims before, after;
};

Array padded(Call& c) {
  const Array x = c[0];
  const Margins margins(c.integers(1), 0, x.rank(), x.rank());
  return c.inputs() == 2 ? pad(x, margins.before, margins.after, Scalar(0))
                         : pad(x, margins.before, margins.after, c.scalar(2));
}

// Dilated convolutions are made of this and its inverse. `blocks` are the sizes of a block.
Array space_to_batch(Call& c) {
  const Dims blocks = c.list(1);
  const int64_t count = blocks.size();
  const Margins margins(c.integers(2), 1, count, c[0].rank());
  const Array x = pad(c[0], margins.before, margins.after, Scalar(0));
  Dims cut{x.size(0)}, shape{count_of(blocks + cut)};
  for (int64_t i = 0; i < count; ++i) {
    require(blocks[i] > 0 && x.size(i + 1) % blocks[i] == 0, "blocks of ", blocks, " do not divide ",
            x.shape);
    shape.push_back(x.size(i + 1) / blocks[i]);
    cut = cut + Dims{shape.back(), blocks[i]};
  }
  const Dims rest = part(x.shape, count + 1);
  Array y = reshape(x, cut + rest);
  for (int64_t i = 0; i < count; ++i) y = y.moved(2 * i + 2, i);
  return reshape(y, shape + rest);
}

Array batch_to_space(Call& c) {
  const Array x = c[0];
  const Dims blocks = c.list(1);
  const int64_t count = blocks.size();
  const Margins margins(c.integers(2), 1, count, x.rank());
  require(count_of(blocks) > 0 && x.size(0) % count_of(blocks) == 0, "blocks of ", blocks, " do not divide ",
          x.shape);
  Dims shape = x.shape;
  shape[0] /= count_of(blocks);
  Array y = reshape(x, blocks + shape);
  for (int64_t i = count; i-- > 0; shape[i + 1] *= blocks[i]) y = y.moved(i, 2 * i + 2);
  return crop(reshape(y, shape), margins.before, margins.after);
}

// A negative number keeps the whole triangle.
Array band(Call& c) {
  Array x = c[0];
  const int64_t lower = c.number(1), upper = c.number(2);
  require(lower <= x.size(-2) && upper <= x.size(-1), "a band of ", lower, " and ", upper, " is wider than ",
          x.shape);
  if (lower >= 0) x = apply(op::Triu, x, -lower);
  return upper >= 0 ? apply(op::Tril, x, upper) : x;
}

}  // namespace

void add_movement() {
  KERNEL("Fill", kMovable, c.scalar(1).expanded(c.list(0))).on_host({"dims"});
  add_fill_like("ZerosLike", 0).takes_variants = true;
  add_fill_like("OnesLike", 1);
  KERNEL("Snapshot", kMovable, copy(c[0], c.output_dtype()));
  KERNEL("Bitcast", kReals, reinterpreted(c));
  KERNEL("BroadcastTo", kMovable, c[0].expanded(c.list(1))).on_host({"shape"});
  KERNEL("Tile", kMovable, tile(c[0], c.list(1))).on_host({"multiples"});
  KERNEL("Transpose", kMovable, transposed(c)).on_host({"perm"});
  KERNEL("ReverseV2", kMovable, reversed(c)).on_host({"axis"});
  KERNEL("ConcatV2", kMovable, concat(c.range(0, c.inputs() - 1), c.number(c.inputs() - 1)))
      .on_host({"axis"});
  KERNEL("Pack", kMovable, stacked(c));
  add_kernel("Unpack", kReals | kBool, unstack);  // TensorFlow has one for int64
  add_kernel("Split", kMovable, split_evenly).on_host({"split_dim"});
  add_kernel("SplitV", kMovable, [](Call& c) {
    split(c, c[0], c.number(2), c.list(1));
  }).on_host({"size_splits", "split_dim"});
  for (const char* name : {"Pad", "PadV2"}) KERNEL(name, kMovable, padded(c)).on_host({"paddings"});
  KERNEL("SpaceToBatchND", kReals, space_to_batch(c)).on_host({"block_shape", "paddings"});
  KERNEL("BatchToSpaceND", kReals, batch_to_space(c)).on_host({"block_shape", "crops"});
  KERNEL("MatrixBandPart", kMovable, band(c)).on_host({"num_lower", "num_upper"});
}

}  // namespace plugin
