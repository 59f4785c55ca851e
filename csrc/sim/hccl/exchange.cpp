#include <tensorpipe/core/pipe.h>

#include <algorithm>
#include <set>

#include "sim/core/stream.h"
#include "sim/hccl/network.h"

namespace sim::hccl {
namespace {

// After a failure, other peers have this long to show a disagreement, which says more than a closed link.
constexpr auto kGrace = std::chrono::seconds(1);

// Even no bytes go as a payload. TensorPipe calls a message without one written before the socket has it, and
// a rank that exited then would leave its peer without it.
tensorpipe::Message message_of(std::string terms, Bytes bytes) {
  return {std::move(terms), {{bytes.data(), bytes.size(), {}}}, {}};
}

tensorpipe::Allocation place_at(Bytes bytes) { return {{{bytes.data()}}, {}}; }

// The stream's thread starts the transfers and sleeps; TensorPipe's thread carries them on.
class Exchange {
 public:
  Exchange(const Links& links, std::span<const Transfer> receives) : links_(links), receives_(receives) {}

  void start(std::span<const Transfer> sends) {
    std::vector<bool> reading(links_.size());
    for (const Transfer& transfer : receives_) {
      if (!reading[transfer.peer]) receive(transfer);
      reading[transfer.peer] = true;
    }
    for (const Transfer& transfer : sends) send(transfer);
  }

  void finish(Limit limit) {
    const auto idle = [this] { return open_.empty(); };
    const auto settled = [&] { return idle() || failure_; };
    std::unique_lock lock(mutex_);
    if (!limit) {
      changed_.wait(lock, settled);
    } else if (!changed_.wait_for(lock, *limit, settled)) {
      std::set<uint32_t> peers;
      for (const Transfer* transfer : open_) peers.insert(transfer->peer);
      std::ostringstream text;
      text << open_.front()->terms << " on rank " << links_.rank << " timed out after "
           << limit->count() / 1e3 << " s (HCCL_EXEC_TIMEOUT), waiting for rank";
      for (const uint32_t peer : peers) text << (peer == *peers.begin() ? " " : ", ") << peer;
      failure_ = {HCCL_E_TIMEOUT, text.str()};
    }
    if (!failure_) return;
    if (failure_->code == HCCL_E_REMOTE) changed_.wait_for(lock, kGrace, idle);
    lock.unlock();
    links_.close();
    lock.lock();
    changed_.wait(lock, idle);  // the callbacks refer to this object
    throw *failure_;
  }

 private:
  // Counts an operation of a pipe as open until its callback has run. That calls `then` unless it failed.
  template <class Then>
  auto track(const Transfer& transfer, Then then) {
    const std::lock_guard lock(mutex_);
    open_.push_back(&transfer);
    return [this, &transfer, then](const tensorpipe::Error& error, auto... results) {
      if (!error) then(results...);
      const std::lock_guard lock(mutex_);
      if (error && !failure_) {
        failure_ = {HCCL_E_REMOTE, transfer.terms + " on rank " + std::to_string(links_.rank) +
                                       " lost rank " + std::to_string(transfer.peer) +
                                       ", which has exited or met an error"};
      }
      open_.erase(std::ranges::find(open_, &transfer));
      if (open_.empty() || failure_) changed_.notify_one();
    };
  }

  void send(const Transfer& transfer) {
    tensorpipe::Pipe& pipe = *links_.out[transfer.peer];
    pipe.write(message_of(transfer.terms, transfer.bytes), track(transfer, [] {}));
    if (transfer.confirmed) {
      pipe.readDescriptor(track(transfer, [this, &transfer, &pipe](tensorpipe::Descriptor&) {
        pipe.read(place_at({}), track(transfer, [] {}));
      }));
    }
  }

  void receive(const Transfer& transfer) {
    tensorpipe::Pipe& pipe = *links_.in[transfer.peer];
    pipe.readDescriptor(track(transfer, [this, &transfer, &pipe](tensorpipe::Descriptor& message) {
      const bool fits = message.payloads.size() == 1 && message.payloads[0].length == transfer.bytes.size();
      if (message.metadata != transfer.terms || !fits) return disagree(transfer, message.metadata);
      pipe.read(place_at(transfer.bytes), track(transfer, [this, &transfer] { received(transfer); }));
    }));
  }

  void received(const Transfer& transfer) {
    if (transfer.confirmed) links_.in[transfer.peer]->write(message_of({}, {}), track(transfer, [] {}));
    const auto later = receives_.subspan(&transfer - receives_.data() + 1);
    if (const auto next = std::ranges::find(later, transfer.peer, &Transfer::peer); next != later.end())
      receive(*next);
  }

  void disagree(const Transfer& transfer, std::string_view theirs) {
    std::ostringstream text;
    text << "ranks disagree: rank " << links_.rank << " is in " << transfer.terms << ", but rank "
         << transfer.peer << " is in " << theirs;
    const std::lock_guard lock(mutex_);
    if (!failure_ || failure_->code == HCCL_E_REMOTE) failure_ = {HCCL_E_PARA, text.str()};
  }

  const Links& links_;
  const std::span<const Transfer> receives_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<const Transfer*> open_;
  std::optional<Refusal> failure_;
};

}  // namespace

void Links::exchange(std::span<const Transfer> sends, std::span<const Transfer> receives, Limit limit) const {
  Exchange exchange(*this, receives);
  exchange.start(sends);
  exchange.finish(limit);
}

void Links::close() const {
  for (const auto* pipes : {&out, &in}) {
    for (const Pipe& pipe : *pipes) {
      if (pipe) pipe->close();
    }
  }
}

}  // namespace sim::hccl
