// Launching an aclnn operator on arrays:
//
//   launch(op::LeakyRelu, x, 0.2, out);
//
// The arguments are checked against the operator's prototype when this is compiled. A call that the device
// has seen before, but for its addresses, reuses that call's executor and skips CANN's first phase.
#pragma once

#include <bit>
#include <cstring>

#include "acl/plan.h"
#include "array/device.h"

namespace array {

namespace op = acl::op;

// A number that goes to CANN as an aclScalar.
struct Scalar {
  template <class T>
    requires std::is_arithmetic_v<T>
  Scalar(T value)
      : dtype(std::is_integral_v<T> ? ACL_INT64 : ACL_DOUBLE),
        bits(std::is_integral_v<T> ? static_cast<int64_t>(value) : std::bit_cast<int64_t, double>(value)) {}

  Dtype dtype;
  int64_t bits;
};

// What tells one call from another. There is one at a time on a thread.
class Signature {
 public:
  explicit Signature(const acl::Operator& op);

  void add(In x);
  void add(const std::vector<Array>& list);
  void add(const Dims& values);
  void add(std::span<const bool> values);
  void add(Scalar value);
  void add(const char* text) { add(Dims(text, text + std::strlen(text))); }
  void add(Dtype dtype) { add(Scalar(static_cast<int>(dtype))); }
  // Only a tensor may be absent.
  void add(std::nullptr_t);

  // Calls `plan(launch, arguments)` unless the current device has an executor for this signature.
  void run(void (*plan)(acl::Launch&, const void*), const void* arguments);

 private:
  const acl::Operator& operator_;
  Dims& words_;
  std::vector<void*>& addresses_;
};

}  // namespace array

namespace acl {

aclTensor* convert(To<aclTensor*>, Launch& launch, array::In x);
aclTensorList* convert(To<aclTensorList*>, Launch& launch, const std::vector<array::Array>& list);
aclScalar* convert(To<aclScalar*>, Launch& launch, array::Scalar value);
aclIntArray* convert(To<aclIntArray*>, Launch& launch, const array::Dims& values);
aclBoolArray* convert(To<aclBoolArray*>, Launch& launch, std::span<const bool> values);

}  // namespace acl

namespace array {

// Throws acl::Unsupported if the chip has no kernel for the call.
template <class Prototype, class... Arguments>
void launch(const acl::Typed<Prototype>& op, const Arguments&... arguments) {
  Signature signature(op);
  (signature.add(arguments), ...);
  const auto plan = [&](acl::Launch& launch) { acl::plan(launch, op, arguments...); };
  signature.run([](acl::Launch& launch, const void* f) { (*static_cast<decltype(&plan)>(f))(launch); },
                &plan);
}

// For the many operators whose last argument is their one result. Launches nothing if that is empty.
template <class Prototype, class... Arguments>
Array into(Array out, const acl::Typed<Prototype>& op, const Arguments&... arguments) {
  if (out.count() > 0) launch(op, arguments..., out);
  return out;
}

}  // namespace array
