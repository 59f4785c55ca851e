// Reading and writing by index. Indices stay on the device, so one that is out of range is reported by the
// kernel, at a later synchronization.
#include <ATen/native/IndexingUtils.h>
#include <ATen/native/Resize.h>

#include "ops/structured.h"

namespace npu {
namespace {

using IndexList = c10::List<std::optional<Tensor>>;

// The indices of `self[...]` as CANN takes them, and the shape of what they pick.
struct Picked {
  std::vector<Tensor> indices;  // one without elements leaves its dimension whole
  at::DimVector shape;

  Picked(In self, const IndexList& given) {
    TORCH_CHECK_INDEX(given.size() <= static_cast<size_t>(self.dim()),
                      "too many indices for tensor of dimension ", self.dim(), " (got ", given.size(), ")");
    at::native::checkIndexTensorTypes(given, /*allow_int=*/true);
    indices = at::native::expandTensors(self, given);  // masks become positions
    while (!indices.empty() && !indices.back().defined()) indices.pop_back();
    if (indices.empty()) throw acl::Unsupported{"no index is given"};

    at::DimVector picked;
    int64_t first = -1, count = 0;
    for (int64_t dim = 0; dim < self.dim(); ++dim) {
      if (dim >= std::ssize(indices) || !indices[dim].defined()) {
        shape.push_back(self.size(dim));
        continue;
      }
      Tensor& index = indices[dim];
      TORCH_CHECK(index.is_cpu() || index.device() == self.device(),
                  "indices should be either on cpu or on the same device as the indexed tensor (",
                  self.device(), ")");
      TORCH_CHECK_INDEX(at::are_expandable(picked, index.sizes()),
                        "shape mismatch: indexing tensors could not be broadcast together with shapes ",
                        picked, ", ", index.sizes());
      TORCH_CHECK_INDEX(self.size(dim) > 0 || index.numel() == 0,
                        "index is out of bounds for dimension with size 0");
      picked = at::infer_size_dimvector(picked, index.sizes());
      if (count++ == 0) first = dim;
      index = cast(index.to(self.device()), at::kLong);
    }
    const bool adjacent = first + count == std::ssize(indices);
    shape.insert(shape.begin() + (adjacent ? first : 0), picked.begin(), picked.end());
    for (Tensor& index : indices) {
      if (!index.defined()) index = empty({0}, at::kLong);
    }
  }
};

struct SelectedSlices : at::impl::MetaBase {
  void meta(In self, int64_t dim, In index) {
    dim = at::maybe_wrap_dim(dim, self.dim());
    TORCH_CHECK_INDEX(index.dim() <= 1, "index_select(): Index is supposed to be a vector");
    TORCH_CHECK(index.scalar_type() == at::kLong || index.scalar_type() == at::kInt,
                "index_select(): Expected dtype int32 or int64 for index");
    TORCH_CHECK_INDEX(self.dim() > 0 || index.numel() == 1,
                      "index_select(): Index to scalar can have only 1 value, got ", index.numel(),
                      " value(s)");
    std::vector<int64_t> shape = self.sizes().vec();
    TORCH_CHECK_INDEX(shape.empty() || shape[dim] > 0 || index.numel() == 0,
                      "index_select(): self indexing axis dim should be positive");
    if (!shape.empty()) shape[dim] = index.numel();
    set_output_raw_strided(0, shape, {}, self.options());
    at::assert_no_overlap(maybe_get_output(), self);
    at::assert_no_overlap(maybe_get_output(), index);
  }
};

Tensor at_least_1d(In tensor) { return tensor.dim() == 0 ? tensor.view({1}) : tensor; }

void scatter(In self, int64_t dim, In index, In source, int64_t reduce, Out out) {
  if (index.numel() == 0) return assign(out, self);
  ACLNN(Scatter, at_least_1d(self), dim, at_least_1d(index), at_least_1d(source), reduce, at_least_1d(out));
}

}  // namespace

NPU_MIXED_KERNEL(index_Tensor)(In self, const IndexList& indices) {
  TORCH_CHECK(self.is_privateuseone(),
              "indices should be either on cpu or on the same device as the indexed tensor (", self.device(),
              ")");
  const Picked picked(self, indices);
  const Tensor out = empty(picked.shape, self.scalar_type());
  if (out.numel() > 0) ACLNN(Index, self, at::TensorList(picked.indices), out);
  return out;
}

NPU_MIXED_KERNEL(_index_put_impl_)(Tensor& self, const IndexList& indices, In values, bool accumulate,
                                   bool unsafe) {
  TORCH_CHECK(self.is_privateuseone(),
              "indices should be either on cpu or on the same device as the indexed tensor (", self.device(),
              ")");
  TORCH_CHECK(values.scalar_type() == self.scalar_type(),
              "Index put requires the source and destination dtypes match, got ", self.scalar_type(),
              " for the destination and ", values.scalar_type(), " for the source.");
  at::assert_no_overlap(self, values);
  // x[mask] = number needs no positions, and so no waiting for them.
  if (const Tensor mask = indices.size() == 1 ? indices.get(0).value_or(Tensor()) : Tensor();
      !accumulate && values.dim() == 0 && mask.defined() && mask.scalar_type() == at::kBool &&
      mask.device() == self.device() && mask.dim() <= self.dim() &&
      mask.sizes() == self.sizes().slice(0, mask.dim())) {
    at::DimVector shape(self.dim(), 1);
    std::ranges::copy(mask.sizes(), shape.begin());
    return self.masked_fill_(mask.view(shape), values);
  }
  const Picked picked(self, indices);
  TORCH_CHECK(at::is_expandable_to(values.sizes(), picked.shape), "shape mismatch: value tensor of shape ",
              values.sizes(), " cannot be broadcast to indexing result of shape ", picked.shape);
  if (c10::multiply_integers(picked.shape) == 0) return self;
  ACLNN(IndexPutImpl, self, at::TensorList(picked.indices),
        on_device(values, self.scalar_type()).expand(picked.shape), accumulate, unsafe);
  return self;
}

NPU_STRUCTURED_WITH(SelectedSlices, index_select, index_select_out)(In self, int64_t dim, In index, Out out) {
  ACLNN(IndexSelect, at_least_1d(self), dim, on_device(index, at::kLong), at_least_1d(out));
}

NPU_STRUCTURED(index_add, index_add_, index_add_out)(In self, int64_t dim, In index, In source,
                                                     const Scalar& alpha, Out out) {
  if (index.numel() == 0) return assign(out, self);
  ACLNN(IndexAdd, at_least_1d(self), dim, index, at_least_1d(source), alpha, at_least_1d(out));
}

NPU_STRUCTURED(index_copy, index_copy_, index_copy_out)(In self, int64_t dim, In index, In source, Out out) {
  if (!out.is_same(self)) assign(out, self);
  if (index.numel() > 0) ACLNN(InplaceIndexCopy, at_least_1d(out), dim, index, at_least_1d(source));
}

NPU_STRUCTURED(gather, gather_out)(In self, int64_t dim, In index, bool /*sparse_grad*/, Out out) {
  ACLNN(Gather, at_least_1d(self), dim, at_least_1d(index), at_least_1d(out));
}

NPU_STRUCTURED(scatter_src, scatter__src, scatter_src_out)(In self, int64_t dim, In index, In source,
                                                           Out out) {
  scatter(self, dim, index, source, 0, out);
}

NPU_STRUCTURED(scatter_add, scatter_add_, scatter_add_out)(In self, int64_t dim, In index, In source,
                                                           Out out) {
  scatter(self, dim, index, source, 1, out);
}

NPU_STRUCTURED(scatter_value, scatter__value, scatter_value_out)(In self, int64_t dim, In index,
                                                                 const Scalar& value, Out out) {
  if (index.numel() == 0) return assign(out, self);
  ACLNN(ScatterValue, at_least_1d(self), dim, at_least_1d(index), value, 0, at_least_1d(out));
}

NPU_STRUCTURED(scatter_reduce, scatter__reduce, scatter_reduce_out)(In self, int64_t dim, In index, In source,
                                                                    std::string_view reduce, Out out) {
  scatter(self, dim, index, source, reduce == "add" ? 1 : 2, out);
}

NPU_STRUCTURED(scatter_reduce_two, scatter_reduce__two,
               scatter_reduce_two_out)(In self, int64_t dim, In index, In source, std::string_view reduce,
                                       bool include_self, Out out) {
  if (reduce != "sum" && reduce != "prod") throw acl::Unsupported{"aclnnScatter only adds and multiplies"};
  const int64_t mode = reduce == "sum" ? 1 : 2;
  const Tensor start = include_self || index.numel() == 0 ? self : self.scatter(dim, index, mode - 1);
  scatter(start, dim, index, source, mode, out);
}

NPU_KERNEL(masked_scatter_)(Tensor& self, In mask, In source) {
  at::assert_no_internal_overlap(self);
  TORCH_CHECK(self.scalar_type() == source.scalar_type(),
              "masked_scatter: expected self and source to have same dtypes but got", self.scalar_type(),
              " and ", source.scalar_type());
  TORCH_CHECK(mask.scalar_type() == at::kBool,
              "masked_scatter_ only supports boolean masks, but got mask with dtype ", mask.scalar_type());
  const Tensor picked = on_device(mask, at::kBool).expand(self.sizes());
  if (self.numel() > 0)
    ACLNN(InplaceMaskedScatter, self, dense(picked), dense(on_device(source, self.scalar_type())));
  return self;
}

NPU_KERNEL(repeat_interleave_Tensor)(In repeats, std::optional<int64_t> length) {
  TORCH_CHECK(repeats.dim() == 1, "repeat_interleave only accept 1D vector as repeat");
  TORCH_CHECK(repeats.scalar_type() == at::kLong || repeats.scalar_type() == at::kInt,
              "repeats has to be Long or Int tensor");
  if (repeats.numel() == 0) return empty_as(repeats);
  if (length.value_or(0) == 0) {
    const Tensor facts = at::stack({repeats.amin(), repeats.sum()}).cpu();
    TORCH_CHECK(facts[0].item<int64_t>() >= 0, "repeats can not be negative");
    TORCH_CHECK(!length || facts[1].item<int64_t>() == 0, "allocated size does not match required size");
    length = facts[1].item<int64_t>();
  }
  if (*length > 1 << 22) throw acl::Unsupported{"aclnnRepeatInterleaveTensor gives at most 2^22 elements"};
  const Tensor out = empty(*length, repeats.scalar_type());
  if (*length > 0) ACLNN(RepeatInterleaveTensor, repeats, *length, out);
  return out;
}

NPU_KERNEL(embedding)(In weight, In indices, int64_t /*padding_idx*/, bool /*scale_grad_by_freq*/,
                      bool /*sparse*/) {
  TORCH_CHECK(weight.dim() == 2, "'weight' must be 2-D");
  at::checkScalarTypes("embedding", at::TensorArg(indices, "indices", 1), {at::kLong, at::kInt});
  TORCH_CHECK_INDEX(weight.size(0) > 0 || indices.numel() == 0, "index out of range in self");
  std::vector<int64_t> shape = indices.sizes().vec();
  shape.push_back(weight.size(1));
  const Tensor out = empty(shape, weight.scalar_type());
  if (out.numel() > 0) ACLNN(Embedding, weight, on_device(indices, at::kLong), out);
  return out;
}

NPU_KERNEL(embedding_dense_backward)(In grad, In indices, int64_t rows, int64_t padding_idx,
                                     bool scale_grad_by_freq) {
  at::checkScalarTypes("embedding_backward", at::TensorArg(indices, "indices", 2), {at::kLong, at::kInt});
  const Tensor out = empty({rows, grad.size(-1)}, grad.scalar_type());
  if (grad.numel() == 0) return out.zero_();
  ACLNN(EmbeddingDenseBackward, grad.reshape({indices.numel(), grad.size(-1)}),
        on_device(indices, at::kLong).reshape(-1), rows, padding_idx, scale_grad_by_freq, out);
  return out;
}

NPU_KERNEL(nonzero)(In self) {
  if (self.numel() == 0) return empty({0, self.dim()}, at::kLong);
  // CANN wants room for every element. The copy gives back what was not needed.
  const Tensor flat = at_least_1d(self), room = empty({flat.numel(), flat.dim()}, at::kLong);
  const int64_t found = run_for_shape(plan(acl::op::Nonzero, flat, room), 1).at(0);
  return room.narrow(0, 0, found).narrow(1, 0, self.dim()).clone();
}

NPU_KERNEL(masked_select)(In self, In mask) {
  TORCH_CHECK(mask.scalar_type() == at::kBool, "masked_select: expected BoolTensor for mask");
  const auto shape = at::infer_size_dimvector(at_least_1d(self).sizes(), mask.sizes());
  return at::index(on_device(self, self.scalar_type()).expand(shape), IndexList({mask.expand(shape)}));
}

}  // namespace npu
