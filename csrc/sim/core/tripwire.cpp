#include "sim/core/tripwire.h"

#include <signal.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>

namespace sim {
namespace {

// Each splits a mapping, and a process may have only so many. Beyond this the oldest is lifted.
constexpr size_t kMostWires = 512;

bool (*wire_handler)(uintptr_t);
struct sigaction displaced;

void on_segv(int, siginfo_t* info, void*);

void handle_faults(bool ours) {
  struct sigaction action{};
  sigaction(SIGSEGV, nullptr, &action);
  if ((action.sa_sigaction == on_segv) == ours) return;
  action = {};
  action.sa_sigaction = on_segv;
  action.sa_flags = SA_SIGINFO;
  ours ? sigaction(SIGSEGV, &action, &displaced) : sigaction(SIGSEGV, &displaced, nullptr);
}

// A real fault happens again on return, and then goes to the handler that was there before.
void on_segv(int, siginfo_t* info, void*) {
  const int error = errno;
  const bool sent = info->si_code <= 0;
  if (sent || !wire_handler(reinterpret_cast<uintptr_t>(info->si_addr))) handle_faults(false);
  if (sent) raise(SIGSEGV);
  errno = error;
}

void protect(const Tripwire& wire, int allowed) {
  mprotect(reinterpret_cast<void*>(wire.begin), wire.end - wire.begin, allowed);
}

bool share_pages(const Tripwire& a, const Tripwire& b) { return a.begin < b.end && b.begin < a.end; }

}  // namespace

size_t page_size() { return sysconf(_SC_PAGESIZE); }

void* map_twice(size_t length) {
  const int flags = MAP_SHARED | MAP_ANONYMOUS;
  void* room = mmap(nullptr, 2 * length, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (room == MAP_FAILED) return nullptr;
  // With an old size of 0, mremap maps shared memory once more.
  if (mmap(room, length, PROT_READ | PROT_WRITE, flags | MAP_FIXED, -1, 0) != MAP_FAILED &&
      mremap(room, 0, length, MREMAP_MAYMOVE | MREMAP_FIXED, static_cast<char*>(room) + length) !=
          MAP_FAILED) {
    return room;
  }
  munmap(room, 2 * length);
  return nullptr;
}

Tripwires::Tripwires(bool (*on_fault)(uintptr_t)) { wire_handler = on_fault; }

void Tripwires::set(const Tripwire& wire) {
  if (wire.begin >= wire.end) return;
  std::erase_if(wires_, [&](const Tripwire& old) {
    return old.begin == wire.begin && old.end == wire.end && old.lane == wire.lane &&
           old.copy_writes == wire.copy_writes;
  });
  if (wires_.size() == kMostWires)
    lift([oldest = wires_[0].copy.tick](const Tripwire& old) { return old.copy.tick == oldest; });
  handle_faults(true);
  wires_.push_back(wire);
  if (!wire.copy_writes) protect(wire, PROT_READ);
  for (const Tripwire& other : wires_) {
    if (other.copy_writes && share_pages(other, wire)) protect(other, PROT_NONE);
  }
}

std::optional<Tripwire> Tripwires::at(uintptr_t address) const {
  std::optional<Tripwire> found;
  for (const Tripwire& wire : wires_) {
    if (wire.begin <= address && address < wire.end && (!found || wire.copy_writes >= found->copy_writes))
      found = wire;
  }
  return found;
}

void Tripwires::lift(const std::function<bool(const Tripwire&)>& chosen) {
  std::vector<Tripwire> lifted;
  std::erase_if(wires_, [&](const Tripwire& wire) { return chosen(wire) && (lifted.push_back(wire), true); });
  if (lifted.empty()) return;
  for (const Tripwire& wire : lifted) protect(wire, PROT_READ | PROT_WRITE);
  // The stricter ones last.
  for (const bool copy_writes : {false, true}) {
    for (const Tripwire& wire : wires_) {
      const auto opened = [&](const Tripwire& other) { return share_pages(wire, other); };
      if (wire.copy_writes != copy_writes || !std::ranges::any_of(lifted, opened)) continue;
      protect(wire, copy_writes ? PROT_NONE : PROT_READ);
      if (!copy_writes) lifted.push_back(wire);
    }
  }
  if (wires_.empty()) handle_faults(false);
}

void Tripwires::lift(const Footprint& bytes) {
  lift([&](const Tripwire& wire) { return wire.begin < bytes.end && bytes.begin < wire.end; });
}

}  // namespace sim
