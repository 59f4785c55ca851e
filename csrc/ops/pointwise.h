// One line for a pointwise operator whose aclnn kernel takes the same arguments in the same order.
//
//   NPU_DIRECT(LeakyRelu, leaky_relu, leaky_relu_, leaky_relu_out)
#pragma once

#include "ops/structured.h"

namespace npu {

// Meta classes for operators that torch has none for.
struct SameDtype : at::TensorIteratorBase {
  template <class... Settings>
  void meta(In self, const Settings&...) {
    build_borrowing_unary_op(maybe_get_output(), self);
  }
};

struct TwoOperands : at::TensorIteratorBase {
  template <class... Settings>
  void meta(In self, In other, const Settings&...) {
    build_borrowing_binary_op(maybe_get_output(), self, other);
  }
};

// Some of CANN's kernels take their operands only in the result's shape.
inline Tensor shaped_as(Out out, In tensor) {
  const Tensor moved = on_device(tensor, out.scalar_type());
  return moved.sizes() == out.sizes() ? moved : moved.expand(out.sizes());
}
template <class Setting>
const Setting& shaped_as(Out, const Setting& setting) {
  return setting;
}

template <auto& op, class... Arguments>
void pass_on(Arguments... arguments) {
  Out out = std::get<sizeof...(Arguments) - 1>(std::tie(arguments...));
  launch(op, shaped_as(out, arguments)...);
}

}  // namespace npu

#define NPU_DIRECT_WITH(Meta, Name, name, ...)                                                           \
  using name##_forms = ::npu::detail::Structured<NPU_SCHEMA(name)::Function>;                            \
  static const bool name##_registered = name##_forms::add_all<NPU_OPS(name __VA_OPT__(, ) __VA_ARGS__)>( \
      name##_forms::run<Meta, pass_on<acl::op::Name>, true>);

#define NPU_DIRECT(Name, name, ...) NPU_DIRECT_WITH(at::meta::structured_##name, Name, name, __VA_ARGS__)
