// ACLNN(Add, self, other, alpha, out): calls an aclnn operator on the current stream, with torch's types.
//
// An undefined tensor or an empty optional becomes null. Throws acl::Unsupported, before anything is queued,
// if no kernel takes the call.
#pragma once

#include <ATen/core/Tensor.h>

#include <memory>

#include "acl/plan.h"
#include "runtime/stream.h"

namespace npu {

// ACL_DT_UNDEFINED for a dtype that CANN lacks.
aclDataType acl_dtype(at::ScalarType dtype);

inline bool supports(const acl::Operator& op, at::ScalarType dtype) { return op.supports(acl_dtype(dtype)); }

[[noreturn]] void refuse_mixed_devices(c10::Device first, c10::Device second);

}  // namespace npu

namespace acl {

aclTensor* convert(To<aclTensor*>, Launch& launch, const at::Tensor& tensor);
aclTensor* convert(To<aclTensor*>, Launch& launch, const std::optional<at::Tensor>& tensor);
aclTensorList* convert(To<aclTensorList*>, Launch& launch, at::TensorList tensors);
aclScalar* convert(To<aclScalar*>, Launch& launch, const at::Scalar& scalar);
aclScalarList* convert(To<aclScalarList*>, Launch& launch, at::ArrayRef<at::Scalar> scalars);
inline aclIntArray* convert(To<aclIntArray*>, Launch& launch, at::IntArrayRef values) {
  return launch.ints({values.data(), values.size()});
}
template <size_t count>
aclBoolArray* convert(To<aclBoolArray*>, Launch& launch, const std::array<bool, count>& values) {
  return launch.bools(values);
}
inline aclDataType convert(To<aclDataType>, Launch& launch, at::ScalarType dtype) {
  return launch.plain(npu::acl_dtype(dtype));
}
template <std::same_as<at::Scalar> Scalar>
aclScalar* convert(To<aclScalar*> to, Launch& launch, const std::optional<Scalar>& scalar) {
  return scalar ? convert(to, launch, *scalar) : launch.absent();
}

}  // namespace acl

namespace npu {

// Starts a launch, with the current device's context bound for its first phase.
std::unique_ptr<acl::Launch> begin_launch(const acl::Operator& op);

// The first phase.
template <class Prototype, class... Arguments>
std::unique_ptr<acl::Launch> plan(const acl::Typed<Prototype>& op, const Arguments&... arguments) {
  auto launch = begin_launch(op);
  acl::plan(*launch, op, arguments...);
  return launch;
}

// The second phase.
void run(std::unique_ptr<acl::Launch> launch);
// The same for an operator whose output's shape depends on the data. Waits, and returns that shape.
std::vector<int64_t> run_for_shape(std::unique_ptr<acl::Launch> launch, size_t output_binding);

template <class Prototype, class... Arguments>
void launch(const acl::Typed<Prototype>& op, const Arguments&... arguments) {
  run(plan(op, arguments...));
}

}  // namespace npu

#define ACLNN(Name, ...) ::npu::launch(::acl::op::Name, __VA_ARGS__)
