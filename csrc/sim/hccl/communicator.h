// One rank's end of a communicator, and the collectives as they run on a stream's thread.
#pragma once

#include <functional>
#include <mutex>

#include "sim/core/call.h"
#include "sim/hccl/elements.h"
#include "sim/hccl/network.h"

namespace sim::hccl {

// A range of memory for each rank.
using Parts = std::vector<Bytes>;

class Communicator {
 public:
  Communicator(std::string name, int device, Links links, Limit limit)
      : name(std::move(name)), device(device), links_(std::move(links)), limit_(limit) {}

  const std::string name;
  const int device;
  uint32_t rank() const { return links_.rank; }
  uint32_t size() const { return links_.size(); }

  // Runs a call's work. Its first failure is the communicator's for good, and a fault of the stream.
  void perform(const std::function<void()>& work);
  std::optional<Refusal> failure();
  void destroy();

  // Each rank gets its part of `sends`, and fills its part of `receives`. See Note [Terms].
  void trade(const std::string& terms, const Parts& sends, const Parts& receives);
  // Each rank gets the reduction of every rank's part for it.
  void reduce(const std::string& terms, Reduction how, const Parts& parts, Bytes out);
  void all_reduce(const std::string& terms, Reduction how, Bytes in, Bytes out);
  // Transfers to this rank itself are paired in order.
  void transfer(std::vector<Transfer> sends, std::vector<Transfer> receives);

 private:
  void trade_with_peers(const std::string& terms, const Parts& sends, const Parts& receives);

  const Links links_;
  const Limit limit_;
  std::mutex running_;
  std::vector<std::byte> scratch_;
  std::mutex failure_mutex_;
  std::optional<Refusal> failure_;
};

}  // namespace sim::hccl
