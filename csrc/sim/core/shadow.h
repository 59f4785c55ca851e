// Which bytes of device memory have been written: a bit for each, but nothing for a page that is all alike.
#pragma once

#include <array>
#include <memory>
#include <unordered_map>

#include "sim/core/footprint.h"

namespace sim {

class Shadow {
 public:
  enum Holds { kWritten = 1, kUnwritten = 2, kBoth = 3 };

  Holds look(const Footprint& bytes) const;
  void set(const Footprint& bytes, bool written);
  // Makes a range unwritten, and gives back the pages that are left with nothing written.
  void discard(const Footprint& range);
  // Leaves each element of `to` as written as the one of `from` that is broadcast to it.
  void copy(const Access& to, const Access& from, int halvings = 12);

 private:
  static constexpr size_t kPage = size_t{1} << 16;
  using Bits = std::array<uint64_t, kPage / 64>;

  // Of each 64 bytes, these concern only those whose bit is in `pattern`.
  int look(uintptr_t begin, uintptr_t end, uint64_t pattern = ~uint64_t{0}) const;
  void set(uintptr_t begin, uintptr_t end, bool written, uint64_t pattern);

  // By page number. A page that is absent is unwritten; one that is null is written.
  std::unordered_map<uintptr_t, std::unique_ptr<Bits>> pages_;
};

}  // namespace sim
