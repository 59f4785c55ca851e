// The set of bytes that a strided view covers.
#pragma once

#include "sim/core/work.h"

namespace sim {

// Runs of consecutive bytes, repeated by each of `steps`. A view without gaps is one run, whatever its shape.
struct Footprint {
  explicit Footprint(const Access& access);
  Footprint(uintptr_t begin, size_t bytes) : begin(begin), end(begin + bytes), run(bytes) {}

  bool empty() const { return begin == end; }
  bool overlaps(const Footprint& other) const;
  auto operator<=>(const Footprint&) const = default;

  // Calls `visit(begin, end)` for each run, until it returns false. Returns false if it did.
  template <class Visit>
  bool each_run(Visit visit) const {
    return each_run(visit, begin, steps.size());
  }

  uintptr_t begin, end;
  size_t run;
  std::vector<Step> steps;  // by rising stride

 private:
  template <class Visit>
  bool each_run(Visit& visit, uintptr_t from, size_t rank) const {
    if (rank == 0) return visit(from, from + run);
    const auto [count, stride] = steps[rank - 1];
    for (size_t i = 0; i < count; ++i, from += stride) {
      if (!(rank == 1 ? visit(from, from + run) : each_run(visit, from, rank - 1))) return false;
    }
    return true;
  }
};

}  // namespace sim
