#include "runtime/timeline.h"

#include <chrono>
#include <cmath>
#include <deque>
#include <map>
#include <mutex>
#include <set>
#include <thread>

#include "acl/library.h"
#include "runtime/graph_links.h"

namespace npu::profiler {
namespace {

// One stream's events. A failure here costs times, and never the work that was being timed.
class Timeline {
 public:
  explicit Timeline(const Stream& stream) : stream_(stream) {}

  void add(std::shared_ptr<Stamp> stamp) {
    if (closed_ || failed_) return;
    attempt([&] {
      if (spare_.empty()) collect();
      if (pending_.size() < kMostPending || make_room()) record(std::move(stamp));
    });
  }

  std::string close(bool is_permanent) {
    closed_ = true;
    attempt([&] {
      bind(stream_.device);
      while (!pending_.empty()) wait_for_oldest();
      // A stream that was busy throughout has given no good bound yet.
      for (int round = 0; round < 4 && is_permanent && !failed_ && stream_.capture == 0; ++round) {
        record(nullptr);
        while (!pending_.empty()) wait_for_oldest();
      }
    });
    for (const auto& [stamp, time] : measured_) *stamp = origin_ + time;
    for (aclrtEvent event : events_) {
      if (ACL_CALL(aclrtDestroyEvent, event) != ACL_SUCCESS) acl::forget_error();
    }
    return trouble_;
  }

  std::mutex mutex;

 private:
  // With a full pool of streams, half of the 65,536 events that a device has.
  static constexpr size_t kMostPending = 1024;
  static constexpr auto kPatience = std::chrono::seconds(5);

  struct Pending {
    aclrtEvent event;
    int64_t recorded_at;
    std::shared_ptr<Stamp> stamp;
  };

  void attempt(c10::function_ref<void()> calls) {
    try {
      calls();
    } catch (const std::exception& error) {
      if (!std::exchange(failed_, true)) trouble_ = error.what();
    }
  }

  void record(std::shared_ptr<Stamp> stamp) {
    if (spare_.empty()) {
      aclrtEvent event = nullptr;
      ACL_CHECK(aclrtCreateEventExWithFlag, &event, ACL_EVENT_TIME_LINE | ACL_EVENT_CAPTURE_STREAM_PROGRESS);
      spare_.push_back(events_.emplace_back(event));
    }
    const int64_t now = host_time();
    ACL_CHECK(aclrtRecordEvent, spare_.back(), stream_.handle);
    pending_.push_back({spare_.back(), now, std::move(stamp)});
    spare_.pop_back();
  }

  // Measures the events that the stream has passed.
  void collect() {
    for (; !pending_.empty(); pending_.pop_front()) {
      Pending& oldest = pending_.front();
      aclrtEventRecordedStatus status = ACL_EVENT_RECORDED_STATUS_NOT_READY;
      ACL_CHECK(aclrtQueryEventStatus, oldest.event, &status);
      if (status != ACL_EVENT_RECORDED_STATUS_COMPLETE) return;
      if (latest_ != nullptr) {
        float milliseconds = 0;
        ACL_CHECK(aclrtEventElapsedTime, &milliseconds, latest_, oldest.event);
        latest_time_ += std::llround(milliseconds * 1e6);
        spare_.push_back(latest_);
      }
      latest_ = oldest.event;
      origin_ = std::max(origin_, oldest.recorded_at - latest_time_);
      if (oldest.stamp) measured_.emplace_back(std::move(oldest.stamp), latest_time_);
      stalled_ = false;
    }
  }

  // By polling, because a synchronizing call would take a kernel's fault away from the user's own.
  void wait_for_oldest() {
    std::this_thread::sleep_for(std::chrono::microseconds(100));
    collect();
  }

  // Holds the host back, but not for ever: the stream may be waiting for something that the host does later.
  bool make_room() {
    const auto until = std::chrono::steady_clock::now() + kPatience;
    while (pending_.size() >= kMostPending && !stalled_) {
      stalled_ = std::chrono::steady_clock::now() > until;
      wait_for_oldest();
    }
    if (stalled_)
      trouble_ = c10::str("stream ", stream_.id, " stood still with all its timing events in use");
    return !stalled_;
  }

  const Stream& stream_;
  std::vector<aclrtEvent> events_, spare_;
  std::deque<Pending> pending_;
  aclrtEvent latest_ = nullptr;
  int64_t latest_time_ = 0;  // since the first event
  int64_t origin_ = 0;       // the first event, on the host's clock
  std::vector<std::pair<std::shared_ptr<Stamp>, int64_t>> measured_;
  std::string trouble_;
  bool stalled_ = false, failed_ = false, closed_ = false;
};

struct Timelines {
  std::mutex mutex;
  std::map<const Stream*, std::shared_ptr<Timeline>> by_stream;
  std::set<const Stream*> permanent;  // of the adopted ones; the others may be gone at any time
};
Timelines& timelines = *new Timelines;

std::shared_ptr<Timeline> timeline_of(const Stream& stream) {
  const std::lock_guard lock(timelines.mutex);
  std::shared_ptr<Timeline>& timeline = timelines.by_stream[&stream];
  return timeline ? timeline : timeline = std::make_shared<Timeline>(stream);
}

}  // namespace

int64_t host_time() {
  return std::chrono::nanoseconds(std::chrono::system_clock::now().time_since_epoch()).count();
}

void stamp(const Stream& stream, std::shared_ptr<Stamp> stamp) {
  if (stream.capture != 0) return;
  const Handler add = [](const Word* w) {
    const std::unique_ptr<std::shared_ptr<Stamp>> stamp(static_cast<std::shared_ptr<Stamp>*>(w[1]));
    const auto timeline = timeline_of(*static_cast<const Stream*>(w[0]));
    const std::lock_guard lock(timeline->mutex);
    timeline->add(std::move(*stamp));
  };
  submit(stream.device, add, {const_cast<Stream*>(&stream), new std::shared_ptr(std::move(stamp))});
}

void stamp_around(const Stream& stream, std::shared_ptr<Stamp> start, std::shared_ptr<Stamp> end,
                  c10::function_ref<void()> work) {
  const auto timeline = timeline_of(stream);
  // Without the launch queue, this is what keeps another thread's launch from coming in between.
  const std::lock_guard lock(timeline->mutex);
  timeline->add(std::move(start));
  work();
  timeline->add(std::move(end));
}

void note_permanent(const Stream& stream) {
  const std::lock_guard lock(timelines.mutex);
  timelines.permanent.insert(&stream);
}

std::string settle_stamps() {
  if (!is_running()) return {};
  for (DeviceIndex device = 0; device < kMaxDevices; ++device) drain_queue(device);
  std::unique_lock all(timelines.mutex);
  const auto open = std::exchange(timelines.by_stream, {});
  const auto permanent = timelines.permanent;
  all.unlock();
  std::string trouble;
  for (const auto& [stream, timeline] : open) {
    const std::lock_guard lock(timeline->mutex);
    const bool is_permanent = is_own_stream(stream->id) || permanent.contains(stream);
    if (std::string own = timeline->close(is_permanent); trouble.empty()) trouble = std::move(own);
  }
  // Other libraries on this thread expect ACL's device to be the current one.
  if (!open.empty() && is_started(current_device())) bind(current_device());
  return trouble;
}

}  // namespace npu::profiler
