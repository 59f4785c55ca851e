// Reading and writing by index. An index out of range is a device fault, reported at a later synchronization.
#include "sim/kernels/uses.h"

using namespace sim;

namespace {

// The tensor that an operator updates, starting from a copy of `self` unless it works in place.
Tensor starting_from(const In& self, const Out& out) {
  const Tensor source = *self, target = *out;
  const bool in_place =
      source.const_data_ptr() == target.const_data_ptr() && source.strides() == target.strides();
  return in_place ? target : target.copy_(source);
}

// The shape of `self` with the length of `index` along `dim`.
Shape slices_of(const In& self, int64_t dim, const In& index) {
  require(index.rank() <= 1, "index has more than one dimension");
  Shape shape = self.dims();
  dim = wrap_dim(dim, self);
  if (!shape.empty()) shape[dim] = index.numel();
  return shape;
}

void require_within(const In& index, const In& tensor, int64_t except_dim) {
  const int64_t rank = std::max<int64_t>(index.rank(), 1);
  require(rank == std::max<int64_t>(tensor.rank(), 1), "index and ", tensor.name(), " differ in rank");
  for (int64_t dim = 0; dim < rank; ++dim) {
    require(dim == except_dim || index.size(dim) <= tensor.size(dim), "index is larger than ", tensor.name());
  }
}

void require_scatter(const In& self, int64_t dim, const In& index, int64_t reduce, const In& out) {
  require(reduce >= 0 && reduce <= 2, "reduce must be 0, 1 or 2");
  require_like(out, self);
  require_within(index, self, wrap_dim(dim, self));
}

// An index without elements leaves its dimension whole.
c10::List<std::optional<Tensor>> load_indices(const InList& indices) {
  c10::List<std::optional<Tensor>> loaded;
  for (const In& index : indices) loaded.push_back(index.numel() == 0 ? std::nullopt : std::optional(*index));
  return loaded;
}

bool has_mask(const InList& indices) {
  return std::ranges::any_of(indices,
                             [](const In& index) { return index.numel() > 0 && index.dtype() == at::kBool; });
}

// The shape of self[indices], for integer indices.
Shape indexed_shape(const In& self, const InList& indices) {
  require(static_cast<int64_t>(indices.size()) <= std::max<int64_t>(self.rank(), 1),
          "there are too many indices");
  Shape picked, kept;
  int64_t first = -1, last = -1, count = 0;
  for (int64_t dim = 0; dim < self.rank(); ++dim) {
    if (dim >= static_cast<int64_t>(indices.size()) || indices[dim].numel() == 0) {
      kept.push_back(self.size(dim));
      continue;
    }
    picked = at::infer_size_dimvector(picked, indices[dim].shape());
    if (count++ == 0) first = dim;
    last = dim;
  }
  const bool adjacent = count > 0 && last - first + 1 == count;
  kept.insert(kept.begin() + (adjacent ? first : 0), picked.begin(), picked.end());
  return kept;
}

}  // namespace

SIM_KERNEL(Index, In self, InList indices, Out out) {
  use_as(Use::kPick, self);
  if (!has_mask(indices) && out.numel() > 0) require_shape(out, indexed_shape(self, indices));
  return [=] {
    if (out.numel() > 0) out.store(at::index(*self, load_indices(indices)));
  };
}

SIM_KERNEL(IndexPutImpl, Out self, InList indices, In values, bool accumulate, bool /*unsafe*/) {
  use_as(accumulate ? Use::kPick : Use::kCarry, self);
  use_as(Use::kPick, values);
  require(static_cast<int64_t>(indices.size()) <= std::max<int64_t>(self.rank(), 1),
          "there are too many indices");
  if (!has_mask(indices) && values.numel() > 1) require_expandable(values, indexed_shape(self, indices));
  return [=] {
    const bool picks = std::ranges::any_of(indices, [](const In& index) { return index.numel() > 0; });
    if (picks && values.numel() > 0) (*self).index_put_(load_indices(indices), *values, accumulate);
  };
}

SIM_KERNEL(IndexSelect, In self, int64_t dim, In index, Out out) {
  use_as(Use::kPick, self);
  require_shape(out, slices_of(self, dim, index));
  return [=] {
    out.write_contiguous(self.dtype(), [&](Tensor& y) { at::index_select_out(y, *self, dim, *index); });
  };
}

SIM_KERNEL(IndexAdd, In self, int64_t dim, In index, In source, Scalar alpha, Out out) {
  use_as(Use::kPick, self);
  require_shape(out, self.shape());
  require_shape(source, slices_of(self, dim, index));
  return [=] {
    check_indices(*index, 0, self.size(dim));
    starting_from(self, out).index_add_(dim, *index, *source, alpha);
  };
}

SIM_KERNEL(InplaceIndexCopy, Out self, int64_t dim, In index, In source) {
  use_as(Use::kCarry, self);
  use_as(Use::kPick, source);
  require_shape(source, slices_of(self, dim, index));
  return [=] { (*self).index_copy_(dim, index.as(at::kLong), *source); };
}

SIM_KERNEL(Gather, In self, int64_t dim, In index, Out out) {
  use_as(Use::kPick, self);
  require_shape(out, index.shape());
  require_within(index, self, wrap_dim(dim, self));
  return [=] {
    out.write(self.dtype(), [&](Tensor& y) { at::gather_out(y, *self, dim, index.as(at::kLong)); });
  };
}

