// The operators over lists of tensors that optimizers and gradient clipping are made of.
//
// A call that CANN's kernels do not take goes to ATen's loop over its tensors, which also reports bad
// arguments. So do the operators that are not in the table below.
#include "ops/lists.h"

namespace npu {
namespace {

// Where a functional form wants its results; null for a form that works in place.
using NewList = std::vector<Tensor>*;

TensorList outputs_for(NewList made, TensorList self) {
  if (made == nullptr) return self;
  made->reserve(self.size());
  for (In tensor : self) made->push_back(empty_as(tensor));
  return *made;
}

template <class Prototype, class... Rest>
bool try_lists(const acl::Typed<Prototype>& op, NewList made, TensorList self, const Rest&... rest) {
  if (!takes_lists(op, self, rest...)) return false;
  launch_lists(op, self.size(), self, rest..., outputs_for(made, self));
  return true;
}

// Optimizers pass a value for each tensor, and nearly always the same one.
bool is_one_value(ScalarList values, TensorList list) {
  return !list.empty() && detail::goes_with(list, values) &&
         std::ranges::all_of(values,
                             [&](const Scalar& value) { return value.toDouble() == values[0].toDouble(); });
}

// The recipes. Each `run` takes an ATen operator's arguments, and returns false if CANN does not.

// CANN's operator has the same arguments and then its outputs, with perhaps a rounding mode in between.
template <const auto& op, Rounding... mode>
struct Direct {
  static bool run(NewList made, const auto&... arguments) {
    return try_lists(op, made, arguments..., mode...);
  }
};

// A number for each tensor: `one` serves if they are all the same, and else `each`, where CANN has that.
template <const auto& one, const auto&... each>
struct PerTensor {
  static bool run(NewList made, TensorList self, ScalarList values) {
    return is_one_value(values, self) ? try_lists(one, made, self, values[0])
                                      : (try_lists(each, made, self, values) || ...);
  }
  static bool run(NewList made, TensorList self, TensorList a, ScalarList values) {
    return is_one_value(values, self) && try_lists(one, made, self, a, values[0]);
  }
  static bool run(NewList made, TensorList self, TensorList a, TensorList b, ScalarList values) {
    return is_one_value(values, self) && try_lists(one, made, self, a, b, values[0]);
  }
};

// Unscaling multiplies by a number on the device, whatever the tensors' dtype. Its flag is left unread.
struct TimesTensor {
  static bool run(NewList, TensorList self, In factor) {
    const auto& op = acl::op::ForeachNonFiniteCheckAndUnscale;
    const bool plain = factor.dim() == 0 && factor.is_floating_point() && factor.itemsize() <= sizeof(float);
    if (!plain || !takes_lists(op, self) || factor.device() != self[0].device()) return false;
    launch_lists(op, self.size(), self, empty({}, at::kFloat), cast(factor, at::kFloat));
    return true;
  }
};

struct Zeros {
  static bool run(NewList, TensorList self) {
    if (!takes_lists(acl::op::ForeachZeroInplace, self)) return false;
    launch_lists(acl::op::ForeachZeroInplace, self.size(), self);
    return true;
  }
};

struct Copies {
  static bool run(NewList, TensorList self, TensorList sources, bool /*non_blocking*/) {
    if (!takes_lists(acl::op::ForeachCopy, self, sources)) return false;
    launch_lists(acl::op::ForeachCopy, self.size(), sources, self);
    return true;
  }
};

struct Norms {
  static bool run(NewList made, TensorList self, const Scalar& order, std::optional<ScalarType> dtype) {
    const auto& op = acl::op::ForeachNorm;
    if (dtype || !takes_lists(op, self, order) || !(order.equal(1) || order.equal(2))) return false;
    made->reserve(self.size());
    for (In tensor : self) made->push_back(empty({}, tensor.scalar_type()));
    launch_lists(op, self.size(), self, order, SingleValues{*made});
    return true;
  }
};

template <class Op, class Recipe, class Schema = typename Op::schema>
struct ListKernel;
template <class Op, class Recipe, class R, class... A>
struct ListKernel<Op, Recipe, R(A...)> {
  static R run(A... arguments) {
    if constexpr (std::is_void_v<R>) {
      if (Recipe::run(nullptr, arguments...)) return;
    } else {
      if (R made; Recipe::run(&made, arguments...)) return made;
    }
    // The loop is what ATen registers for the CPU, and it works on any device.
    return Op::redispatch(c10::DispatchKeySet(c10::DispatchKey::CPU), arguments...);
  }

