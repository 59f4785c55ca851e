#include "distributed/connections.h"

#include <c10/core/StreamGuard.h>

#include <numeric>

#include "distributed/collectives.h"
#include "runtime/graph.h"

namespace npu::hccl {

// The list of wishes is named after the run, so that a restarted job does not grant those of the last one.
Connections::Connections(c10::intrusive_ptr<c10d::Store> store, int rank, int size, const Options& options)
    : store_(std::move(store)),
      rank_(rank),
      size_(size),
      options_(options),
      wishes_(c10::str("hccl/wishes/", store_->add(c10::str("hccl/runs/", rank), 1))) {}

std::string Connections::label() const {
  return c10::str("hccl group '", options_.group_name, "', rank ", rank_);
}

template <class Body>
auto Connections::explaining(const Operation& operation, Body body) {
  TORCH_CHECK_WITH(DistBackendError, !sealed_, label(), ": ", operation.name,
                   " on a group that has been destroyed");
  if (is_started(current_device()) && current_stream().capture != 0)
    refuse_in_capture("A group's first call, which connects its ranks,");
  try {
    return body();
  } catch (const c10::Error& error) {
    C10_THROW_ERROR(DistBackendError, c10::str(label(), ": ", operation.name, ": ", error.msg()));
  } catch (const std::runtime_error& error) {
    C10_THROW_ERROR(DistBackendError, c10::str(label(), ": ", operation.name, ": ", error.what()));
  }
}

Meeting Connections::next_group_meeting(Timeout timeout) {
  std::vector<int> everyone(size_);
  std::iota(everyone.begin(), everyone.end(), 0);
  return {*store_, c10::str("hccl/group/", meetings_), std::move(everyone), rank_, timeout};
}

Connections::Shared Connections::connect(const Meeting& meeting, DeviceIndex device, const char* purpose,
                                         bool for_pair) {
  bind(device);
  const HcclCommConfig config = communicator_config(options_, for_pair);
  HcclRootInfo root{};
  meeting
      .hold(purpose,
            [&] {
              HCCL_CHECK(HcclGetRootInfo, &root);
              return std::string(root.internal, sizeof root.internal);
            })
      .copy(root.internal, sizeof root.internal);
  const int rank = std::ranges::find(meeting.ranks, rank_) - meeting.ranks.begin();
  const std::string pair = c10::str(" (from rank ", meeting.ranks[0], " to rank ", meeting.ranks.back(),
                                    ", which HCCL calls 0 and 1)");
  Shared made = Communicator::connect(label() + (for_pair ? pair : ""), device, rank, meeting.ranks.size(),
                                      root, config);
  const std::lock_guard lock(mutex_);
  return all_.emplace_back(std::move(made));
}

const Connections::Shared& Connections::of_group(DeviceIndex device, const Operation& operation) {
  if (const auto found = groups_.find(device); found != groups_.end()) [[likely]]
    return found->second;
  Shared made = explaining(operation, [&] {
    return connect(next_group_meeting(operation.timeout), device, operation.name, false);
  });
  ++meetings_;
  if (!first_device_) first_device_ = device;
  return groups_[device] = std::move(made);
}

void Connections::meet(const Operation& operation) {
  explaining(operation, [&] {
    next_group_meeting(operation.timeout).hold(operation.name, [] { return std::string(); });
  });
  ++meetings_;
}

void Connections::connect_pair(DeviceIndex device, int peer, const Operation& operation) {
  const auto [low, high] = std::minmax(rank_, peer);
  for (const auto& [from, to] : {std::pair(low, high), std::pair(high, low)}) {
    const bool sending = from == rank_;
    if (pairs_.contains({peer, sending})) continue;
    const Meeting meeting{
        *store_, c10::str("hccl/pair/", from, "/", to), {from, to}, rank_, operation.timeout};
    const Shared& made = pairs_[{peer, sending}] = connect(meeting, device, "send or recv", true);
    // HCCL links two ranks at their first transfer, and holds up the caller until the peer has come. Both are
    // here now, which they may not be later.
    const c10::StreamGuard guard(made->stream.unwrap());
    const Tensor token = at::zeros({1}, at::device({kNPU, device}).dtype(at::kInt));
    made->begin(made->stream, {"the first transfer", 0, c10::ScalarType::Undefined, operation.timeout});
    sending ? send(*made, token, 1) : receive(*made, token, 0);
    made->end(made->stream);
  }
}

const Connections::Shared& Connections::of_pair(DeviceIndex device, int peer, bool sending,
                                                const Operation& operation) {
  if (!pairs_.contains({peer, sending})) {
    explaining(operation, [&] {
      for (const int next : wish_for_peer(*store_, wishes_, rank_, peer))
        connect_pair(device, next, operation);
    });
  }
  const Shared& found = pairs_.at({peer, sending});
  TORCH_CHECK_VALUE(found->device == device, operation.name, ": this group reaches rank ", peer,
                    " from npu:", int{found->device}, ", but the tensor is on npu:", int{device});
  return found;
}

std::vector<Connections::Shared> Connections::all() {
  const std::lock_guard lock(mutex_);
  return all_;
}

std::vector<Connections::Shared> Connections::seal() {
  sealed_ = true;
  return all();
}

}  // namespace npu::hccl
