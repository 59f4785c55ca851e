// The objects behind aclnn's opaque descriptor types.
#pragma once

#include <algorithm>
#include <atomic>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "sim/core/call.h"

namespace sim {

using Ints = std::span<const int64_t>;

// In place, so that a descriptor costs its client one allocation.
class Dims {
 public:
  static constexpr size_t kCapacity = 25;  // of a shape in CANN

  void assign(Ints values) {
    size_ = values.size();
    std::ranges::copy(values, values_);
  }
  Ints span() const { return {values_, size_}; }

 private:
  size_t size_;
  int64_t values_[kCapacity];
};

// 0 for a type that the software device does not know.
inline size_t size_of(aclDataType dtype) {
  switch (dtype) {
    case ACL_BOOL:
    case ACL_INT8:
    case ACL_UINT8:
      return 1;
    case ACL_FLOAT16:
    case ACL_BF16:
    case ACL_INT16:
    case ACL_UINT16:
      return 2;
    case ACL_FLOAT:
    case ACL_INT32:
    case ACL_UINT32:
    case ACL_COMPLEX32:
      return 4;
    case ACL_DOUBLE:
    case ACL_INT64:
    case ACL_UINT64:
    case ACL_COMPLEX64:
      return 8;
    case ACL_COMPLEX128:
      return 16;
    default:
      return 0;
  }
}

}  // namespace sim

struct aclTensor {
  sim::Dims shape;
  sim::Dims strides;
  sim::Dims storage_shape;
  int64_t offset;
  aclDataType dtype;
  aclFormat format;
  void* address;
  // Queued work goes on using a descriptor that its client has destroyed.
  std::atomic<int> references{1};
  std::atomic<bool> destroyed{false};
};

struct aclScalar {
  aclDataType dtype;
  alignas(16) std::byte bytes[16];
};

struct aclIntArray {
  std::vector<int64_t> values;
};

struct aclFloatArray {
  std::vector<float> values;
};

struct aclBoolArray {
  std::vector<bool> values;
};

struct aclTensorList {
  std::vector<const aclTensor*> values;
};

struct aclScalarList {
  std::vector<const aclScalar*> values;
};

namespace sim {

struct Release {
  void operator()(aclTensor* tensor) const {
    if (--tensor->references == 0) delete tensor;
  }
};
using TensorReference = std::unique_ptr<aclTensor, Release>;

inline TensorReference retain(const aclTensor* tensor) {
  auto* shared = const_cast<aclTensor*>(tensor);
  if (shared != nullptr) ++shared->references;
  return TensorReference(shared);
}

}  // namespace sim
