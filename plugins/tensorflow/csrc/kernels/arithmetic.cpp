// Element-by-element arithmetic, comparisons and casts.
#include "registry.h"

namespace plugin {
namespace {

// Halves go through float32 where only that has a kernel. The lambda keeps a pointer, since it outlives this.
template <class Prototype>
void add_function(const char* name, const acl::Typed<Prototype>& op, Dtypes dtypes = kReals) {
  const auto compute = [function = &op](Call& c) {
    const auto input = [&](int i) { return function->supports(c.output_dtype()) ? c[i] : wide(c[i]); };
    if constexpr (std::is_invocable_v<Prototype, aclTensor*, aclTensor*, uint64_t*, aclOpExecutor**>) {
      c.give(apply(*function, input(0)));
    } else {
      c.give(apply(*function, input(0), input(1)));
    }
  };
  add_kernel(name, dtypes & (op.dtypes() | (op.supports(ACL_FLOAT) ? kFloats : 0)), compute);
}

// A node may ask for a plain answer about shapes that do not broadcast.
void add_comparison(const char* name, decltype(op::LtTensor)& op, Dtypes dtypes) {
  add_kernel(name, dtypes, [compare = &op](Call& c) {
    try {
      c.give(apply_to(ACL_BOOL, *compare, c[0], c[1]));
    } catch (const Invalid&) {
      if (!c.find_attribute("incompatible_shape_error") || c.flag("incompatible_shape_error")) throw;
      c.give(full({}, ACL_BOOL, compare == &op::NeTensor));
    }
  }).needs(op);
}

Array select_rows(In condition, In a, In b) {
  require(a.shape == b.shape && (condition.rank() == 0 || condition.shape == a.shape ||
                                 (a.rank() > 0 && condition.shape == Dims{a.size(0)})),
          "a condition of shape ", condition.shape, " cannot choose between ", a.shape, " and ", b.shape);
  return select(reshape(condition, condition.shape + Dims(a.rank() - condition.rank(), 1)), a, b);
}

// Where the operation's attribute is a variant, the tensors inside come to a callback.
void add_tensors(TF_OpKernelContext* context, TF_Tensor* a, TF_Tensor* b, TF_Tensor* out) {
  const Status status;
  if (!guarded(status, [&] { into(borrow(out), op::Add, borrow(a), borrow(b), 1); }))
    TF_OpKernelContext_Failure(context, status);
}

void add_n(Call& c) {
  if (c.attribute("T").dtype == TF_VARIANT)
    return TF_AddNVariant(c.context, add_tensors, c.status), c.status.check();
  const std::vector<Array> terms = c.range(0, c.inputs());
  for (In term : terms)
    require(term.shape == terms[0].shape, "shapes ", terms[0].shape, " and ", term.shape, " differ");
  const Array total = terms.size() == 1 ? terms[0] : terms[0] + terms[1];
  for (size_t i = 2; i < terms.size(); ++i) add_to(total, terms[i]);
  c.give(total);
}

Array truncated(Call& c) {
  const Array x = c[0];
  if (c.flag("Truncate") && (dtype_bit(x.dtype) & kReals) && (dtype_bit(c.output_dtype()) & kReals) &&
      acl::size_of(c.output_dtype()) < acl::size_of(x.dtype)) {
    throw acl::Unsupported{"the NPU rounds in a cast, and cannot truncate"};
  }
  return x;
}

// Casts between integers stay with the CPU, since most are of shapes and indices.
void add_casts() {
  constexpr Dtypes kOthers = dtype_bit(ACL_BOOL) | dtype_bit(ACL_INT8) | dtype_bit(ACL_UINT8) |
                             dtype_bit(ACL_INT16) | dtype_bit(ACL_INT32) | dtype_bit(ACL_INT64);
  for (Dtypes rest = (kReals | kOthers) & op::InplaceCopy.dtypes(); rest != 0; rest &= rest - 1) {
    const auto from = static_cast<Dtype>(std::countr_zero(rest));
    Kernel& kernel = KERNEL("Cast", dtype_bit(from) & kReals ? kReals | kOthers : kReals, truncated(c));
    kernel.typed_by("DstT").only_with("SrcT", from).needs(op::InplaceCopy);
    if (from == ACL_INT32) kernel.on_host({"x"});
  }
}

}  // namespace

void add_arithmetic() {
#define FUNCTION(Name) add_function(#Name, op::Name)
  FUNCTION(Floor), FUNCTION(Ceil), FUNCTION(Round), FUNCTION(Exp), FUNCTION(Expm1), FUNCTION(Log),
      FUNCTION(Log1p);
  FUNCTION(Sqrt), FUNCTION(Rsqrt), FUNCTION(Reciprocal), FUNCTION(Erf), FUNCTION(Erfc), FUNCTION(Sin),
      FUNCTION(Cos);
  FUNCTION(Tan), FUNCTION(Asin), FUNCTION(Acos), FUNCTION(Atan), FUNCTION(Sinh), FUNCTION(Cosh),
      FUNCTION(Asinh);
  FUNCTION(Acosh), FUNCTION(Atanh), FUNCTION(Atan2), FUNCTION(Tanh), FUNCTION(Sigmoid), FUNCTION(Div);
#undef FUNCTION
  add_function("Rint", op::Round);
  add_function("Inv", op::Reciprocal);
  add_function("RealDiv", op::Div);
  add_function("Pow", op::PowTensorTensor);
  add_function("FloorMod", op::RemainderTensorTensor);
  add_function("Abs", op::Abs, kNumbers);
  add_function("Neg", op::Neg, kNumbers);
  add_function("Mul", op::Mul, kNumbers);
  add_function("Maximum", op::Maximum, kNumbers);
  add_function("Minimum", op::Minimum, kNumbers);
  KERNEL("Add", kNumbers, c[0] + c[1]);
  KERNEL("AddV2", kNumbers, c[0] + c[1]);
  KERNEL("Sub", kNumbers, c[0] - c[1]);
  KERNEL("Square", kNumbers, square(c[0]));
  KERNEL("SquaredDifference", kNumbers, square(c[0] - c[1]));
  KERNEL("FloorDiv", kReals, apply(op::Floor, c[0] / c[1]));
  KERNEL("DivNoNan", kReals, zeroed(equal(c[1], 0), c[0] / c[1]));
  KERNEL("MulNoNan", kReals, zeroed(equal(c[1], 0), c[0] * c[1]));
  KERNEL("Xdivy", kReals, zeroed(equal(c[0], 0), c[0] / c[1]));
  KERNEL("Xlogy", kReals, zeroed(equal(c[0], 0), c[0] * apply(op::Log, c[1]))).needs(op::Log);
  KERNEL("Sign", kReals, select(is_nan(c[0]), c[0], apply(op::Sign, c[0]))).needs(op::Sign);
  KERNEL("ClipByValue", kNumbers,
         maximum(minimum(c[0], c[2].expanded(c[0].shape)), c[1].expanded(c[0].shape)));
  add_kernel("AddN", kNumbers, add_n).takes_variants = true;

  add_comparison("Equal", op::EqTensor, kMovable);
  add_comparison("NotEqual", op::NeTensor, kMovable);
  add_comparison("Less", op::LtTensor, kNumbers);
  add_comparison("LessEqual", op::LeTensor, kNumbers);
  add_comparison("Greater", op::GtTensor, kNumbers);
  add_comparison("GreaterEqual", op::GeTensor, kNumbers);
  KERNEL("IsNan", kReals, is_nan(c[0]));
  KERNEL("IsInf", kReals, equal(abs(c[0]), kInfinity));
  KERNEL("IsFinite", kReals, less(abs(c[0]), kInfinity));
  KERNEL("LogicalNot", kBool, apply(op::LogicalNot, c[0])).typed_by(nullptr);
  KERNEL("LogicalAnd", kBool, apply(op::LogicalAnd, c[0], c[1])).typed_by(nullptr);
  KERNEL("LogicalOr", kBool, apply(op::LogicalOr, c[0], c[1])).typed_by(nullptr);
  KERNEL("Select", kMovable, select_rows(c[0], c[1], c[2]));
  KERNEL("SelectV2", kMovable, select(c[0], c[1], c[2]));
  add_casts();
}

}  // namespace plugin