SIM_KERNEL(Scatter, In self, int64_t dim, In index, In src, int64_t reduce, Out out) {
  use_as(reduce == 0 ? Use::kCarry : Use::kPick, self);
  use_as(Use::kPick, src);
  require_scatter(self, dim, index, reduce, out);
  require_dtype(src, self.dtype());
  require_within(index, src, -1);
  return [=] {
    // ATen's scatter with a reduction warns that it is deprecated.
    Tensor target = starting_from(self, out);
    reduce == 0 ? target.scatter_(dim, index.as(at::kLong), *src)
                : target.scatter_reduce_(dim, index.as(at::kLong), *src, reduce == 1 ? "sum" : "prod");
  };
}

SIM_KERNEL(ScatterValue, In self, int64_t dim, In index, Scalar value, int64_t reduce, Out out) {
  use_as(reduce == 0 ? Use::kCarry : Use::kPick, self);
  require_scatter(self, dim, index, reduce, out);
  return [=] {
    Tensor target = starting_from(self, out);
    reduce == 0 ? target.scatter_(dim, index.as(at::kLong), value)
                : target.scatter_(dim, index.as(at::kLong), value, reduce == 1 ? "add" : "multiply");
  };
}

SIM_KERNEL(Embedding, In weight, In indices, Out out) {
  use_as(Use::kPick, weight);
  Shape shape = indices.dims();
  shape.push_back(weight.size(1));
  require_shape(out, shape);
  require_dtype(out, weight.dtype());
  return [=] {
    check_indices(*indices, 0, weight.size(0));
    out.write_contiguous(weight.dtype(), [&](Tensor& y) {
      Tensor rows = y.view({indices.numel(), weight.size(1)});
      at::index_select_out(rows, *weight, 0, (*indices).reshape(-1));
    });
  };
}

SIM_KERNEL(EmbeddingDenseBackward, In grad, In indices, uint64_t rows, uint64_t padding, bool by_frequency,
           Out out) {
  require(grad.rank() >= 2 && grad.numel() == indices.numel() * grad.size(-1),
          "grad must have a row for each index");
  require_shape(out, {static_cast<int64_t>(rows), grad.size(-1)});
  require_dtype(out, grad.dtype());
  return [=] {
    const Tensor picked = indices.as(at::kLong).reshape(-1);
    check_indices(picked, 0, rows);
    const Tensor flat = (*grad).reshape({picked.numel(), grad.size(-1)});
    out.store(at::embedding_dense_backward(flat, picked, rows, static_cast<int64_t>(padding), by_frequency));
  };
}

SIM_KERNEL(Nonzero, In self, Out out) {
  require(out.numel() >= self.numel() * self.rank(), "out must have room for every element's position");
  return Kernel([=] { out.store_with_shape(at::nonzero(*self)); }).with_workspace().unrepeatable();
}

SIM_IN_PLACE(Scatter, int64_t, In, In, int64_t)
SIM_IN_PLACE(ScatterValue, int64_t, In, Scalar, int64_t)

SIM_KERNEL(ScatterAdd, In self, int64_t dim, In index, In src, Out out) {
  return plan_Scatter(self, dim, index, src, 1, out);
}

SIM_KERNEL(MaskedSelect, In self, In mask, Out out) {
  use_as(Use::kPick, self);
  require_shape(out, c10::multiply_integers(at::infer_size_dimvector(self.shape(), mask.shape())));
  require_dtype(out, self.dtype());
  return Kernel([=] { out.store_with_shape(at::masked_select(*self, mask.as(at::kBool))); })
      .with_workspace()
      .unrepeatable();
}

SIM_KERNEL(OneHot, In self, int classes, In on, In off, int64_t axis, Out out) {
  require(classes >= 0 && axis >= -1 && axis <= self.rank(), "numClasses or axis is out of range");
  if (axis < 0) axis = self.rank();
  Shape shape = self.dims();
  shape.insert(shape.begin() + axis, classes);
  require_shape(out, shape);
  for (const In& value : {on, off}) {
    require_single_value(value);
    require_dtype(value, out.dtype());
  }
  return [=] {
    const Tensor hot = ((*self).unsqueeze(-1) == at::arange(classes, at::kLong)).movedim(-1, axis);
    out.store(at::where(hot, (*on).reshape({}), (*off).reshape({})));
  };
}

SIM_KERNEL(NonzeroV2, In self, Out out) {
  require(out.numel() >= self.numel() * self.rank(), "out must have room for every element's position");
  return Kernel([=] { out.store_with_shape(at::nonzero(*self).t()); }).with_workspace().unrepeatable();
}

SIM_KERNEL(IndexCopy, In self, int64_t dim, In index, In source, Out out) {
  use_as(Use::kCarry, self);
  use_as(Use::kPick, source);
  require_shape(out, self.shape());
  require_shape(source, slices_of(self, dim, index));
  return [=] { starting_from(self, out).index_copy_(dim, index.as(at::kLong), *source); };
}

SIM_KERNEL(InplaceMaskedScatter, Out self, In mask, In source) {
  use_as(Use::kCarry, self);
  use_as(Use::kPick, source);
  require_expandable(mask, self.shape());
  return [=] { (*self).masked_scatter_(mask.as(at::kBool), *source); };
}

SIM_KERNEL(RepeatInterleaveTensor, In repeats, int64_t length, Out out) {
  require(length <= 1 << 22, "outputSize is more than 2^22");
  require_shape(out, length);
  require_dtype(out, repeats.dtype());
  return [=] {
    check_indices(*repeats, 0, length + 1);
    out.store(at::repeat_interleave(*repeats, std::optional(length)));
  };
}
