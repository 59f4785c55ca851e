// One call of CANN's flash attention, in whichever version has what it needs on this chip.
#pragma once

#include "ops/tensors.h"
#include "runtime/launch.h"

namespace npu {

constexpr int64_t kStatisticLanes = 8;  // CANN stores each statistic of a row this many times
constexpr int64_t kAllTokens = INT32_MAX;
constexpr int64_t kTriangleSide = 2048;  // a triangle of this side stands for a causal mask of any size
constexpr int64_t kMendBlindRows = 2;    // innerPrecise: without it, a row that sees nothing is not zeros

enum SparseMode : int64_t {
  kDefaultMask,
  kWholeMask,
  kTopLeftCausal,
  kBottomRightCausal,
  kBandMask,
  kPrefixMask,
  kCompressedPrefix,
  kLastIsBand,
  kFirstIsBand,
};

// Whether the chip has both passes for this dtype, and CANN's limits on sizes hold.
bool has_flash(ScalarType dtype);
template <class Int>
bool within_flash_limits(const Int& batch, const Int& heads, const Int& rows, const Int& columns,
                         const Int& width, const Int& value_width) {
  return batch > 0 && batch <= 2'000'000 && heads > 0 && heads <= 256 && rows > 0 && rows <= 1'000'000 &&
         columns > 0 && columns <= 1'000'000 && value_width > 0 && value_width <= width && width <= 768;
}

// An optional array of an aclnn operator.
struct IntsOrNull {
  friend aclIntArray* convert(acl::To<aclIntArray*> to, acl::Launch& launch, IntsOrNull ints) {
    return ints.values.empty() ? launch.absent() : acl::convert(to, launch, ints.values);
  }

  IntArrayRef values;
};

struct FlashDropout {
  // Makes `bits` from the seed and the offset, if they are needed and not there.
  void draw();

  double keep = 1;
  int64_t seed = 0, offset = 0;
  int64_t scores = 0;
  Tensor bits = {};  // one for each score, set if it is kept
};

struct FlashCall {
  void forward(Out max, Out sum, Out out) const;
  void backward(In dy, In max, In sum, In out, Out dq, Out dk, Out dv) const;

  In q, k, v;
  const char* layout;
  int64_t heads;
  double scale;
  FlashDropout dropout = {};
  Tensor hidden = {}, shift = {};
  bool shifts_after_scaling = false;
  int64_t sparse_mode = kDefaultMask, before = kAllTokens, after = kAllTokens, inner_precise = 0;
  IntArrayRef prefix = {}, q_ends = {}, k_ends = {};
  // Those of packed sequences otherwise lie head by head within each sequence.
  bool statistics_by_token = false;
};

}  // namespace npu
