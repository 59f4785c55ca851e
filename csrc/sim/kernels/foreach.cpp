// The operators over lists of tensors. A list may be its own output.
#include "sim/kernels/pointwise.h"
#include "sim/kernels/uses.h"

using namespace sim;

namespace {

// Writes one output from the tensors at the same place in the input lists.
using Step = std::function<void(Tensor& out, at::TensorList inputs, size_t place)>;

// A kernel's tables have room for 256 tensors. Some pages allow only 50, and most do on the Ascend 950.
constexpr size_t kLongList = 256, kShortList = 50;

size_t usual_length() { return config().soc.family == k950 ? kShortList : kLongList; }

void require_lists(const std::vector<InList>& lists, const OutList& out, size_t longest) {
  require(!out.empty() && out.size() <= longest, "a list must have from 1 to ", longest, " tensors");
  for (const InList& list : lists) {
    require(list.size() == out.size(), "the lists differ in length");
    for (size_t i = 0; i < list.size(); ++i) {
      require_shape(list[i], lists[0][i].shape());
      require_dtype(list[i], out[0].dtype());
      require_dtype(out[i], out[0].dtype());
    }
  }
}

Kernel each(std::vector<InList> lists, OutList out, Step step, size_t longest = usual_length()) {
  require_lists(lists, out, longest);
  for (size_t i = 0; i < out.size(); ++i) require_shape(out[i], lists[0][i].shape());
  return [=] {
    for (size_t i = 0; i < out.size(); ++i) {
      c10::SmallVector<Tensor, 3> inputs;
      for (const InList& list : lists) inputs.push_back(*list[i]);
      Tensor target = *out[i];
      step(target, inputs, i);
    }
  };
}

// Unlike other operators, these take only a scalar whose own dtype suits the tensors.
Scalar suited(const TypedScalar& scalar, const InList& list) {
  if (list.empty()) return scalar.value;
  const ScalarType dtype = list[0].dtype(), own = scalar.dtype;
  const bool single = own == at::kFloat && (dtype != at::kHalf || config().soc.family == k950);
  require(at::isFloatingType(dtype) ? own == at::kDouble || single || (own == at::kHalf && dtype == own)
                                    : own == at::kInt || own == at::kLong,
          "a scalar of dtype ", own, " does not go with tensors of dtype ", dtype);
  return scalar.value;
}

using Scaled = Tensor& (*)(Tensor&, Input, Input, const Scalar&);
using Ternary = Tensor& (*)(Tensor&, Input, Input, Input, const Scalar&);

Tensor& add_out(Tensor& y, Input a, Input b) { return at::add_out(y, a, b); }
Tensor& sub_out(Tensor& y, Input a, Input b) { return at::sub_out(y, a, b); }
Tensor& power_out(Tensor& y, Input a, Input b) { return at::pow_out(y, a, b.item()); }

Kernel unary(Unary function, InList x, OutList out) {
  return each({x}, out, [=](Tensor& y, at::TensorList in, size_t) { function(y, in[0]); });
}

Kernel binary(Binary function, InList a, InList b, OutList out) {
  return each({a, b}, out, [=](Tensor& y, at::TensorList in, size_t) { function(y, in[0], in[1]); });
}

Kernel scaled(Scaled function, InList a, InList b, Scalar factor, OutList out) {
  return each({a, b}, out, [=](Tensor& y, at::TensorList in, size_t) { function(y, in[0], in[1], factor); });
}

Kernel with_scalars(Binary function, InList x, Scalars scalars, OutList out,
                    size_t longest = usual_length()) {
  require(scalars.size() == x.size(), "there must be a scalar for each tensor");
  const auto step = [=](Tensor& y, at::TensorList in, size_t i) { function(y, in[0], number(scalars[i])); };
  return each({x}, out, step, longest);
}

Kernel with_scalar(Binary function, InList x, TypedScalar scalar, OutList out,
                   size_t longest = usual_length()) {
  return with_scalars(function, x, Scalars(x.size(), suited(scalar, x)), out, longest);
}

Kernel ternary(Ternary function, std::vector<InList> lists, TypedScalar scalar, OutList out) {
  return each(lists, out, [=, value = suited(scalar, lists[0])](Tensor& y, at::TensorList in, size_t) {
    function(y, in[0], in[1], in[2], value);
  });
}

Kernel ternary(Ternary function, std::vector<InList> lists, In scalars, OutList out) {
  require(scalars.numel() == std::ssize(out), "there must be a scalar for each tensor");
  if (!out.empty()) require_dtype(scalars, out[0].dtype());
  return each(lists, out, [=](Tensor& y, at::TensorList in, size_t i) {
    function(y, in[0], in[1], in[2], (*scalars).reshape(-1)[i].item());
  });
}

}  // namespace

