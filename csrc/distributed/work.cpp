#include "distributed/work.h"

#include <c10/core/StreamGuard.h>

#include <thread>

#include "runtime/waiting.h"

namespace c10d {
// From ProcessGroup.hpp, which costs a translation unit several seconds.
TORCH_API bool allow_inflight_collective_as_graph_input();
TORCH_API void unregister_work(const c10::intrusive_ptr<Work>& work);
}  // namespace c10d

namespace npu::hccl {

bool Work::isCompleted() {
  const bool over = std::ranges::all_of(parts, [](const Part& part) { return part.done->query(); });
  for (const Part& part : parts) part.communicator->poll();
  return over || exception();
}

std::exception_ptr Work::exception() const {
  for (const Part& part : parts) {
    if (std::exception_ptr failure = part.communicator->failure()) return failure;
  }
  return nullptr;
}

void Work::synchronize() {
  for (const Part& part : parts) {
    if (part.communicator->failure()) part.communicator->check();
    part.done->block(current_stream(part.communicator->device));
  }
  if (c10d::allow_inflight_collective_as_graph_input())
    c10d::unregister_work(c10::intrusive_ptr<c10d::Work>::unsafe_reclaim_from_nonowning(this));
}

bool Work::wait(Timeout timeout) {
  if (timeout != kNoTimeout) {
    for (const auto deadline = Clock::now() + timeout; !isCompleted();) {
      std::this_thread::sleep_for(Timeout(1));
      check_signals();
      if (Clock::now() < deadline) continue;
      for (const Part& part : parts) {
        if (!part.done->query())
          part.communicator->fail(c10::str("wait() timed out after ", timeout.count() / 1e3, " s"));
      }
    }
  } else if (opType_ == c10d::OpType::BARRIER) {
    for (const Part& part : parts) part.done->synchronize();
  }
  synchronize();
  return true;
}

void Work::abort() {
  for (const Part& part : parts) part.communicator->abort();
}

// As NCCL's, the future is complete at once: it holds an event, which those who use it wait for.
c10::intrusive_ptr<c10::ivalue::Future> Work::getFuture() {
  const std::lock_guard lock(mutex_);
  if (future_) return future_;
  std::vector<c10::Device> devices;
  c10::OptionalStreamGuard guard;
  if (!parts.empty()) {
    // On the communicator's own stream the event comes at no cost; several are gathered on a third.
    const Communicator& first = *parts[0].communicator;
    const Stream& stream = parts.size() == 1 ? first.stream : next_pool_stream(first.device);
    for (const Part& part : parts) part.done->block(stream);
    guard.reset_stream(stream.unwrap());
    devices = {stream.unwrap().device()};
  }
  future_ = c10::make_intrusive<c10::ivalue::Future>(c10::ListType::ofTensors(), devices);
  future_->markCompleted(outputs);
  return future_;
}

}  // namespace npu::hccl
