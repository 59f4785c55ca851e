// For checking tools: notices of what the calls into CANN do not show. docs/checking.md lists them.
//
// A notice comes on the thread that caused it. So that it keeps its place among the calls into CANN, there is
// no launch queue if an observer is set before the runtime starts.
#pragma once

#include <atomic>

#include "acl/acl.h"

namespace npu {

using Observer = void (*)(const char* kind, const void* address, size_t bytes, aclrtStream stream,
                          const char* subject, const char* detail);
inline std::atomic<Observer> observer;

// The observer may take the GIL for "handed out", "fallback" and "wait", so no lock may be held for those.
inline void notify(const char* kind, const void* address = nullptr, size_t bytes = 0,
                   aclrtStream stream = nullptr, const char* subject = nullptr,
                   const char* detail = nullptr) {
  if (const Observer tell = observer.load(std::memory_order_relaxed)) [[unlikely]]
    tell(kind, address, bytes, stream, subject, detail);
}

// Inside this scope, events are queried for an allocator or a watchdog, and not for the user.
struct Polling {
  Polling() { notify("polling"); }
  Polling(const Polling&) = delete;
  ~Polling() { notify("polled"); }
};

}  // namespace npu
