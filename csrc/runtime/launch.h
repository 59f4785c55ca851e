// ACLNN(Add, self, other, alpha, out): calls an aclnn operator on the current stream, with torch's types.
//
// Each argument is converted to what the operator's real prototype has in its place. An undefined tensor or
// an empty optional becomes null. Throws acl::Unsupported, before anything is queued, if no kernel takes the
// call.
#pragma once

#include <ATen/core/Tensor.h>

#include <memory>

#include "acl/launch.h"
#include "runtime/stream.h"

namespace npu {

// ACL_DT_UNDEFINED for a dtype that CANN lacks.
aclDataType acl_dtype(at::ScalarType dtype);

inline bool supports(const acl::Operator& op, at::ScalarType dtype) { return op.supports(acl_dtype(dtype)); }

[[noreturn]] void refuse_mixed_devices(c10::Device first, c10::Device second);

namespace detail {

// Names a parameter's type, less any const: CANN marks many outputs const, and some inputs not.
template <class T>
struct To {};
template <class T>
using ToParameter =
    To<std::conditional_t<std::is_pointer_v<T>, std::remove_const_t<std::remove_pointer_t<T>>*, T>>;

aclTensor* convert(To<aclTensor*>, acl::Launch& launch, const at::Tensor& tensor);
aclTensor* convert(To<aclTensor*>, acl::Launch& launch, const std::optional<at::Tensor>& tensor);
aclTensorList* convert(To<aclTensorList*>, acl::Launch& launch, at::TensorList tensors);
aclScalar* convert(To<aclScalar*>, acl::Launch& launch, const at::Scalar& scalar);
aclScalarList* convert(To<aclScalarList*>, acl::Launch& launch, at::ArrayRef<at::Scalar> scalars);
inline aclIntArray* convert(To<aclIntArray*>, acl::Launch& launch, at::IntArrayRef values) {
  return launch.ints({values.data(), values.size()});
}
inline aclBoolArray* convert(To<aclBoolArray*>, acl::Launch& launch, const std::array<bool, 3>& values) {
  return launch.bools(values);
}
inline aclDataType convert(To<aclDataType>, acl::Launch&, at::ScalarType dtype) { return acl_dtype(dtype); }
inline char* convert(To<char*>, acl::Launch&, const char* text) { return const_cast<char*>(text); }

template <std::same_as<at::Scalar> Scalar>
aclScalar* convert(To<aclScalar*> to, acl::Launch& launch, const std::optional<Scalar>& scalar) {
  return scalar ? convert(to, launch, *scalar) : nullptr;
}
inline aclIntArray* convert(To<aclIntArray*>, acl::Launch&, std::nullptr_t) { return nullptr; }
inline aclTensor* convert(To<aclTensor*>, acl::Launch& launch, std::nullptr_t) {
  return launch.absent_tensor();
}

template <class T, class Value>
  requires std::is_arithmetic_v<T> && std::is_arithmetic_v<Value>
T convert(To<T>, acl::Launch&, Value value) {
  return static_cast<T>(value);
}

// A constructor, because the arguments in its braces are evaluated from left to right, as acl::Launch needs.
template <class... Parameters>
struct FirstPhase {
  FirstPhase(acl::Launch& launch, const acl::Operator& op, Parameters... arguments) {
    launch.planned(reinterpret_cast<aclnnStatus (*)(Parameters...)>(op.first_phase())(arguments...));
  }
};

// Starts a launch, with the current device's context bound for its first phase.
std::unique_ptr<acl::Launch> begin(const acl::Operator& op);

template <class... Parameters, class... Arguments, size_t... index>
std::unique_ptr<acl::Launch> plan(const acl::Typed<aclnnStatus(Parameters...)>& op,
                                  std::index_sequence<index...>, const Arguments&... arguments) {
  static_assert(sizeof...(Arguments) + 2 == sizeof...(Parameters),
                "wrong number of arguments for this operator");
  auto launch = begin(op);
  FirstPhase<Parameters...>{
      *launch, op,
      convert(ToParameter<std::tuple_element_t<index, std::tuple<Parameters...>>>{}, *launch, arguments)...,
      launch->workspace_size_slot(), launch->executor_slot()};
  return launch;
}

}  // namespace detail

// The first phase.
template <class Prototype, class... Arguments>
std::unique_ptr<acl::Launch> plan(const acl::Typed<Prototype>& op, const Arguments&... arguments) {
  return detail::plan(op, std::index_sequence_for<Arguments...>{}, arguments...);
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
