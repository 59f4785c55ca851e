// Whether the cube unit may compute float32 in HF32, which has a shorter mantissa.
#pragma once

#include <c10/core/ScalarType.h>

#include <atomic>
#include <utility>

namespace npu {

enum class Cube : uint8_t { kMatmul = 1, kConvolution = 2 };

namespace detail {
inline std::atomic<uint8_t> hf32_allowed = 0;
inline thread_local bool full_precision = false;
}  // namespace detail

inline void allow_hf32(Cube work, bool allowed) {
  allowed ? detail::hf32_allowed |= uint8_t(work) : detail::hf32_allowed &= ~uint8_t(work);
}

// The kinds of work that use HF32 on this thread now. Executors depend on it, so it is part of a plan's key.
inline uint8_t hf32_in_force() {
  const uint8_t allowed = detail::hf32_allowed.load(std::memory_order_relaxed);
  return allowed == 0 || detail::full_precision ? 0 : allowed;
}

// An operator's cubeMathType. A chip without HF32 has no float32 in its cube unit at all, and never gets
// here.
inline int8_t cube_math(Cube work, c10::ScalarType dtype) {
  constexpr int8_t kKeep = 0, kUseHf32 = 3;
  return dtype == c10::kFloat && (hf32_in_force() & uint8_t(work)) ? kUseHf32 : kKeep;
}

// For a decomposition: who allows HF32 in their matrix products has not allowed it in an FFT made of them.
class FullPrecision {
 public:
  FullPrecision() = default;
  FullPrecision(const FullPrecision&) = delete;
  ~FullPrecision() { detail::full_precision = previous_; }

 private:
  bool previous_ = std::exchange(detail::full_precision, true);
};

}  // namespace npu
