// Reductions, scans and ordering.
#include <ATen/WrapDimUtilsMulti.h>

#include "sim/kernels/kernel.h"

using namespace sim;

namespace {

using Reducer = std::function<void(Tensor& out, const Tensor& self, at::IntArrayRef dims)>;

// What Sort and Topk compare. On Atlas training CANN rounds float32 to float16 for their kernels, and says
// nothing.
Tensor as_compared(const In& self, bool on_core = true) {
  const bool rounds = on_core && config().soc.family == kAtlasTraining && self.dtype() == at::kFloat;
  return rounds ? self.as(at::kHalf) : *self;
}

// No dims means all of them.
Shape reduced_dims(const In& self, at::IntArrayRef dims) {
  Shape result;
  const auto mask = dims.empty() ? std::bitset<64>().set() : at::dim_list_to_bitset(dims, self.rank());
  for (int64_t dim = 0; dim < self.rank(); ++dim) {
    if (mask[dim]) result.push_back(dim);
  }
  return result;
}

Shape reduced_shape(const In& self, at::IntArrayRef dims, bool keep) {
  const Shape reduced = reduced_dims(self, dims);
  Shape shape;
  for (int64_t dim = 0; dim < self.rank(); ++dim) {
    const bool goes = std::ranges::count(reduced, dim) > 0;
    if (!goes || keep) shape.push_back(goes ? 1 : self.size(dim));
  }
  return shape;
}

void require_reduced(const In& out, const In& self, at::IntArrayRef dims, bool keep) {
  const Shape shape = reduced_shape(self, dims, keep);
  shape.empty() ? require_single_value(out) : require_shape(out, shape);
}

// `reducer` keeps the reduced dimensions, and gives `dtype`.
Kernel reduce(In self, at::IntArrayRef dims, bool keep, ScalarType dtype, Out out, Reducer reducer) {
  require_reduced(out, self, dims, keep);
  require_castable(dtype, out);
  return Kernel([=, dims = reduced_dims(self, dims), kept = reduced_shape(self, dims, true)] {
           out.write_contiguous(dtype, [&](Tensor& y) {
             Tensor view = y.view(kept);
             reducer(view, *self, dims);
           });
         })
      .with_workspace();
}

void require_elements(const In& self, at::IntArrayRef dims) {
  for (const int64_t dim : reduced_dims(self, dims))
    require(self.size(dim) > 0, "dimension ", dim, " is empty");
}

Kernel extreme(In self, at::IntArrayRef dims, bool keep, Out out, bool greatest) {
  require_elements(self, dims);
  require_dtype(out, self.dtype());
  return reduce(self, dims, keep, self.dtype(), out, [=](Tensor& y, const Tensor& x, at::IntArrayRef over) {
    greatest ? at::amax_out(y, x, over, true) : at::amin_out(y, x, over, true);
  });
}

Kernel position(In self, int64_t dim, bool keep, Out out, bool greatest) {
  require_elements(self, dim);
  return reduce(self, dim, keep, at::kLong, out, [=](Tensor& y, const Tensor& x, at::IntArrayRef) {
    greatest ? at::argmax_out(y, x, dim, true) : at::argmin_out(y, x, dim, true);
  });
}

void store_both(const Out& first, const Out& second, const std::tuple<Tensor, Tensor>& results) {
  first.store(std::get<0>(results));
  second.store(std::get<1>(results));
}

Kernel running(std::tuple<Tensor, Tensor> (*extremes)(const Tensor&, int64_t), In self, int64_t dim,
               Out values, Out indices) {
  wrap_dim(dim, self);
  for (const In& result : {values, indices}) require_shape(result, self.shape());
  return [=] { store_both(values, indices, extremes(*self, dim)); };
}

Kernel both(Kernel first, Kernel second) {
  return Kernel([=] {
           first.run();
           second.run();
         })
      .with_workspace();
}

}  // namespace

