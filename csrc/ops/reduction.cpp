// Reductions, scans and ordering.
#include <ATen/native/ReduceOpsUtils.h>

#include "ops/structured.h"

namespace npu {
namespace {

using OptionalDims = at::OptionalIntArrayRef;
using OptionalDtype = std::optional<ScalarType>;

// A reduction as CANN takes it: of at least one dimension, with every reduced dimension named.
struct Reduction {
  Reduction(In tensor, OptionalDims given, bool keepdim)
      : self(tensor.dim() == 0 ? tensor.view({1}) : tensor),
        dims(at::native::make_dim_vector(given, self.dim())),
        keep(keepdim && tensor.dim() > 0) {
    for (int64_t& dim : dims) dim = at::maybe_wrap_dim(dim, self.dim());
  }

  Tensor self;
  at::DimVector dims;
  bool keep;
};

struct Variance : at::impl::MetaBase {
  void meta(In self, OptionalDims dims, at::OptionalScalarRef correction, bool keepdim) {
    TORCH_CHECK(self.is_floating_point() || self.is_complex(),
                "std and var only support floating point and complex dtypes");
    if (self.is_complex() || (correction && std::fmod(correction.get().toDouble(), 1) != 0)) {
      throw acl::Unsupported{"aclnnVarCorrection takes neither complex numbers nor a fractional correction"};
    }
    const Tensor& out = maybe_get_output();
    TORCH_CHECK(!out.defined() || c10::canCast(self.scalar_type(), out.scalar_type()), "result type ",
                self.scalar_type(), " can't be cast to the desired output type ", out.scalar_type());
    at::meta::resize_reduction(*this, self, dims, keepdim, (out.defined() ? out : self).scalar_type());
  }
};

template <class Prototype>
void reduce(const acl::Typed<Prototype>& op, In self, OptionalDims dims, bool keepdim, Out out) {
  const Reduction r(self, dims, keepdim);
  launch(op, r.self, r.dims, r.keep, out);
}

template <class Prototype>
void quantify(const acl::Typed<Prototype>& op, In self, OptionalDims dims, bool keepdim, Out out) {
  // Here, unlike elsewhere, an empty list of dimensions means none.
  if (dims && dims->empty()) return assign(out, cast(self, at::kBool));
  into(out, at::kBool, [&](Out result) { reduce(op, self, dims, keepdim, result); });
}

template <class Prototype>
void find_position(const acl::Typed<Prototype>& op, In self, std::optional<int64_t> dim, bool keepdim,
                   Out out) {
  const Tensor numbers = self.scalar_type() == at::kBool ? self.view(at::kByte) : self;
  dim&& self.dim() > 0 ? launch(op, numbers, *dim, keepdim, out)
                       : launch(op, numbers.reshape(-1), 0, false, out.view(IntArrayRef{}));
}

void variance(In self, OptionalDims dims, const std::optional<Scalar>& correction, bool keepdim, Out out) {
  if (self.numel() == 0) return fill_with(out, NAN);
  const Reduction r(self, dims, keepdim);
  into(out, self.scalar_type(), [&](Out result) {
    ACLNN(VarCorrection, r.self, r.dims, correction.value_or(1).toLong(), r.keep, result);
  });
}

void product(In self, int64_t dim, bool keepdim, Out out) {
  const Reduction r(self, dim, keepdim);
  ACLNN(ProdDim, r.self, r.dims[0], r.keep, out.scalar_type(), out);
}

// Compares with a bounded number of test elements at a time, so that memory does not grow with their product.
void is_in(In elements, In tests, bool invert, Out out) {
  const ScalarType dtype = at::result_type(elements, tests);
  const Tensor column = cast(on_device(elements, dtype), dtype).unsqueeze(-1),
               row = cast(on_device(tests, dtype), dtype).reshape(-1);
  Tensor found = full(out.sizes(), false, at::kBool);
  for (const Tensor& some : row.split(std::max<int64_t>((1 << 24) / out.numel(), 1)))
    found.logical_or_(column.eq(some).any(-1));
  assign(out, invert ? found.logical_not_() : found);
}

}  // namespace

NPU_STRUCTURED(sum_dim_IntList, sum_IntList_out)(In self, OptionalDims dims, bool keepdim, OptionalDtype,
                                                 Out out) {
  const Reduction r(self, dims, keepdim);
  ACLNN(ReduceSum, r.self, r.dims, r.keep, out.scalar_type(), out);
}

NPU_KERNEL(nansum)(In self, OptionalDims dims, bool keepdim, OptionalDtype dtype) {
  return self.masked_fill(self.isnan(), 0).sum(dims, keepdim, dtype);
}

NPU_STRUCTURED(mean_dim, mean_out)(In self, OptionalDims dims, bool keepdim, OptionalDtype, Out out) {
  const Reduction r(at::isIntegralType(self.scalar_type(), true) ? cast(self, out.scalar_type()) : self, dims,
                    keepdim);
  ACLNN(Mean, r.self, r.dims, r.keep, out.scalar_type(), out);
}

NPU_STRUCTURED(prod_dim_int, prod_int_out)(In self, int64_t dim, bool keepdim, OptionalDtype, Out out) {
  product(self, dim, keepdim, out);
}

NPU_KERNEL(prod)(In self, OptionalDtype dtype) {
  const Tensor out = empty({}, at::native::get_dtype_from_self(self, dtype, /*promote_integers=*/true));
  product(self.reshape(-1), 0, false, out);
  return out;
}

NPU_STRUCTURED(amax, amax_out)(In self, IntArrayRef dims, bool keepdim, Out out) {
  reduce(acl::op::Amax, self, dims, keepdim, out);
}
NPU_STRUCTURED(amin, amin_out)(In self, IntArrayRef dims, bool keepdim, Out out) {
  reduce(acl::op::Amin, self, dims, keepdim, out);
}

NPU_KERNEL(max)(In self) {
  TORCH_CHECK(self.numel() > 0,
              "max(): Expected reduction dim to be specified for input.numel() == 0. Specify the reduction "
              "dim with the 'dim' argument.");
  return self.amax();
}

NPU_KERNEL(min)(In self) {
  TORCH_CHECK(self.numel() > 0,
              "min(): Expected reduction dim to be specified for input.numel() == 0. Specify the reduction "
              "dim with the 'dim' argument.");
  return self.amin();
}

NPU_STRUCTURED(argmax, argmax_out)(In self, std::optional<int64_t> dim, bool keepdim, Out out) {
  find_position(acl::op::ArgMax, self, dim, keepdim, out);
}
NPU_STRUCTURED(argmin, argmin_out)(In self, std::optional<int64_t> dim, bool keepdim, Out out) {
  find_position(acl::op::ArgMin, self, dim, keepdim, out);
}

// CANN's MaxDim and MinDim take few dtypes.
NPU_STRUCTURED(max_dim, max_dim_max)(In self, int64_t dim, bool keepdim, Out values, Out indices) {
  find_position(acl::op::ArgMax, self, dim, keepdim, indices);
  reduce(acl::op::Amax, self, dim, keepdim, values);
}

NPU_STRUCTURED(min_dim, min_dim_min)(In self, int64_t dim, bool keepdim, Out values, Out indices) {
  find_position(acl::op::ArgMin, self, dim, keepdim, indices);
  reduce(acl::op::Amin, self, dim, keepdim, values);
}

NPU_STRUCTURED(all, all_all_out)(In self, Out out) { quantify(acl::op::All, self, {}, false, out); }
NPU_STRUCTURED(any, any_all_out)(In self, Out out) { quantify(acl::op::Any, self, {}, false, out); }
NPU_STRUCTURED(all_dim, all_out)(In self, int64_t dim, bool keepdim, Out out) {
  quantify(acl::op::All, self, dim, keepdim, out);
}
NPU_STRUCTURED(any_dim, any_out)(In self, int64_t dim, bool keepdim, Out out) {
  quantify(acl::op::Any, self, dim, keepdim, out);
}
NPU_STRUCTURED(all_dims, all_dims_out)(In self, OptionalDims dims, bool keepdim, Out out) {
  quantify(acl::op::All, self, dims, keepdim, out);
}
NPU_STRUCTURED(any_dims, any_dims_out)(In self, OptionalDims dims, bool keepdim, Out out) {
  quantify(acl::op::Any, self, dims, keepdim, out);
}

NPU_STRUCTURED(linalg_vector_norm, linalg_vector_norm_out)(In self, const Scalar& order, OptionalDims dims,
                                                           bool keepdim, OptionalDtype, Out out) {
  if (!supports(acl::op::LinalgVectorNorm, out.scalar_type())) acl::op::LinalgVectorNorm.refuse();
  const Reduction r(self, dims, keepdim);
  ACLNN(LinalgVectorNorm, r.self, order.toDouble(), r.dims, r.keep, out.scalar_type(), out);
}

NPU_STRUCTURED_WITH(Variance, var_correction, var_correction_out)(In self, OptionalDims dims,
                                                                  const std::optional<Scalar>& correction,
                                                                  bool keepdim, Out out) {
  variance(self, dims, correction, keepdim, out);
}

// In float32, since a variance can overflow half precision where its root does not.
NPU_STRUCTURED_WITH(Variance, std_correction, std_correction_out)(In self, OptionalDims dims,
                                                                  const std::optional<Scalar>& correction,
                                                                  bool keepdim, Out out) {
  const ScalarType dtype = c10::promoteTypes(self.scalar_type(), at::kFloat);
  into(out, dtype, [&](Out result) {
    variance(cast(self, dtype), dims, correction, keepdim, result);
    ACLNN(Sqrt, result, result);
  });
}

NPU_KERNEL(var_mean_correction)(In self, OptionalDims dims, const std::optional<Scalar>& correction,
                                bool keepdim) {
  return {at::var(self, dims, correction, keepdim), at::mean(self, dims, keepdim)};
}

NPU_STRUCTURED(cumsum, cumsum_, cumsum_out)(In self, int64_t dim, OptionalDtype, Out out) {
  at::assert_no_partial_overlap(out, self);
  if (self.dim() == 0) return assign(out, self);
  ACLNN(Cumsum, cast(self, out.scalar_type()), dim, out.scalar_type(), out);
}

NPU_STRUCTURED(sort_stable, sort_values_stable)(In self, std::optional<bool> stable, int64_t dim,
                                                bool descending, Out values, Out indices) {
  if (self.dim() > 0) return ACLNN(Sort, self, stable.value_or(false), dim, descending, values, indices);
  assign(values, self);
  fill_with(indices, 0);
}

NPU_STRUCTURED(topk, topk_values)(In self, int64_t k, int64_t dim, bool largest, bool sorted, Out values,
                                  Out indices) {
  if (self.dim() > 0) return ACLNN(Topk, self, k, dim, largest, sorted, values, indices);
  assign(values, self);
  fill_with(indices, 0);
}

NPU_STRUCTURED(isin_Tensor_Tensor, isin_Tensor_Tensor_out)(In elements, In tests, bool /*assume_unique*/,
                                                           bool invert, Out out) {
  is_in(elements, tests, invert, out);
}

NPU_STRUCTURED(isin_Tensor_Scalar, isin_Tensor_Scalar_out)(In elements, const Scalar& test,
                                                           bool /*assume_unique*/, bool invert, Out out) {
  assign(out, invert ? elements.ne(test) : elements.eq(test));
}

NPU_PLAIN(equal)(In self, In other) {
  if (self.device() != other.device()) refuse_mixed_devices(self.device(), other.device());
  return self.sizes() == other.sizes() && (self.numel() == 0 || self.eq(other).all().item<bool>());
}

}  // namespace npu
