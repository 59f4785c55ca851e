// For a kernel's first phase: tells the checkers of operands that it does not simply read or simply write.
#pragma once

#include "sim/core/work.h"
#include "sim/kernels/kernel.h"

namespace sim {

// Where an input is also the output, as in place, kPick becomes kAmend and kCarry becomes kWrite.
void use_as(Use use, const In& operand);

template <class T>
void use_as(Use use, const std::vector<T>& list) {
  if (!list.empty()) use_as(use, list[0]);
}

template <class... Operands>
  requires(sizeof...(Operands) > 1)
void use_as(Use use, const Operands&... operands) {
  (use_as(use, operands), ...);
}

}  // namespace sim
