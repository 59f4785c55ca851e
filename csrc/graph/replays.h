// The captures of one program, each for one set of addresses. See Note [Replay].
#pragma once

#include <array>
#include <functional>
#include <list>
#include <span>
#include <vector>

#include "acl/library.h"

namespace graph {

class Replays {
 public:
  // False if the work is left to the caller. To make a capture, it has `launch` queue the work on a stream.
  bool replay(std::span<void* const> slots, aclrtStream stream,
              const std::function<void(aclrtStream)>& launch);

 private:
  struct Capture {
    Capture(std::span<void* const> slots, aclrtStream stream)
        : slots(slots.begin(), slots.end()), stream(stream) {}
    Capture(const Capture&) = delete;
    ~Capture();

    std::vector<void*> slots;
    aclrtStream stream;
    aclmdlRI model = nullptr;
    aclrtEvent done = nullptr;  // CANN does not destroy a graph that is running
  };

  bool deserves_capture(std::span<void* const> slots);

  std::list<Capture> captures_;  // the latest used first
  std::array<size_t, 16> seen_{};
  size_t misses_ = 0, made_ = 0;
  bool is_refused_ = false;
};

}  // namespace graph