#define SIM_FOREACH_UNARY(Name, function) \
  SIM_KERNEL(Name, InList x, OutList out) { return unary(function, x, out); }
#define SIM_FOREACH_BINARY(Name, function) \
  SIM_KERNEL(Name, InList a, InList b, OutList out) { return binary(function, a, b, out); }
#define SIM_FOREACH_SCALAR(Name, function, ...)                         \
  SIM_KERNEL(Name, InList x, TypedScalar s, OutList out) {              \
    return with_scalar(function, x, s, out __VA_OPT__(, ) __VA_ARGS__); \
  }
#define SIM_FOREACH_SCALARS(Name, function, ...)                         \
  SIM_KERNEL(Name, InList x, Scalars s, OutList out) {                   \
    return with_scalars(function, x, s, out __VA_OPT__(, ) __VA_ARGS__); \
  }
#define SIM_FOREACH_TERNARY(Name, function, Factor)                       \
  SIM_KERNEL(Name, InList a, InList b, InList c, Factor s, OutList out) { \
    return ternary(function, {a, b, c}, s, out);                          \
  }

SIM_FOREACH_UNARY(ForeachAbs, at::abs_out)
SIM_FOREACH_UNARY(ForeachAcos, at::acos_out)
SIM_FOREACH_UNARY(ForeachAsin, at::asin_out)
SIM_FOREACH_UNARY(ForeachAtan, at::atan_out)
SIM_FOREACH_UNARY(ForeachCos, at::cos_out)
SIM_FOREACH_UNARY(ForeachCosh, at::cosh_out)
SIM_FOREACH_UNARY(ForeachErf, at::erf_out)
SIM_FOREACH_UNARY(ForeachErfc, at::erfc_out)
SIM_FOREACH_UNARY(ForeachExp, at::exp_out)
SIM_FOREACH_UNARY(ForeachExpm1, at::expm1_out)
SIM_FOREACH_UNARY(ForeachLog, at::log_out)
SIM_FOREACH_UNARY(ForeachLog10, at::log10_out)
SIM_FOREACH_UNARY(ForeachLog1p, at::log1p_out)
SIM_FOREACH_UNARY(ForeachLog2, at::log2_out)
SIM_FOREACH_UNARY(ForeachNeg, at::neg_out)
SIM_FOREACH_UNARY(ForeachReciprocal, at::reciprocal_out)
SIM_FOREACH_UNARY(ForeachSigmoid, at::sigmoid_out)
SIM_FOREACH_UNARY(ForeachSign, at::sign_out)
SIM_FOREACH_UNARY(ForeachSin, at::sin_out)
SIM_FOREACH_UNARY(ForeachSinh, at::sinh_out)
SIM_FOREACH_UNARY(ForeachSqrt, at::sqrt_out)
SIM_FOREACH_UNARY(ForeachTan, at::tan_out)
SIM_FOREACH_UNARY(ForeachTanh, at::tanh_out)
SIM_FOREACH_BINARY(ForeachMulList, at::mul_out)
SIM_FOREACH_BINARY(ForeachDivList, at::div_out)
SIM_FOREACH_BINARY(ForeachMaximumList, at::maximum_out)
SIM_FOREACH_BINARY(ForeachMinimumList, at::minimum_out)
SIM_FOREACH_BINARY(ForeachPowList, at::pow_out)
SIM_FOREACH_SCALAR(ForeachAddScalarV2, add_out)
SIM_FOREACH_SCALAR(ForeachSubScalarV2, sub_out)
SIM_FOREACH_SCALAR(ForeachMulScalarV2, at::mul_out, kShortList)
SIM_FOREACH_SCALAR(ForeachDivScalarV2, at::div_out)
SIM_FOREACH_SCALAR(ForeachPowScalarV2, power_out)
SIM_FOREACH_SCALAR(ForeachMaximumScalarV2, at::maximum_out)
SIM_FOREACH_SCALAR(ForeachMinimumScalarV2, at::minimum_out)
SIM_FOREACH_SCALARS(ForeachAddScalarList, add_out)
SIM_FOREACH_SCALARS(ForeachSubScalarList, sub_out)
SIM_FOREACH_SCALARS(ForeachMulScalarList, at::mul_out)
SIM_FOREACH_SCALARS(ForeachDivScalarList, at::div_out, kShortList)
SIM_FOREACH_SCALARS(ForeachPowScalarList, power_out)
SIM_FOREACH_SCALARS(ForeachMaximumScalarList, at::maximum_out)
SIM_FOREACH_SCALARS(ForeachMinimumScalarList, at::minimum_out)
SIM_FOREACH_TERNARY(ForeachAddcmulScalarV2, at::addcmul_out, TypedScalar)
SIM_FOREACH_TERNARY(ForeachAddcdivScalarV2, at::addcdiv_out, TypedScalar)
SIM_FOREACH_TERNARY(ForeachAddcmulScalarList, at::addcmul_out, In)
SIM_FOREACH_TERNARY(ForeachAddcdivScalarList, at::addcdiv_out, In)

