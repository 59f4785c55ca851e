#pragma once

#include <c10/core/ScalarType.h>

#include "acl/acl.h"

namespace c10_npu::detail {

// ACL_DT_UNDEFINED if CANN has none.
constexpr aclDataType acl_dtype_or_undefined(c10::ScalarType dtype) {
  switch (dtype) {
    case c10::kFloat:
      return ACL_FLOAT;
    case c10::kHalf:
      return ACL_FLOAT16;
    case c10::kBFloat16:
      return ACL_BF16;
    case c10::kDouble:
      return ACL_DOUBLE;
    case c10::kChar:
      return ACL_INT8;
    case c10::kShort:
      return ACL_INT16;
    case c10::kInt:
      return ACL_INT32;
    case c10::kLong:
      return ACL_INT64;
    case c10::kByte:
      return ACL_UINT8;
    case c10::kUInt16:
      return ACL_UINT16;
    case c10::kUInt32:
      return ACL_UINT32;
    case c10::kUInt64:
      return ACL_UINT64;
    case c10::kBool:
      return ACL_BOOL;
    case c10::kComplexFloat:
      return ACL_COMPLEX64;
    case c10::kComplexDouble:
      return ACL_COMPLEX128;
    default:
      return ACL_DT_UNDEFINED;
  }
}

}  // namespace c10_npu::detail
