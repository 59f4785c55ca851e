// The aclnn operators that we call, and what we believe of each. The rows are in operators.def.
#pragma once

#include <atomic>
#include <vector>

#include "acl/aclnn.h"
#include "acl/soc.h"

namespace acl {

constexpr size_t kMaxRank = 8;

// A bit for each aclDataType.
using Dtypes = uint64_t;
constexpr Dtypes dtype_bit(aclDataType dtype) { return dtype < 0 ? 0 : Dtypes{1} << dtype; }

// Whether any operator of this chip takes the dtype.
bool chip_has(aclDataType dtype);

// The cubeMathType that computes in the tensors' own precision.
constexpr int8_t kKeepDtype = 0;

// Before the 950 family, what aclnnBatchNorm calls saveInvstd is the variance.
inline bool batch_norm_saves_variance() { return soc_family() != k950; }

// No kernel serves this call on this chip. Thrown before anything is queued, so the caller may go another
// way.
struct Unsupported {
  std::string reason;
};

class Operator {
 public:
  enum Trait : unsigned {
    // The low bits are the Families that lack the operator.
    kCube = 16,          // runs on the cube unit, which on Atlas training has no float32
    kSecondTensor = 32,  // `dtypes` speaks of the second tensor, not the first
  };

  constexpr Operator(const char* name, Dtypes dtypes, unsigned traits = 0)
      : name_(name), dtypes_(dtypes), traits_(traits) {}

  const char* name() const { return name_; }
  size_t deciding_tensor() const { return traits_ & kSecondTensor ? 1 : 0; }

  // False for every dtype if the chip or the installed CANN lacks the operator.
  bool supports(aclDataType dtype) const { return dtypes() & dtype_bit(dtype); }
  Dtypes dtypes() const {
    if (!resolved_.load(std::memory_order_acquire)) [[unlikely]]
      resolve();
    return supported_;
  }
  [[noreturn]] void refuse() const;

  // Only once `supports` has said yes.
  void* first_phase() const { return first_phase_; }
  aclnnLaunch* second_phase() const { return second_phase_; }

 private:
  void resolve() const;

  const char* name_;
  Dtypes dtypes_;
  unsigned traits_;
  mutable std::atomic<bool> resolved_{false};
  mutable Dtypes supported_ = 0;
  mutable void* first_phase_ = nullptr;
  mutable aclnnLaunch* second_phase_ = nullptr;
};

// Of every operator that we call.
std::vector<std::string> operator_names();
// Treats an operator as one that the installed CANN lacks. Must come before its first use.
void withhold(std::string name);

// An operator with the prototype of its first phase, so that a wrong argument does not compile.
template <class FirstPhase>
struct Typed : Operator {
  using Operator::Operator;
};

// Hidden, so that using one without a row is an error when linking and not when loading.
namespace op {
#define DECLARED(Name) \
  [[gnu::visibility("hidden")]] extern const Typed<decltype(aclnn##Name##GetWorkspaceSize)> Name;
#include "acl/operator_names.inc"
#undef DECLARED
}  // namespace op

}  // namespace acl
