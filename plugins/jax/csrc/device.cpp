#include "device.h"

#include <bit>

#include "acl/session.h"

namespace pjrt {
namespace {

// How far the host may run ahead of a device.
constexpr size_t kMostPending = 128;
constexpr size_t kSmallestPinned = 4096, kMostSparePinned = size_t{256} << 20;

thread_local bool is_watcher = false;

// JAX keeps its own object for a memory here.
struct UserData {
  std::mutex mutex;
  std::map<std::pair<Memory*, const void*>, std::shared_ptr<void>> entries;
};
UserData& user_data = *new UserData;

constexpr Memory_FunctionTable kMemoryFunctions{
    sizeof(Memory_FunctionTable), nullptr, sizeof(Memory),
    [](Memory* memory, const void* key) {
      const std::lock_guard lock(user_data.mutex);
      return user_data.entries[{memory, key}].get();
    },
    [](Memory* memory, const void* key, void* data, void (*destroy)(void*)) {
      std::shared_ptr<void> entry(data, destroy ? destroy : [](void*) {});
      const std::lock_guard lock(user_data.mutex);
      user_data.entries[{memory, key}].swap(entry);
    }};

}  // namespace

std::shared_ptr<Completion> Completion::done_already() {
  auto completion = std::make_shared<Completion>();
  completion->is_done_ = true;
  return completion;
}

void Completion::await() {
  if (!is_done_) {
    acl::start_session();  // throws in a forked child, where nothing would finish the work
    std::unique_lock lock(mutex_);
    finished_.wait(lock, [this] { return is_done(); });
  }
  throw_if_failed();
}

void Completion::then(Callback callback) {
  if (!is_done_) {
    acl::start_session();
    const std::lock_guard lock(mutex_);
    if (!is_done_) return callbacks_.push_back(std::move(callback));
  }
  callback(failure_ ? &*failure_ : nullptr);
}

void Completion::finish(std::optional<Failure> failure) {
  {
    const std::lock_guard lock(mutex_);
    failure_ = std::move(failure);
    is_done_ = true;
  }
  finished_.notify_all();
  for (Callback& callback : std::exchange(callbacks_, {})) then(std::move(callback));
}

Device::Device(int id)
    : id(id),
      name("npu:" + std::to_string(id)),
      description("NpuDevice(id=" + std::to_string(id) + ")"),
      memory{&kMemoryFunctions, this} {}

Block Device::allocate(size_t bytes) {
  return {pool.allocate(bytes), [this](void* address) { pool.free(address); }};
}

Block Device::allocate_pinned(size_t bytes) {
  bytes = std::bit_ceil(std::max(bytes, kSmallestPinned));
  const acl::OnDevice on(id);
  void* address = nullptr;
  {
    const std::lock_guard lock(mutex_);
    if (const auto spare = spare_pinned_.extract(bytes))
      address = spare.mapped(), spare_pinned_bytes_ -= bytes;
  }
  if (address == nullptr) ACL_CHECK(aclrtMallocHost, &address, bytes);
  return {address, [this, bytes](void* address) {
            if (!acl::session_is_open()) return;
            const std::lock_guard lock(mutex_);
            if (spare_pinned_bytes_ + bytes <= kMostSparePinned) {
              spare_pinned_.emplace(bytes, address);
              spare_pinned_bytes_ += bytes;
            } else if (ACL_CALL(aclrtFreeHost, address) != ACL_SUCCESS) {
              acl::forget_error();
            }
          }};
}

std::shared_ptr<Completion> Device::submit(const std::function<Sequel(aclrtStream)>& queue) {
  const acl::OnDevice on(id);
  Work work{nullptr, std::make_shared<Completion>(), nullptr, {}};
  std::unique_lock lock(mutex_);
  // A watcher gets here through JAX's callbacks, and may be the one that has to make the room.
  has_room_.wait(lock, [this] { return pending_.size() < kMostPending || is_watcher; });
  lock.unlock();

  const std::lock_guard alone(queueing_);
  if (is_closed_) throw acl::Error("the NPU runtime has been shut down");
  if (stream_ == nullptr) ACL_CHECK(aclrtCreateStream, &stream_);
  if (!watcher_.joinable()) watcher_ = std::thread(&Device::watch, this);
  lock.lock();
  if (spare_events_.empty()) {
    ACL_CHECK(aclrtCreateEventExWithFlag, &work.event, ACL_EVENT_SYNC | ACL_EVENT_CAPTURE_STREAM_PROGRESS);
    spare_events_.push_back(work.event);
  }
  work.event = spare_events_.front();  // it stays there until the work is queued
  lock.unlock();

  try {
    work.sequel = queue(stream_);
    ACL_CHECK(aclrtRecordEvent, work.event, stream_);
  } catch (const acl::Error& error) {
    // Part of the work may be queued, with memory that is about to be dropped.
    if (std::string_view(error.what()).starts_with("aclrtSynchronize") ||
        ACL_CALL(aclrtSynchronizeStream, stream_) != ACL_SUCCESS) {
      fail_pending(Failure::current());
    }
    throw;
  }
  lock.lock();
  spare_events_.pop_front();
  const auto completion = pending_.emplace_back(std::move(work)).completion;
  lock.unlock();
  has_work_.notify_one();
  return completion;
}

// See Note [Faults]. The caller holds `queueing_`.
void Device::fail_pending(const Failure& failure) {
  ACL_CALL(aclrtSynchronizeStream, stream_);  // so that no later fault of this work is put down to other work
  acl::forget_error();
  const std::lock_guard lock(mutex_);
  for (Work& work : pending_) {
    if (!work.failure) work.failure = failure;
  }
}

void Device::watch() {
  pthread_setname_np(pthread_self(), "npu-watcher");
  is_watcher = true;
  for (std::unique_lock lock(mutex_);; lock.lock()) {
    has_work_.wait(lock, [this] { return !pending_.empty() || is_closed_; });
    if (pending_.empty()) return;
    const aclrtEvent event = pending_.front().event;
    lock.unlock();
    try {
      const acl::OnDevice on(id);
      ACL_CHECK(aclrtSynchronizeEvent, event);
    } catch (const acl::Error&) {
      const std::lock_guard alone(queueing_);
      fail_pending(Failure::current());
    }
    lock.lock();
    Work work = std::move(pending_.front());
    pending_.pop_front();
    spare_events_.push_back(event);
    lock.unlock();
    has_room_.notify_all();
    if (work.sequel && !work.failure) work.sequel();
    work.sequel = nullptr;
    work.completion->finish(std::move(work.failure));
  }
}

bool Device::close() {
  {
    const std::unique_lock alone(queueing_, std::chrono::seconds(5));
    if (!alone) return false;
    const std::lock_guard lock(mutex_);
    is_closed_ = true;
  }
  has_work_.notify_one();
  if (watcher_.joinable()) watcher_.join();
  if (stream_ != nullptr) {
    const acl::OnDevice on(id);
    for (const aclrtEvent event : spare_events_) ACL_CHECK(aclrtDestroyEvent, event);
    ACL_CHECK(aclrtDestroyStream, stream_);
  }
  return true;
}

}  // namespace pjrt
