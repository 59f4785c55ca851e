// The CPU fallback: for every operator without a kernel, and every call that its kernel does not support.
#pragma once

#include <ATen/core/stack.h>

#include <map>
#include <span>

namespace npu {

// Counts a fallback and warns the first time. Throws if TORCH_NPU_FALLBACK_CPU_DISABLE=1.
void note_fallback(const std::string& operator_name, const std::string& reason);
std::map<std::string, uint64_t> fallback_counts();

// Writes to the arguments that the operator mutates. `results` gets its first results.
void run_on_cpu(const char* name, const char* overload, const std::string& reason,
                torch::jit::Stack arguments, std::span<at::Tensor> results);

template <class... Arguments>
[[gnu::cold, gnu::noinline]] torch::jit::Stack box(const Arguments&... arguments) {
  return {c10::IValue(arguments)...};
}

}  // namespace npu
