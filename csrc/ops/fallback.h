// What serves an operator without a kernel, and a call that its kernel does not support: a decomposition into
// other operators if there is one, and else the CPU.
#pragma once

#include <ATen/core/dispatch/Dispatcher.h>

#include <map>
#include <span>

namespace npu {

// Counts a fallback and warns the first time. Throws if TORCH_NPU_FALLBACK_CPU_DISABLE=1.
void note_fallback(const std::string& operator_name, const std::string& reason);
std::map<std::string, uint64_t> fallback_counts();

// Replaces the arguments on the stack with the results, or leaves them and returns false.
using Decomposer = bool (*)(const c10::OperatorHandle& op, torch::jit::Stack& stack);
void set_decomposer(Decomposer decomposer);

// Writes to the arguments that the operator mutates. `results` gets its first results.
void run_without_kernel(const char* name, const char* overload, const std::string& reason,
                        torch::jit::Stack arguments, std::span<at::Tensor> results);

template <class... Arguments>
[[gnu::cold, gnu::noinline]] torch::jit::Stack box(const Arguments&... arguments) {
  return {c10::IValue(arguments)...};
}

}  // namespace npu