SIM_KERNEL(ReduceSum, In self, IntArray dims, bool keep, ScalarType dtype, Out out) {
  return reduce(self, dims, keep, dtype, out, [=](Tensor& y, const Tensor& x, at::IntArrayRef over) {
    at::sum_out(y, x, over, true, dtype);
  });
}

SIM_KERNEL(Mean, In self, IntArray dims, bool keep, ScalarType dtype, Out out) {
  return reduce(self, dims, keep, dtype, out, [=](Tensor& y, const Tensor& x, at::IntArrayRef over) {
    if (floating(dtype) == dtype) return void(at::mean_out(y, x, over, true, dtype));
    y.copy_(at::mean(x, over, true, at::kDouble));
  });
}

SIM_KERNEL(ProdDim, In self, int64_t dim, bool keep, ScalarType dtype, Out out) {
  return reduce(self, dim, keep, dtype, out,
                [=](Tensor& y, const Tensor& x, at::IntArrayRef) { at::prod_out(y, x, dim, true, dtype); });
}

SIM_KERNEL(All, In self, IntArray dims, bool keep, Out out) {
  return reduce(self, dims, keep, at::kBool, out,
                [](Tensor& y, const Tensor& x, at::IntArrayRef over) { at::all_out(y, x, over, true); });
}

SIM_KERNEL(Any, In self, IntArray dims, bool keep, Out out) {
  return reduce(self, dims, keep, at::kBool, out,
                [](Tensor& y, const Tensor& x, at::IntArrayRef over) { at::any_out(y, x, over, true); });
}

SIM_KERNEL(LinalgVectorNorm, In self, Scalar order, IntArray dims, bool keep, ScalarType dtype, Out out) {
  require_dtype(out, dtype);
  return reduce(self, dims, keep, dtype, out, [=](Tensor& y, const Tensor& x, at::IntArrayRef over) {
    at::linalg_vector_norm_out(y, x.to(dtype), order, over, true);
  });
}

SIM_KERNEL(VarCorrection, In self, OptionalIntArray dims, int64_t correction, bool keep, Out out) {
  const Shape given = dims.value_or(Shape());
  return reduce(self, given, keep, self.dtype(), out, [=](Tensor& y, const Tensor& x, at::IntArrayRef over) {
    // Without degrees of freedom ATen would warn, and a device cannot.
    if (x.numel() > correction * y.numel()) return void(at::var_out(y, x, over, Scalar(correction), true));
    y.copy_((x - x.mean(over, true)).square().sum(over, true) / 0.0);
  });
}

SIM_KERNEL(Amax, In self, IntArray dims, bool keep, Out out) { return extreme(self, dims, keep, out, true); }

SIM_KERNEL(Amin, In self, IntArray dims, bool keep, Out out) { return extreme(self, dims, keep, out, false); }

SIM_KERNEL(ArgMax, In self, int64_t dim, bool keep, Out out) { return position(self, dim, keep, out, true); }

SIM_KERNEL(ArgMin, In self, int64_t dim, bool keep, Out out) { return position(self, dim, keep, out, false); }

SIM_KERNEL(Cumsum, In self, int64_t dim, ScalarType dtype, Out out) {
  require_shape(out, self.shape());
  require_dtype(out, dtype);
  wrap_dim(dim, self);
  return [=] { out.write(dtype, [&](Tensor& y) { at::cumsum_out(y, *self, dim, dtype); }); };
}

SIM_KERNEL(Cumprod, In self, Scalar dim, ScalarType dtype, Out out) {
  require_shape(out, self.shape());
  require_dtype(out, dtype);
  return [=, along = wrap_dim(dim.toLong(), self)] { out.store(at::cumprod(*self, along, dtype)); };
}

SIM_KERNEL(Cummax, In self, int64_t dim, Out values, Out indices) {
  return running(at::cummax, self, dim, values, indices);
}

SIM_KERNEL(Cummin, In self, int64_t dim, Out values, Out indices) {
  return running(at::cummin, self, dim, values, indices);
}

