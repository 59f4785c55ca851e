#include "sim/kernels/limits.h"

#include "sim/kernels/families.h"

namespace sim::limits {

constexpr uint64_t F32 = bit(ACL_FLOAT), F16 = bit(ACL_FLOAT16), BF16 = bit(ACL_BF16), F64 = bit(ACL_DOUBLE);
constexpr uint64_t I8 = bit(ACL_INT8), I16 = bit(ACL_INT16), I32 = bit(ACL_INT32), I64 = bit(ACL_INT64);
constexpr uint64_t U8 = bit(ACL_UINT8), U16 = bit(ACL_UINT16), U32 = bit(ACL_UINT32), U64 = bit(ACL_UINT64);
constexpr uint64_t C32 = bit(ACL_COMPLEX32), C64 = bit(ACL_COMPLEX64), C128 = bit(ACL_COMPLEX128);
constexpr uint64_t BOOL = bit(ACL_BOOL), ANY = ~uint64_t{0};
constexpr unsigned TRAINING = kAtlasTraining, A2 = kA2, A3 = kA3, A950 = k950;

#define LIMITS(Name, lacking, ...)              \
  constexpr Limit Name##Tensors[]{__VA_ARGS__}; \
  constinit const Limits Name{lacking, Name##Tensors};
#include "acl/limits.inc"
#undef LIMITS

struct Difference {
  const Limit* tensor;
  unsigned family;
  uint64_t lacks, adds;
};
constexpr Difference kDifferences[]{
#include "acl/families.inc"
};

}  // namespace sim::limits

uint64_t sim::dtypes_on_chip(const Limit& limit) {
  const Family family = config().soc.family;
  uint64_t dtypes = limit.dtypes;
  if (family == kA2) return dtypes;
  for (const limits::Difference& row : limits::kDifferences) {
    if (row.tensor == &limit && row.family == family) dtypes = (dtypes & ~row.lacks) | row.adds;
  }
  return family == kAtlasTraining ? dtypes & ~limits::BF16 : dtypes;
}
