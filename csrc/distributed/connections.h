// A group's communicators, each made when it is first needed.
//
// Note [Pairs]
// Sends and receives do not use the group's communicator, but one for each direction between two ranks, with
// a stream of its own. HCCL's send is a rendezvous, so on one stream two ranks that both send first would
// wait for ever. Batches go the same way, since pipeline schedules match a batch with plain calls.
#pragma once

#include "distributed/meeting.h"
#include "distributed/options.h"

namespace npu::hccl {

// Its methods that connect are for one thread at a time. Their `operation` is for the message.
class Connections {
 public:
  using Shared = std::shared_ptr<Communicator>;

  Connections(c10::intrusive_ptr<c10d::Store> store, int rank, int size, const Options& options);

  const Shared& of_group(DeviceIndex device, const Operation& operation);
  // In it, the sender is rank 0.
  const Shared& of_pair(DeviceIndex device, int peer, bool sending, const Operation& operation);
  // A barrier through the store, which needs no device.
  void meet(const Operation& operation);

  bool has_group_on(DeviceIndex device) const { return groups_.contains(device); }
  std::optional<DeviceIndex> first_device() const { return first_device_; }
  // From any thread. After `seal`, connecting throws.
  std::vector<Shared> all();
  std::vector<Shared> seal();

 private:
  std::string label() const;
  template <class Body>
  auto explaining(const Operation& operation, Body body);
  Meeting next_group_meeting(Timeout timeout);
  Shared connect(const Meeting& meeting, DeviceIndex device, const char* purpose, bool for_pair);
  void connect_pair(DeviceIndex device, int peer, const Operation& operation);

  const c10::intrusive_ptr<c10d::Store> store_;
  const int rank_, size_;
  const Options& options_;
  const std::string wishes_;
  int meetings_ = 0;
  std::optional<DeviceIndex> first_device_;
  std::map<DeviceIndex, Shared> groups_;
  std::map<std::pair<int, bool>, Shared> pairs_;  // by peer, and whether this rank sends

  std::mutex mutex_;
  std::vector<Shared> all_;
  std::atomic<bool> sealed_ = false;
};

}  // namespace npu::hccl
