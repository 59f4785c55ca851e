#include "acl/operators.h"

#include <mutex>
#include <set>

#include "acl/library.h"

namespace acl {
namespace {

constexpr Dtypes kHalf = dtype_bit(ACL_FLOAT16), kSingle = dtype_bit(ACL_FLOAT),
                 kDouble = dtype_bit(ACL_DOUBLE);
constexpr Dtypes kInt8 = dtype_bit(ACL_INT8), kInt32 = dtype_bit(ACL_INT32), kInt64 = dtype_bit(ACL_INT64);
constexpr Dtypes kUint8 = dtype_bit(ACL_UINT8), kBool = dtype_bit(ACL_BOOL);
constexpr Dtypes kFloats = kSingle | kHalf | dtype_bit(ACL_BF16);
constexpr Dtypes kInts = kInt8 | dtype_bit(ACL_INT16) | kInt32 | kInt64 | kUint8;
constexpr Dtypes kWideUnsigned = dtype_bit(ACL_UINT16) | dtype_bit(ACL_UINT32) | dtype_bit(ACL_UINT64);
constexpr Dtypes kComplex = dtype_bit(ACL_COMPLEX64) | dtype_bit(ACL_COMPLEX128);
constexpr Dtypes kNumbers = kFloats | kDouble | kInts;
constexpr Dtypes kReals = kNumbers | kBool;
constexpr Dtypes kFields = kFloats | kDouble | kComplex;
constexpr Dtypes kAll = kReals | kComplex;

constexpr unsigned kNotTraining = kAtlasTraining, kNot950 = k950;
constexpr unsigned kCube = Operator::kCube, kSecondTensor = Operator::kSecondTensor;

}  // namespace

namespace op {
#define OPERATOR(Name, ...) \
  constinit const Typed<decltype(aclnn##Name##GetWorkspaceSize)> Name("aclnn" #Name, __VA_ARGS__);
#include "acl/operators.def"
#undef OPERATOR
}  // namespace op

namespace {

// The dtypes of a row in operators.def that we do not send on another family: those that either the
// operator's page or its source rules out there.
constexpr struct {
  Family family;
  const Operator& op;
  Dtypes dtypes;
} kGaps[]{
    {kAtlasTraining, op::InplaceFillScalar, kWideUnsigned},
    {kAtlasTraining, op::Tan, dtype_bit(ACL_COMPLEX64)},
    {kAtlasTraining, op::Minimum, kBool},
    {kAtlasTraining, op::Gcd, kInt64},
    {kAtlasTraining, op::UpsampleNearest2dV2, kSingle},
    {kAtlasTraining, op::UpsampleNearest1dBackward, kSingle},
    {kAtlasTraining, op::UpsampleNearest2dBackward, kSingle},
    // These two take float32, but round it to float16.
    {kAtlasTraining, op::Sort, kSingle},
    {kAtlasTraining, op::Topk, kSingle},
    {k950, op::Atan, kDouble},
};

std::set<std::string>& withheld = *new std::set<std::string>;

}  // namespace

std::vector<std::string> operator_names() {
  return {
#define OPERATOR(Name, ...) "aclnn" #Name,
#include "acl/operators.def"
#undef OPERATOR
  };
}

void withhold(std::string name) { withheld.insert(std::move(name)); }

bool chip_has(aclDataType dtype) {
  return (dtype_bit(dtype) & (kAll | kWideUnsigned)) && (dtype != ACL_BF16 || soc_family() != kAtlasTraining);
}

void Operator::resolve() const {
  static std::mutex mutex;
  const std::lock_guard lock(mutex);
  if (resolved_) return;
  first_phase_ = find_symbol(Library::kOperators, (std::string(name_) + "GetWorkspaceSize").c_str());
  second_phase_ = reinterpret_cast<aclnnLaunch*>(find_symbol(Library::kOperators, name_));
  if (first_phase_ && second_phase_ && !(traits_ & soc_family()) && !withheld.contains(name_))
    supported_ = dtypes_;
  if (soc_family() == kAtlasTraining) supported_ &= ~(dtype_bit(ACL_BF16) | (traits_ & kCube ? kSingle : 0));
  for (const auto& gap : kGaps) {
    if (&gap.op == this && gap.family == soc_family()) supported_ &= ~gap.dtypes;
  }
  resolved_.store(true, std::memory_order_release);
}

void Operator::refuse() const {
  resolve();
  if (withheld.contains(name_)) throw Unsupported{std::string("TORCH_NPU_FALLBACK_OPS names ") + name_};
  if (!first_phase_ || !second_phase_) throw Unsupported{std::string("the installed CANN has no ") + name_};
  if (traits_ & soc_family()) throw Unsupported{soc_name() + " has no " + name_};
  throw Unsupported{std::string(name_) + " does not take this dtype on " + soc_name()};
}

}  // namespace acl
