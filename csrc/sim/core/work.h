// Work: a task together with its name and the memory that it touches, which is what the checkers judge.
#pragma once

#include <compare>
#include <functional>
#include <vector>

#include "sim/core/call.h"

namespace sim {

// A task reports a device fault by refusing.
using Task = std::function<void()>;

enum class Use {
  kRead,    // computes with every element
  kPick,    // reads only some, or moves them without looking: uninit objects only if none was written
  kCarry,   // passes them on where it has nothing else to put: uninit never objects
  kCopy,    // the nth of these is the source of the nth kWrite, which ends up as written as it is
  kIgnore,  // only the shape matters
  kWrite,   // does not depend on what was there
  kUpdate,  // kRead, then kWrite
  kAmend,   // kPick, then kWrite
};

inline bool writes(Use use) { return use >= Use::kWrite; }

struct Step {
  size_t count;
  size_t stride;  // in bytes

  auto operator<=>(const Step&) const = default;
};

// A strided view of device or pinned memory. A plain buffer is one element: {"dst", Use::kWrite, dst, size}.
struct Access {
  const char* name;
  Use use;
  const void* address;  // of the first element, as the client knows it
  size_t item;          // the bytes of one element
  std::vector<Step> steps = {};
  bool pinned = false;
};

// May be copied, and run many times. Its names must be literals.
struct Work {
  const char* name;
  Task task;
  std::vector<Access> accesses = {};  // may be left out unless `checking()`
};

// The checkers that ASCEND_SIM_CHECK turns on, as bits.
SIM_SHARED extern unsigned checkers;
inline bool checking() { return checkers != 0; }

}  // namespace sim
