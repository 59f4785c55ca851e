#include "array/pointwise.h"

namespace array {

Array operator+(In a, In b) { return apply(op::Add, a, b, 1); }
Array operator+(In a, Scalar b) { return apply(op::Adds, a, b, 1); }
Array operator-(In a, In b) { return apply(op::Sub, a, b, 1); }
Array operator-(In a, Scalar b) { return apply(op::Subs, a, b, 1); }
Array operator-(Scalar a, In b) { return apply(op::Rsubs, b, a, 1); }
Array operator-(In x) { return apply(op::Neg, x); }
Array operator*(In a, In b) { return apply(op::Mul, a, b); }
Array operator*(In a, Scalar b) { return apply(op::Muls, a, b); }
Array operator/(In a, In b) { return apply(op::Div, a, b); }
Array operator/(In a, Scalar b) { return apply(op::Divs, a, b); }

Array equal(In a, In b) { return apply_to(ACL_BOOL, op::EqTensor, a, b); }
Array equal(In a, Scalar b) { return apply_to(ACL_BOOL, op::EqScalar, a, b); }
Array less(In a, In b) { return apply_to(ACL_BOOL, op::LtTensor, a, b); }
Array less(In a, Scalar b) { return apply_to(ACL_BOOL, op::LtScalar, a, b); }
Array is_nan(In x) { return apply_to(ACL_BOOL, op::NeTensor, x, x); }

Array abs(In x) { return apply(op::Abs, x); }
Array square(In x) { return x * x; }
Array sqrt(In x) { return apply(op::Sqrt, x); }
Array maximum(In a, In b) { return apply(op::Maximum, a, b); }
Array minimum(In a, In b) { return apply(op::Minimum, a, b); }
Array select(In condition, In a, In b) { return apply_to(a.dtype, op::SWhere, condition, a, b); }
Array zeroed(In condition, In x) { return select(condition, full({}, x.dtype, 0), x); }

void add_to(In x, In a, Scalar scale) { into(x, op::Add, x, a, scale); }
void add_product_to(In x, In a, In b, Scalar scale) { into(x, op::Addcmul, x, a, b, scale); }

}  // namespace array
