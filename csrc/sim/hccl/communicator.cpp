#include "sim/hccl/communicator.h"

#include <algorithm>
#include <cstring>

namespace sim::hccl {
namespace {

// A reduction takes this much from each peer at a time, which bounds its scratch memory.
constexpr size_t kChunk = 4 << 20;
// Sending everything to everyone saves a round, and adds work that grows with the square of the peers. A
// round costs about as much as this many bytes of that.
constexpr size_t kOneRoundBytes = 2 << 20;

Bytes window(Bytes bytes, size_t start, size_t length) {
  start = std::min(start, bytes.size());
  return bytes.subspan(start, std::min(length, bytes.size() - start));
}

void copy_bytes(Bytes to, Bytes from) {
  if (to.data() != from.data() && !to.empty()) std::memmove(to.data(), from.data(), to.size());
}

}  // namespace

void Communicator::perform(const std::function<void()>& work) {
  try {
    if (const auto earlier = failure()) throw *earlier;
    const std::unique_lock lock(running_, std::try_to_lock);
    if (!lock) refuse(HCCL_E_PARA, "two streams run calls of one communicator at once");
    work();
  } catch (const Refusal& refusal) {
    const std::lock_guard lock(failure_mutex_);
    if (!failure_) failure_ = refusal;
    links_.close();
    refuse(ACL_ERROR_RT_INTERNAL_ERROR, failure_->message);
  }
}

std::optional<Refusal> Communicator::failure() {
  const std::lock_guard lock(failure_mutex_);
  return failure_;
}

void Communicator::destroy() {
  const std::lock_guard lock(failure_mutex_);
  if (!failure_) failure_ = {HCCL_E_UNAVAIL, "a communicator was destroyed before its calls had run"};
  links_.close();
}

void Communicator::trade_with_peers(const std::string& terms, const Parts& sends, const Parts& receives) {
  std::vector<Transfer> out, in;
  for (uint32_t step = 1; step < size(); ++step) {
    const uint32_t peer = (rank() + step) % size();
    out.push_back({peer, sends[peer], terms});
    in.push_back({peer, receives[peer], terms});
  }
  links_.exchange(out, in, limit_);
}

void Communicator::trade(const std::string& terms, const Parts& sends, const Parts& receives) {
  trade_with_peers(terms, sends, receives);
  copy_bytes(receives[rank()], sends[rank()]);
}

void Communicator::reduce(const std::string& terms, Reduction how, const Parts& parts, Bytes out) {
  const size_t longest = std::ranges::max(parts, {}, &Bytes::size).size();
  const size_t slot = std::min(kChunk, out.size());
  if (scratch_.size() < slot * size()) scratch_.resize(slot * size());
  Parts sends(size()), receives(size());
  std::vector<const std::byte*> sources(size());
  for (size_t start = 0; start < longest; start += kChunk) {
    const Bytes result = window(out, start, kChunk);
    for (uint32_t peer = 0; peer < size(); ++peer) {
      sends[peer] = window(parts[peer], start, kChunk);
      receives[peer] = Bytes(scratch_).subspan(peer * slot, result.size());
      sources[peer] = (peer == rank() ? sends : receives)[peer].data();
    }
    trade_with_peers(terms, sends, receives);
    how.run(result.data(), sources, result.size());
  }
}

void Communicator::all_reduce(const std::string& terms, Reduction how, Bytes in, Bytes out) {
  const size_t peers = size() - 1;
  if (in.size() * peers * peers <= kOneRoundBytes) return reduce(terms, how, Parts(size(), in), out);
  Parts parts(size()), results(size());
  for (size_t start = 0; start < in.size(); start += kChunk * size()) {
    // A multiple of every element's size.
    const size_t share = std::min(kChunk, ((in.size() - start) / size() + 64) / 64 * 64);
    for (uint32_t peer = 0; peer < size(); ++peer) {
      parts[peer] = window(in, start + peer * share, share);
      results[peer] = window(out, start + peer * share, share);
    }
    reduce(terms, how, parts, results[rank()]);
    trade_with_peers(terms, Parts(size(), results[rank()]), results);
  }
}

void Communicator::transfer(std::vector<Transfer> sends, std::vector<Transfer> receives) {
  const auto remote = [this](const Transfer& transfer) { return transfer.peer != rank(); };
  const auto own_sends = std::ranges::stable_partition(sends, remote);
  const auto own_receives = std::ranges::stable_partition(receives, remote);
  if (!std::ranges::equal(own_sends, own_receives, {}, &Transfer::terms, &Transfer::terms))
    refuse(HCCL_E_PARA, "what rank ", rank(), " sends to itself is not what it receives from itself");
  links_.exchange({sends.begin(), own_sends.begin()}, {receives.begin(), own_receives.begin()}, limit_);
  for (size_t i = 0; i < own_sends.size(); ++i) copy_bytes(own_receives[i].bytes, own_sends[i].bytes);
}

}  // namespace sim::hccl
