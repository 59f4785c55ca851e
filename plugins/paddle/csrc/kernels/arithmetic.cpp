// Element by element, between tensors.
#include "kernel.h"

namespace plugin {
namespace {

template <auto& Op, int... rest>
void binary(const char* name, acl::Dtypes dtypes) {
  kernel(name, dtypes, [](In x, In y, Out out) {
    const Array a = cast(x, out.dtype()), b = cast(y, a.dtype);
    // In place, an operand may be another view of the result.
    if (out.has_memory()) return out = apply(Op, a, b, rest...);
    into(out.array(), Op, a, b, rest...);
  });
}

template <auto& Op>
void predicate(const char* name) {
  kernel(name, reals(Op), [](In x, In y, Out out) { out.replace(apply_to(ACL_BOOL, Op, x, y)); });
}

// Gives an operand the sum of its share of the gradient.
void give(Out out, In share) { out = sum_to(share, out.shape()); }

void check_alignment(In x, In y, int axis) {
  if (axis != -1 && axis != std::abs(x.rank() - y.rank()))
    throw acl::Unsupported{"operands are broadcast only with their last axes aligned"};
}

// Of a maximum or a minimum. Operands that tie take half each.
void choice_gradients(In takes_x, In x, In y, In g, Out dx, Out dy) {
  const Array zero = full({}, g.dtype, 0), ties = equal(x, y), half = g * 0.5;
  if (dx) give(dx, select(ties, half, select(takes_x, g, zero)));
  if (dy) give(dy, select(ties, half, select(takes_x, zero, g)));
}

}  // namespace

void offer_arithmetic() {
  const acl::Dtypes any = floats(op::Mul);
  binary<op::Add, 1>("add", numbers(op::Add));
  kernel("add_grad", any, [](In x, In y, In g, int axis, Out dx, Out dy) {
    check_alignment(x, y, axis);
    if (dy) give(dy, g);
    if (dx) give(dx, g);
  });
  binary<op::Sub, 1>("subtract", numbers(op::Sub));
  kernel("subtract_grad", any, [](In x, In y, In g, int axis, Out dx, Out dy) {
    check_alignment(x, y, axis);
    if (dy) dy = -sum_to(g, dy.shape());
    if (dx) give(dx, g);
  });
  binary<op::Mul>("multiply", reals(op::Mul));
  kernel("multiply_grad", any, [](In x, In y, In g, int axis, Out dx, Out dy) {
    check_alignment(x, y, axis);
    if (dy) give(dy, g * cast(x, g.dtype));
    if (dx) give(dx, g * cast(y, g.dtype));
  });
  binary<op::Div>("divide", floats(op::Div));
  kernel("divide_grad", any, [](In x, In y, In quotient, In g, int axis, Out dx, Out dy) {
    check_alignment(x, y, axis);
    const Array share = wide(g) / wide(y);
    if (dy) dy = -sum_to(share * wide(quotient), dy.shape());
    if (dx) give(dx, share);
  });
  binary<op::Maximum>("maximum", numbers(op::Maximum));
  kernel("maximum_grad", any,
         [](In x, In y, In g, Out dx, Out dy) { choice_gradients(less(y, x), x, y, g, dx, dy); });
  binary<op::Minimum>("minimum", numbers(op::Minimum));
  kernel("minimum_grad", any,
         [](In x, In y, In g, Out dx, Out dy) { choice_gradients(less(x, y), x, y, g, dx, dy); });
  binary<op::PowTensorTensor>("elementwise_pow", floats(op::PowTensorTensor));

  kernel("add_n", numbers(op::Add), [](const Summands& terms, Out out) {
    if (terms.empty()) return fill(out.array(), 0);
    Array total = wide(terms[0]);
    for (size_t i = 1; i < terms.size(); ++i) total = total + cast(terms[i], total.dtype);
    out = total;
  });
  kernel("scale", numbers(op::Muls), [](In x, Number scale, Number bias, bool adds_last, Out out) {
    const Scalar factor = scale.as(x.dtype), term = bias.as(x.dtype);
    if (bias.real == 0) return out = x * factor;
    out = adds_last ? wide(x) * factor + term : (wide(x) + term) * factor;
  });
  kernel("cast", op::InplaceCopy.dtypes(),
         [](In x, phi::DataType dtype, Out out) { out.replace(cast(x, known_dtype_of(dtype))); });
  kernel("where", reals(op::SWhere),
         [](In condition, In x, In y, Out out) { out = select(condition, x, y); });
  kernel("where_grad", any, [](In condition, In, In, In g, Out dx, Out dy) {
    const Array zero = full({}, g.dtype, 0);
    if (dy) give(dy, select(condition, zero, g));
    if (dx) give(dx, select(condition, g, zero));
  });

  kernel("masked_fill", numbers(op::SWhere), [](In x, In mask, In value, Out out) {
    out = select(cast(mask, ACL_BOOL), cast(value, x.dtype), x);
  });
  kernel("masked_fill_grad", any, [](In, In mask, In, In g, Out dx, Out dvalue) {
    if (dvalue) give(dvalue, select(cast(mask, ACL_BOOL), g, full({}, g.dtype, 0)));
    if (dx) give(dx, zeroed(cast(mask, ACL_BOOL), g));
  });

  predicate<op::EqTensor>("equal");
  predicate<op::NeTensor>("not_equal");
  predicate<op::LtTensor>("less_than");
  predicate<op::LeTensor>("less_equal");
  predicate<op::GtTensor>("greater_than");
  predicate<op::GeTensor>("greater_equal");
  predicate<op::LogicalAnd>("logical_and");
  predicate<op::LogicalOr>("logical_or");
  kernel("logical_not", reals(op::LogicalNot), [](In x, Out out) { out.replace(equal(x, 0)); });
  kernel("bitwise_or", reals(op::BitwiseOrTensor),
         [](In x, In y, Out out) { out = apply(op::BitwiseOrTensor, x, y); });
  kernel("isnan", any, [](In x, Out out) { out = is_nan(x); });
  kernel("isinf", any, [](In x, Out out) { out = equal(abs(x), kInfinity); });
  kernel("isfinite", any, [](In x, Out out) { out = less(abs(x), kInfinity); });
}

}  // namespace plugin
