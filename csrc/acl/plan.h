// The first phase of an aclnn operator, called with a framework's own types.
//
// Each argument is converted to what the operator's real prototype has in its place, so a wrong one does not
// compile. A framework adds its types by declaring more overloads of `convert` in this namespace.
#pragma once

#include <tuple>

#include "acl/launch.h"

namespace acl {

// Names a parameter's type, less any const: CANN marks many outputs const, and some inputs not.
template <class T>
struct To {};
template <class T>
using ToParameter =
    To<std::conditional_t<std::is_pointer_v<T>, std::remove_const_t<std::remove_pointer_t<T>>*, T>>;

template <class T, class Value>
  requires std::is_arithmetic_v<T> && std::is_arithmetic_v<Value>
T convert(To<T>, Launch& launch, Value value) {
  return launch.plain(static_cast<T>(value));
}
inline aclDataType convert(To<aclDataType>, Launch& launch, aclDataType dtype) { return launch.plain(dtype); }
inline char* convert(To<char*>, Launch& launch, const char* text) { return launch.text(text); }
inline aclTensor* convert(To<aclTensor*>, Launch& launch, std::nullptr_t) { return launch.absent_tensor(); }
inline aclIntArray* convert(To<aclIntArray*>, Launch& launch, std::nullptr_t) { return launch.absent(); }
inline aclScalar* convert(To<aclScalar*>, Launch& launch, std::nullptr_t) { return launch.absent(); }

// A constructor, because the arguments in its braces are evaluated from left to right, as Launch needs.
template <class... Parameters>
struct FirstPhase {
  FirstPhase(Launch& launch, Parameters... arguments) {
    launch.planned(reinterpret_cast<aclnnStatus (*)(Parameters...)>(launch.op().first_phase())(arguments...));
  }
};

// `launch` is a new one of the operator that has this prototype. The device's context must be current.
template <class... Parameters, class... Arguments>
void plan(Launch& launch, const Typed<aclnnStatus(Parameters...)>&, const Arguments&... arguments) {
  static_assert(sizeof...(Arguments) + 2 == sizeof...(Parameters),
                "wrong number of arguments for this operator");
  [&]<size_t... index>(std::index_sequence<index...>) {
    FirstPhase<Parameters...>{
        launch,
        convert(ToParameter<std::tuple_element_t<index, std::tuple<Parameters...>>>{}, launch, arguments)...,
        launch.workspace_size_slot(), launch.executor_slot()};
  }(std::index_sequence_for<Arguments...>{});
}

}  // namespace acl
