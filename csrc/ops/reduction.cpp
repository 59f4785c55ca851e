// Reductions and scans.
#include <ATen/native/ReduceOpsUtils.h>

#include "ops/structured.h"

namespace npu {
namespace {

using OptionalDims = at::OptionalIntArrayRef;
using OptionalDtype = std::optional<ScalarType>;

// Calls `run(self, dims, keep, out)` as CANN takes a reduction: with 1 to 8 dimensions, and every reduced one
// named.
void reduction(In self, OptionalDims given, bool keepdim, Out out,
               c10::function_ref<void(In, IntArrayRef, bool, Out)> run) {
  if (self.dim() == 0) return run(self.view({1}), 0, false, out);
  at::DimVector dims = at::native::make_dim_vector(given, self.dim());
  at::maybe_wrap_dims(dims, self.dim());
  if (self.dim() <= static_cast<int64_t>(acl::kMaxRank)) return run(self, dims, keepdim, out);
  std::ranges::sort(dims);
  at::DimVector last(dims.size());
  std::iota(last.begin(), last.end(), self.dim() - dims.size());
  const Tensor result = empty(out.numel(), out.scalar_type());
  run(self.movedim(dims, last).reshape({out.numel(), self.numel() / out.numel()}), 1, false, result);
  assign(out, result.view(out.sizes()));
}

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

template <class Prototype, class... Dtype>
void reduce(const acl::Typed<Prototype>& op, In self, OptionalDims dims, bool keepdim, Out out,
            Dtype... dtype) {
  reduction(self, dims, keepdim, out,
            [&](In x, IntArrayRef over, bool keep, Out y) { launch(op, x, over, keep, dtype..., y); });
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
  if (!dim) return launch(op, numbers.reshape(-1), 0, false, out.view(IntArrayRef{}));
  reduction(numbers, *dim, keepdim, out,
            [&](In x, IntArrayRef over, bool keep, Out y) { launch(op, x, over[0], keep, y); });
}

void variance(In self, OptionalDims dims, const std::optional<Scalar>& correction, bool keepdim, Out out) {
  if (self.numel() == 0) return fill_with(out, NAN);
  reduction(self, dims, keepdim, out, [&](In x, IntArrayRef over, bool keep, Out y) {
    into(y, x.scalar_type(),
         [&](Out result) { ACLNN(VarCorrection, x, over, correction.value_or(1).toLong(), keep, result); });
  });
}

void product(In self, int64_t dim, bool keepdim, Out out) {
  reduction(self, dim, keepdim, out, [](In x, IntArrayRef over, bool keep, Out y) {
    ACLNN(ProdDim, x, over[0], keep, y.scalar_type(), y);
  });
}

template <class Prototype>
void running_extreme(const acl::Typed<Prototype>& op, const char* name, In self, Out values, Out indices,
                     int64_t dim) {
  const DeviceScope scope(self.device().index());
  try {
    launch(op, self, dim, values, indices);
  } catch (const acl::Unsupported& unsupported) {
    run_without_kernel(name, "", unsupported.reason, box(self, values, indices, dim), {});
  }
}

}  // namespace

NPU_STRUCTURED(sum_dim_IntList, sum_IntList_out)(In self, OptionalDims dims, bool keepdim, OptionalDtype,
                                                 Out out) {
  reduce(acl::op::ReduceSum, self, dims, keepdim, out, out.scalar_type());
}

NPU_STRUCTURED(mean_dim, mean_out)(In self, OptionalDims dims, bool keepdim, OptionalDtype, Out out) {
  const Tensor real = at::isIntegralType(self.scalar_type(), true) ? cast(self, out.scalar_type()) : self;
  reduce(acl::op::Mean, real, dims, keepdim, out, out.scalar_type());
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

NPU_STRUCTURED(aminmax, aminmax_out)(In self, std::optional<int64_t> dim, bool keepdim, Out least,
                                     Out greatest) {
  const OptionalDims dims = dim ? OptionalDims(*dim) : std::nullopt;
  reduce(acl::op::Amin, self, dims, keepdim, least);
  reduce(acl::op::Amax, self, dims, keepdim, greatest);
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
  reduction(self, dims, keepdim, out, [&](In x, IntArrayRef over, bool keep, Out y) {
    ACLNN(LinalgVectorNorm, x, order.toDouble(), over, keep, y.scalar_type(), y);
  });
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

NPU_STRUCTURED(cumprod, cumprod_, cumprod_out)(In self, int64_t dim, OptionalDtype, Out out) {
  at::assert_no_partial_overlap(out, self);
  if (self.dim() == 0) return assign(out, self);
  ACLNN(Cumprod, cast(self, out.scalar_type()), dim, out.scalar_type(), out);
}

// Torch has made the results by now, and dealt with tensors without dimensions or elements.
NPU_PLAIN(_cummax_helper)(In self, Tensor& values, Tensor& indices, int64_t dim) {
  running_extreme(acl::op::Cummax, "aten::_cummax_helper", self, values, indices, dim);
}

NPU_PLAIN(_cummin_helper)(In self, Tensor& values, Tensor& indices, int64_t dim) {
  running_extreme(acl::op::Cummin, "aten::_cummin_helper", self, values, indices, dim);
}

NPU_PLAIN(equal)(In self, In other) {
  if (self.device() != other.device()) refuse_mixed_devices(self.device(), other.device());
  return self.sizes() == other.sizes() && (self.numel() == 0 || self.eq(other).all().item<bool>());
}

}  // namespace npu