  static bool add() { return detail::add_kernel({Op::name, Op::overload_name, /*mixes_devices=*/true}, run); }
};

}  // namespace

#define ONE_FORM(op, ...) \
  [[maybe_unused]] static const bool op##_registered = ListKernel<at::_ops::op, __VA_ARGS__>::add();
#define BOTH_FORMS(name, overload, ...)            \
  ONE_FORM(_foreach_##name##overload, __VA_ARGS__) \
  ONE_FORM(_foreach_##name##_##overload, __VA_ARGS__)
#define UNARY(name, Name, ...) BOTH_FORMS(name, , Direct<acl::op::Foreach##Name __VA_OPT__(, ) __VA_ARGS__>)
#define WITH_NUMBERS(name, Name, ...)                       \
  BOTH_FORMS(name, _Scalar, Direct<acl::op::Foreach##Name>) \
  BOTH_FORMS(name, _ScalarList, PerTensor<acl::op::Foreach##Name __VA_OPT__(, ) __VA_ARGS__>)
#define BINARY(name, Name, List)                                         \
  WITH_NUMBERS(name, Name##ScalarV2, acl::op::Foreach##Name##ScalarList) \
  BOTH_FORMS(name, _List, Direct<acl::op::Foreach##Name##List>)

UNARY(abs, Abs)
UNARY(acos, Acos)
UNARY(asin, Asin)
UNARY(atan, Atan)
UNARY(cos, Cos)
UNARY(cosh, Cosh)
UNARY(erf, Erf)
UNARY(erfc, Erfc)
UNARY(exp, Exp)
UNARY(expm1, Expm1)
UNARY(log, Log)
UNARY(log10, Log10)
UNARY(log1p, Log1p)
UNARY(log2, Log2)
UNARY(neg, Neg)
UNARY(reciprocal, Reciprocal)
UNARY(sigmoid, Sigmoid)
UNARY(sign, Sign)
UNARY(sin, Sin)
UNARY(sinh, Sinh)
UNARY(sqrt, Sqrt)
UNARY(tan, Tan)
UNARY(tanh, Tanh)
UNARY(round, RoundOffNumberV2, Rounding::kHalfToEven)
UNARY(floor, RoundOffNumberV2, Rounding::kDownward)
UNARY(ceil, RoundOffNumberV2, Rounding::kUpward)
UNARY(trunc, RoundOffNumberV2, Rounding::kTowardZero)
UNARY(frac, RoundOffNumberV2, Rounding::kFraction)

BINARY(add, Add, ListV2)
BINARY(sub, Sub, ListV2)
BINARY(mul, Mul, List)
BINARY(div, Div, List)
BINARY(pow, Pow, List)
BINARY(maximum, Maximum, List)
BINARY(minimum, Minimum, List)
BINARY(clamp_min, Maximum, List)
BINARY(clamp_max, Minimum, List)

WITH_NUMBERS(addcmul, AddcmulScalarV2)
WITH_NUMBERS(addcdiv, AddcdivScalarV2)
WITH_NUMBERS(lerp, LerpScalar)
BOTH_FORMS(lerp, _List, Direct<acl::op::ForeachLerpList>)

ONE_FORM(_foreach_mul__Tensor, TimesTensor)
ONE_FORM(_foreach_zero_, Zeros)
ONE_FORM(_foreach_copy_, Copies)
ONE_FORM(_foreach_norm_Scalar, Norms)

#undef BINARY
#undef WITH_NUMBERS
#undef UNARY
#undef BOTH_FORMS
#undef ONE_FORM

}  // namespace npu
