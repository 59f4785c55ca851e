// Ranks finding each other through the store, before they make a communicator.
//
// Note [Meetings]
// HCCL's own rendezvous cannot be interrupted and lasts two minutes at least, so it starts only once the
// store has shown that all have come. The store may hold keys of an earlier run, since torchrun keeps it
// across restarts. So the leader opens a round under a random name, the others sign in under that name with a
// random name of their own, and each takes only the answer that is addressed to it.
#pragma once

#include <torch/csrc/distributed/c10d/Store.hpp>

#include "distributed/communicator.h"

namespace npu::hccl {

struct Meeting {
  c10d::Store& store;
  std::string place;       // the same for all who attend
  std::vector<int> ranks;  // the first leads
  int rank;
  Timeout timeout;

  // Returns the leader's `message()`, which it calls once all have come. Throws with the ranks that have not
  // come in time, or have come with another `purpose`.
  std::string hold(const std::string& purpose, const std::function<std::string()>& message) const;
};

// Connecting two ranks blocks both, so three that each start with the next would wait in a circle. Wishes
// therefore go into one list, and a rank grants those that concern it in the list's order.
// Adds this rank's wish, and returns the peers to connect with, in order, of which `peer` is the last.
std::vector<int> wish_for_peer(c10d::Store& store, const std::string& list, int rank, int peer);

}  // namespace npu::hccl
