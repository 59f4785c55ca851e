// What every function of the ABI has in common: the trace, injected faults, and refusals.
#pragma once

#include <atomic>
#include <sstream>
#include <string>

#include "acl/acl.h"

// Shared between the software device's own libraries; no part of the ABI.
#define SIM_SHARED __attribute__((visibility("default")))

namespace sim {

struct SIM_SHARED Refusal {
  int code;
  std::string message;
};

template <class... Parts>
[[noreturn, gnu::cold, gnu::noinline]] void refuse(int code, const Parts&... parts) {
  std::ostringstream message;
  (message << ... << parts);
  throw Refusal{code, message.str()};
}

template <class T>
T& required(T* pointer, const char* name, int code = ACL_ERROR_INVALID_PARAM) {
  if (pointer == nullptr) refuse(code, name, " is null");
  return *pointer;
}

// One function of the ABI.
class SIM_SHARED Site {
 public:
  explicit Site(const char* name);
  const char* name() const { return name_; }

  // Traces the call. Returns the code that ASCEND_SIM_FAULTS injects into it, or 0.
  int enter() { return observed_ ? observe() : 0; }

  // Turns the exception being handled into a code, and leaves its text for aclGetRecentErrMsg.
  int failed() const noexcept;

 private:
  int observe();

  const char* name_;
  bool observed_;
  std::atomic<uint64_t> calls_{0};
};

inline constexpr const char* kInjected = "fault injected by ASCEND_SIM_FAULTS";

template <class Body>
int call(Site& site, Body&& body) noexcept {
  try {
    if (const int code = site.enter()) refuse(code, kInjected);
    body();
    return ACL_SUCCESS;
  } catch (...) {
    return site.failed();
  }
}

// Both return what the calling thread's failed calls left, and clear it.
SIM_SHARED const char* take_error_text();
SIM_SHARED int take_error_code();

}  // namespace sim

// The whole body of a function that returns a status. The argument is a statement that may refuse.
#define SIM_CALL(...)              \
  static sim::Site site(__func__); \
  return sim::call(site, [&] { __VA_ARGS__; })

// The whole body of a function that returns a pointer, which is null on failure.
#define SIM_CREATE(...)                            \
  static sim::Site site(__func__);                 \
  decltype(__VA_ARGS__) created = nullptr;         \
  sim::call(site, [&] { created = __VA_ARGS__; }); \
  return created