SIM_KERNEL(Kthvalue, In self, int64_t k, int64_t dim, bool keep, Out values, Out indices) {
  require(k >= 0 && k <= self.size(wrap_dim(dim, self)), "k is out of range");
  for (const In& result : {values, indices}) require_reduced(result, self, dim, keep);
  return Kernel([=] { store_both(values, indices, at::kthvalue(*self, k, dim, keep)); }).with_workspace();
}

SIM_KERNEL(Sort, In self, bool stable, int64_t dim, bool descending, Out values, Out indices) {
  require_shape(values, self.shape());
  require_shape(indices, self.shape());
  wrap_dim(dim, self);
  return Kernel([=] { store_both(values, indices, at::sort(as_compared(self), stable, dim, descending)); })
      .with_workspace();
}

SIM_KERNEL(Topk, In self, int64_t k, int64_t dim, bool largest, bool sorted, Out values, Out indices) {
  dim = wrap_dim(dim, self);
  require(k >= 0 && k <= self.size(dim), "k is out of range");
  Shape shape = self.dims();
  if (!shape.empty()) shape[dim] = k;
  require_shape(values, shape);
  require_shape(indices, shape);
  const bool on_core = self.numel() <= 32768 || k >= 8;
  return Kernel([=] {
           store_both(values, indices, at::topk(as_compared(self, on_core), k, dim, largest, sorted));
         })
      .with_workspace();
}

SIM_KERNEL(Max, In self, Out out) { return extreme(self, {}, false, out, true); }

SIM_KERNEL(Min, In self, Out out) { return extreme(self, {}, false, out, false); }

SIM_KERNEL(MaxDim, In self, int64_t dim, bool keep, Out out, Out indices) {
  require_elements(self, dim);
  for (const In& result : {out, indices}) require_reduced(result, self, dim, keep);
  return Kernel([=] { store_both(out, indices, at::max(*self, dim, keep)); }).with_workspace();
}

SIM_KERNEL(MinDim, In self, int64_t dim, bool keep, Out out, Out indices) {
  require_elements(self, dim);
  for (const In& result : {out, indices}) require_reduced(result, self, dim, keep);
  return Kernel([=] { store_both(out, indices, at::min(*self, dim, keep)); }).with_workspace();
}

SIM_KERNEL(Aminmax, In self, IntArray dims, bool keep, Out least, Out greatest) {
  return both(extreme(self, dims, keep, least, false), extreme(self, dims, keep, greatest, true));
}

SIM_KERNEL(Prod, In self, ScalarType dtype, Out out) {
  require_single_value(out);
  require_dtype(out, dtype);
  return Kernel([=] { out.store(at::prod(*self, dtype)); }).with_workspace();
}

SIM_KERNEL(Norm, In self, Scalar order, IntArray dims, bool keep, Out out) {
  return plan_LinalgVectorNorm(self, order, dims, keep, out.dtype(), out);
}

SIM_KERNEL(LogSumExp, In self, IntArray dims, bool keep, Out out) {
  return reduce(self, dims, keep, out.dtype(), out, [](Tensor& y, const Tensor& x, at::IntArrayRef over) {
    y.copy_(at::logsumexp(x.to(at::kFloat), over, true));
  });
}

SIM_KERNEL(Std, In self, OptionalIntArray dims, int64_t correction, bool keep, Out out) {
  return both(plan_VarCorrection(self, dims, correction, keep, out), [=] { (*out).sqrt_(); });
}

SIM_KERNEL(VarMean, In self, OptionalIntArray dims, int64_t correction, bool keep, Out variance, Out mean) {
  return both(plan_VarCorrection(self, dims, correction, keep, variance),
              plan_Mean(self, dims.value_or(Shape()), keep, self.dtype(), mean));
}

SIM_KERNEL(StdMeanCorrection, In self, OptionalIntArray dims, int64_t correction, bool keep, Out deviation,
           Out mean) {
  return both(plan_VarMean(self, std::move(dims), correction, keep, deviation, mean),
              [=] { (*deviation).sqrt_(); });
}