SIM_KERNEL(ForeachAddListV2, InList a, InList b, TypedScalar alpha, OutList out) {
  return scaled(at::add_out, a, b, suited(alpha, a), out);
}

SIM_KERNEL(ForeachSubListV2, InList a, InList b, TypedScalar alpha, OutList out) {
  return scaled(at::sub_out, a, b, suited(alpha, a), out);
}

SIM_KERNEL(ForeachLerpScalar, InList a, InList b, TypedScalar weight, OutList out) {
  require(weight.dtype == at::kFloat || weight.dtype == at::kDouble, "weight must be float32 or float64");
  return scaled(at::lerp_out, a, b, weight.value, out);
}

SIM_KERNEL(ForeachLerpList, InList a, InList b, InList weights, OutList out) {
  return each({a, b, weights}, out,
              [](Tensor& y, at::TensorList in, size_t) { at::lerp_out(y, in[0], in[1], in[2]); });
}

SIM_KERNEL(ForeachPowScalarAndTensor, TypedScalar base, InList x, OutList out) {
  return each({x}, out, [value = suited(base, x)](Tensor& y, at::TensorList in, size_t) {
    at::pow_out(y, value, in[0]);
  });
}

// Mode 7, the fractional part, is in CANN's kernel but not on its page.
SIM_KERNEL(ForeachRoundOffNumberV2, InList x, TypedScalar mode, OutList out) {
  static const std::map<int64_t, Unary> kModes{
      {1, at::round_out}, {2, at::floor_out}, {3, at::ceil_out}, {5, at::trunc_out}, {7, at::frac_out}};
  require(mode.dtype == at::kChar || mode.dtype == at::kLong, "roundMode must be int8 or int64");
  const auto found = kModes.find(mode.value.toLong());
  require(found != kModes.end(), "the software device has no roundMode ", mode.value.toLong());
  return unary(found->second, x, out);
}

SIM_KERNEL(ForeachCopy, InList x, OutList out) {
  use_as(Use::kCopy, x);
  require(!out.empty() && x.size() == out.size() && out.size() <= usual_length(),
          "the lists' lengths are wrong");
  const ScalarType from = x[0].dtype(), to = out[0].dtype();
  require(from == to || (from == at::kFloat && at::isReducedFloatingType(to)) ||
              (to == at::kFloat && at::isReducedFloatingType(from)),
          "there is no kernel from ", from, " to ", to);
  for (size_t i = 0; i < x.size(); ++i) {
    require_dtype(x[i], from);
    require_dtype(out[i], to);
    require_shape(out[i], x[i].shape());
  }
  return [=] {
    for (size_t i = 0; i < x.size(); ++i) out[i].store(*x[i]);
  };
}

SIM_KERNEL(ForeachZeroInplace, OutList x) {
  return each({InList(x.begin(), x.end())}, x, [](Tensor& y, at::TensorList, size_t) { y.zero_(); });
}

SIM_KERNEL(ForeachNorm, InList x, Scalar order, OutList out) {
  require_lists({x}, out, kLongList);
  for (const In& norm : out) require_single_value(norm);
  // A card takes any other order for 2.
  const double p = order.toDouble();
  require(p == 1 || p == 2 || (p == INFINITY && config().soc.family == k950), "there is no kernel for order ",
          p);
  return Kernel([=] {
           for (size_t i = 0; i < x.size(); ++i) out[i].store(at::linalg_vector_norm(*x[i], p));
         })
      .with_workspace();
}

SIM_KERNEL(ForeachNonFiniteCheckAndUnscale, OutList grads, Out found, In inverse_scale) {
  use_as(Use::kUpdate, grads);
  require_lists({InList(grads.begin(), grads.end())}, grads, kLongList);
  require_single_value(found);
  require_single_value(inverse_scale);
  return [=] {
    for (const Out& grad : grads) {
      if (!(*grad).isfinite().all().item<bool>()) (*found).fill_(1);
      (*grad).mul_((*inverse_scale).item());
    }
  };
}
