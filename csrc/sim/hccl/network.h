// The links between the ranks of a communicator. The transport is TCP through TensorPipe, which is part of
// torch's library and, unlike Gloo, comes with its headers.
//
// Note [Terms]
// Each message starts with the terms of the call that sent it, such as "HcclAllReduce(3 float32, sum)", and
// its receiver compares them with its own before it takes a byte of the data. In a collective every rank
// sends to every other, if only the terms, so all learn of a disagreement, and no round trip is spent on it.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "acl/hccl.h"
#include "sim/hccl/variables.h"

namespace tensorpipe {
class Pipe;
}

namespace sim::hccl {

using Bytes = std::span<std::byte>;
using Pipe = std::shared_ptr<tensorpipe::Pipe>;

struct Transfer {
  uint32_t peer;
  Bytes bytes;
  std::string terms;
  bool confirmed = false;  // the sender waits to hear that it has arrived
};

struct Links {
  uint32_t rank;
  // By peer. A pipe for each direction, so that a send never stands behind a receive.
  std::vector<Pipe> out, in;

  uint32_t size() const { return out.size(); }
  // Returns once all have been made; those with one peer go in order. Refuses, and closes the links, if a
  // peer disagrees, has gone, or takes longer than `limit`.
  void exchange(std::span<const Transfer> sends, std::span<const Transfer> receives, Limit limit) const;
  // From any thread. Ends an exchange that is under way, here and on the peers.
  void close() const;
};

// Starts to listen for the ranks of one communicator.
HcclRootInfo open_root();
// What `root` calls its communicator.
std::string name_in(const HcclRootInfo& root);
// Returns once all ranks have come.
Links join(const HcclRootInfo& root, uint32_t rank, uint32_t size);

}  // namespace sim::hccl
