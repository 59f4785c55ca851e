// Catching the host as it touches pinned memory under a copy.
//
// Note [Tripwires]
// The host's loads and stores pass through no call, so the pages of a pinned buffer are protected from the
// moment that a copy is queued until the host has waited for it, however early the copy ends. The stream
// reaches the same bytes through a second mapping.
#pragma once

#include <optional>

#include "sim/core/history.h"

namespace sim {

size_t page_size();

// Returns the first of two mappings of `length` bytes of the same memory, side by side, or null.
void* map_twice(size_t length);

struct Tripwire {
  uintptr_t begin, end;  // whole pages
  bool copy_writes;      // then the host may not even read
  size_t lane;
  Touch copy;
};

class Tripwires {
 public:
  // `on_fault` runs in a signal handler, while any wire is set. It returns false if the fault is not a
  // wire's.
  explicit Tripwires(bool (*on_fault)(uintptr_t address));

  void set(const Tripwire& wire);
  std::optional<Tripwire> at(uintptr_t address) const;
  void lift(const std::function<bool(const Tripwire&)>& chosen);
  void lift(const Footprint& bytes);

 private:
  std::vector<Tripwire> wires_;
};

}  // namespace sim
