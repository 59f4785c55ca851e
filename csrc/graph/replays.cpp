#include "graph/replays.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <string_view>

namespace graph {
namespace {

constexpr size_t kMostCaptures = 4;
// A capture costs several plain runs. Where addresses keep drifting, one is made only after this many.
constexpr size_t kMissesPerCapture = 64;

// Lets this thread wait for an event while somebody else's capture is under way.
class Relaxed {
 public:
  Relaxed() { ACL_CALL(aclmdlRICaptureThreadExchangeMode, &mode_); }
  Relaxed(const Relaxed&) = delete;
  ~Relaxed() { ACL_CALL(aclmdlRICaptureThreadExchangeMode, &mode_); }

 private:
  aclmdlRICaptureMode mode_ = ACL_MODEL_RI_CAPTURE_MODE_RELAXED;
};

// On a stream of our own, since the caller's may be one that CANN does not capture. Null if CANN declines.
aclmdlRI capture(const std::function<void(aclrtStream)>& launch) {
  static auto& mutex = *new std::mutex;
  static auto& streams = *new std::map<int32_t, aclrtStream>;
  const std::lock_guard lock(mutex);
  int32_t device = 0;
  ACL_CHECK(aclrtGetDevice, &device);
  aclrtStream& stream = streams[device];
  if (stream == nullptr) ACL_CHECK(aclrtCreateStream, &stream);
  if (ACL_CALL(aclmdlRICaptureBegin, stream, ACL_MODEL_RI_CAPTURE_MODE_RELAXED) != ACL_SUCCESS)
    return nullptr;
  aclmdlRI model = nullptr;
  try {
    launch(stream);
  } catch (...) {
    if (ACL_CALL(aclmdlRICaptureEnd, stream, &model) == ACL_SUCCESS) ACL_CALL(aclmdlRIDestroy, model);
    throw;
  }
  return ACL_CALL(aclmdlRICaptureEnd, stream, &model) == ACL_SUCCESS ? model : nullptr;
}

}  // namespace

// A fault that the wait meets stays with the stream, whose next wait reports it.
Replays::Capture::~Capture() {
  const Relaxed relaxed;
  bool failed = false;
  if (done != nullptr) {
    failed |= ACL_CALL(aclrtSynchronizeEvent, done) != ACL_SUCCESS;
    failed |= ACL_CALL(aclrtDestroyEvent, done) != ACL_SUCCESS;
  }
  if (model != nullptr) failed |= ACL_CALL(aclmdlRIDestroy, model) != ACL_SUCCESS;
  if (failed) acl::forget_error();
}

bool Replays::deserves_capture(std::span<void* const> slots) {
  const size_t hash =
      std::hash<std::string_view>()({reinterpret_cast<const char*>(slots.data()), slots.size_bytes()});
  const bool was_seen = std::ranges::count(seen_, hash) > 0;
  seen_[misses_++ % seen_.size()] = hash;
  if (is_refused_ || !was_seen || made_ >= kMostCaptures + misses_ / kMissesPerCapture) return false;
  if (captures_.size() < kMostCaptures) return true;
  const Relaxed relaxed;
  aclrtEventRecordedStatus status;
  ACL_CHECK(aclrtQueryEventStatus, captures_.back().done, &status);
  if (status != ACL_EVENT_RECORDED_STATUS_COMPLETE) return false;
  captures_.pop_back();
  return true;
}

bool Replays::replay(std::span<void* const> slots, aclrtStream stream,
                     const std::function<void(aclrtStream)>& launch) {
  const auto found = std::ranges::find_if(captures_, [&](const Capture& capture) {
    return capture.stream == stream && std::ranges::equal(capture.slots, slots);
  });
  if (found != captures_.end()) {
    captures_.splice(captures_.begin(), captures_, found);
  } else {
    if (!deserves_capture(slots)) return false;
    ++made_;
    std::list<Capture> fresh;
    Capture& made = fresh.emplace_back(slots, stream);
    made.model = capture(launch);
    is_refused_ = made.model == nullptr;
    if (is_refused_) return acl::forget_error(), false;
    ACL_CHECK(aclrtCreateEventExWithFlag, &made.done, ACL_EVENT_SYNC | ACL_EVENT_CAPTURE_STREAM_PROGRESS);
    captures_.splice(captures_.begin(), fresh);
  }
  ACL_CHECK(aclmdlRIExecuteAsync, captures_.front().model, stream);
  ACL_CHECK(aclrtRecordEvent, captures_.front().done, stream);
  return true;
}

}  // namespace graph
