// The reads, or the writes, that one stream has been given and the host has not yet waited for.
#pragma once

#include <map>

#include "sim/core/footprint.h"

namespace sim {

// Counts all work, on whatever stream, in the order that it was submitted.
using Tick = uint64_t;

struct Touch {
  Tick tick;
  const char* work;
  const char* operand;
  const char* origin;
};

class History {
 public:
  void add(const Footprint& bytes, const Touch& touch);
  // The latest touch of any of `bytes` that came later than `known`, or null.
  const Touch* latest(const Footprint& bytes, Tick known);
  // Drops the touches up to `known`: all of them, or those that overlap `bytes`.
  void forget(Tick known);
  void forget(const Footprint& bytes, Tick known);

 private:
  // A later touch of the same view replaces the earlier, which it follows on the stream. Sorting by the
  // logarithm of the length first bounds how far before a range an overlapping view can begin.
  using Touches = std::map<std::pair<int, Footprint>, Touch>;

  template <class Visit>
  void each_near(const Footprint& bytes, Visit visit);

  Touches touches_;
  uint64_t lengths_ = 0;  // a bit for each logarithm that may be present
  Tick newest_ = 0;
};

}  // namespace sim
