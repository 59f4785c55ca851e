// What CANN's pages say each operator's tensors may be. The rows are third_party/acl/limits.inc.
#pragma once

#include <span>
#include <string_view>

#include "sim/core/config.h"

namespace sim {

struct Limit {
  const char* name;
  uint64_t dtypes;         // a bit for each aclDataType that Atlas A2 takes
  std::string_view ranks;  // a digit for each
  unsigned flags;
  int dtype_of;  // the tensor parameter whose dtype this one must have, or -1
};

struct Limits {
  unsigned lacking;  // the families without the operator
  std::span<const Limit> tensors;
};

namespace limits {

constexpr uint64_t bit(aclDataType dtype) { return uint64_t{1} << dtype; }

constexpr unsigned CONTIGUOUS = 1, NOT_EMPTY = 2;

#define DECLARED(Name) extern const Limits Name;
#include "acl/operator_names.inc"
#undef DECLARED

}  // namespace limits
}  // namespace sim
