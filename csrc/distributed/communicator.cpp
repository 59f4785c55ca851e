#include "distributed/communicator.h"

#include <thread>

#include "distributed/watchdog.h"
#include "runtime/faults.h"
#include "runtime/observer.h"
#include "runtime/profiler.h"
#include "runtime/waiting.h"

namespace npu::hccl {
namespace {

// See Note [Serial calls].
std::array<std::mutex, kMaxDevices> call_mutexes;

// Not from the pool: a stream that is shared with other work could put a send behind its own receive. The
// runtime never forgets a stream, so those of closed communicators are used again.
std::mutex idle_mutex;
std::array<std::vector<Stream*>, kMaxDevices>& idle_streams =
    *new std::array<std::vector<Stream*>, kMaxDevices>;

Stream& take_stream(DeviceIndex device) {
  const std::lock_guard lock(idle_mutex);
  std::vector<Stream*>& idle = idle_streams[device];
  if (idle.empty()) {
    aclrtStream handle = nullptr;
    ACL_CHECK(aclrtCreateStreamWithConfig, &handle, 0, ACL_STREAM_FAST_LAUNCH | ACL_STREAM_FAST_SYNC);
    Stream& stream = adopt_stream(device, handle);
    profiler::note_permanent(stream);
    return stream;
  }
  Stream& stream = *idle.back();
  idle.pop_back();
  return stream;
}

std::string explain(HcclResult result) {
  static constexpr const char* kNames[] = {"SUCCESS",
                                           "PARA",
                                           "PTR",
                                           "MEMORY",
                                           "INTERNAL",
                                           "NOT_SUPPORT",
                                           "NOT_FOUND",
                                           "UNAVAIL",
                                           "SYSCALL",
                                           "TIMEOUT",
                                           "OPEN_FILE_FAILURE",
                                           "TCP_CONNECT",
                                           "ROCE_CONNECT",
                                           "TCP_TRANSFER",
                                           "ROCE_TRANSFER",
                                           "RUNTIME",
                                           "DRV",
                                           "PROFILING",
                                           "CCE",
                                           "NETWORK",
                                           "AGAIN",
                                           "REMOTE",
                                           "SUSPENDING",
                                           "OPRETRY_FAIL",
                                           "OOM"};
  const auto code = static_cast<size_t>(result);
  const char* message = ACL_CALL(aclGetRecentErrMsg);
  return c10::str(code < std::size(kNames) ? c10::str("HCCL_E_", kNames[code]) : "an unknown error", " (",
                  code, ")", message ? ": " : "", message ? message : "");
}

std::string describe(const Operation& operation) {
  if (operation.dtype == c10::ScalarType::Undefined) return operation.name;
  return c10::str(operation.name, " of ", operation.elements, " ", c10::getDtypeNames(operation.dtype).first);
}

}  // namespace

void check_hccl(const char* function, HcclResult result) {
  if (result != HCCL_SUCCESS) throw acl::Error(c10::str(function, " failed with ", explain(result)));
}

std::shared_ptr<Communicator> Communicator::connect(std::string label, DeviceIndex device, int rank, int size,
                                                    const HcclRootInfo& root, const HcclCommConfig& config) {
  drain_queue(device);
  bind(device);
  HcclComm handle = nullptr;
  {
    const std::lock_guard lock(call_mutexes[device]);
    HCCL_CHECK(HcclCommInitRootInfoConfig, size, &root, rank, &config, &handle);
  }
  auto made = std::make_shared<Communicator>(std::move(label), device, rank, size, handle);
  watch(made);
  return made;
}

Communicator::Communicator(std::string label, DeviceIndex device, int rank, int size, HcclComm handle)
    : device(device),
      rank(rank),
      size(size),
      stream(take_stream(device)),
      label_(std::move(label)),
      fork_(device, false),
      handle_(handle) {}

void Communicator::follow(const Stream& other) {
  fork_.record(other);
  fork_.block(stream);
}

void Communicator::begin(const Stream& on, const Operation& operation) {
  check();
  {
    const std::lock_guard lock(mutex_);
    starting_ = operation;
  }
  // No event reaches into a capture or out of it: whoever captures and replays orders those.
  if (last_ && last_stream_ != &on && last_capture_ == on.capture) last_->block(on);
}

void Communicator::call(const char* name, std::function<HcclResult(HcclComm, aclrtStream)> function) {
  using Function = decltype(function);
  const Handler make = [](const Word* w) {
    auto& self = *static_cast<Communicator*>(w[0]);
    const std::unique_ptr<Function> function(static_cast<Function*>(w[2]));
    try {
      const std::lock_guard lock(call_mutexes[self.device]);
      if (!self.failed_) check_hccl(static_cast<const char*>(w[1]), (*function)(self.handle_, w[3]));
    } catch (const acl::Error& error) {
      self.fail(error.what());
    }
  };
  const Stream& on = current_stream(device);
  const profiler::Span span(name, on);
  submit(device, make, {this, const_cast<char*>(name), new Function(std::move(function)), on.handle});
}

std::shared_ptr<Event> Communicator::end(const Stream& on) {
  last_stream_ = &on;
  last_capture_ = on.capture;
  std::shared_ptr<Event> done;
  if (const std::lock_guard lock(mutex_); !spare_events_.empty()) {
    done = std::move(spare_events_.back());
    spare_events_.pop_back();
  }
  if (!done) done = std::make_shared<Event>(device, false);
  done->record(on);
  const std::lock_guard lock(mutex_);
  // A captured event cannot be queried. In a replay, HCCL's own timeout applies.
  if (last_capture_ == 0) flights_.push_back({*starting_, Clock::now() + starting_->timeout, done});
  starting_.reset();
  last_.swap(done);  // the old one is dropped after the lock, since that may call the queue
  return last_;
}

HcclComm Communicator::handle() {
  check();
  const std::lock_guard lock(mutex_);
  return handle_;
}

std::string Communicator::name() {
  char text[COMM_NAME_MAX_LENGTH] = "";
  bind(device);
  HCCL_CHECK(HcclGetCommName, handle(), text);
  return text;
}

std::string Communicator::in_flight() const {
  const size_t count = flights_.size() + starting_.has_value(), listed = std::min<size_t>(count, 3);
  std::string text;
  for (size_t i = 0; i < listed; ++i)
    text +=
        (i == 0 ? ", during " : ", ") + describe(i < flights_.size() ? flights_[i].operation : *starting_);
  return text + (count > listed ? c10::str(" and ", count - listed, " more") : "");
}

void Communicator::note_failure(const std::string& reason) {
  if (failed_) return;
  failure_ = label_ + reason;
  failed_ = true;
}

void Communicator::look() {
  const Onlooker onlooker;
  const Polling polling;
  bind(device);
  // Before the question to HCCL, so that an operation that ended by failing is still there to be named.
  const auto running =
      std::ranges::partition_point(flights_, [](const Flight& f) { return f.done->query(); });
  HcclResult error = HCCL_SUCCESS;
  HCCL_CHECK(HcclGetCommAsyncError, handle_, &error);
  if (error != HCCL_SUCCESS) return note_failure(in_flight() + ": " + explain(error));
  for (auto landed = running - flights_.begin(); landed > 0; --landed) {
    if (flights_.front().done.use_count() == 1) spare_events_.push_back(std::move(flights_.front().done));
    flights_.pop_front();
  }
  if (!flights_.empty() && Clock::now() > flights_.front().deadline) {
    const Operation& late = flights_.front().operation;
    note_failure(c10::str(": ", describe(late), " timed out after ", late.timeout.count() / 1e3,
                          " s; another rank has not made the matching call"));
  }
}

bool Communicator::poll() {
  {
    const std::lock_guard lock(mutex_);
    try {
      if (!failed_) look();
    } catch (const std::exception& error) {
      note_failure(in_flight() + ": " + error.what());
    }
  }
  if (!failed_) return true;
  destroy();
  return !told_;
}

void Communicator::fail(const std::string& reason) {
  const std::lock_guard lock(mutex_);
  note_failure(in_flight() + ": " + reason);
}

std::exception_ptr Communicator::failure() {
  if (!failed_ || finished_) return nullptr;
  return std::make_exception_ptr(c10::DistBackendError({__func__, __FILE__, __LINE__}, failure_));
}

void Communicator::check() {
  if (!failed_) [[likely]]
    return;
  told_ = true;
  C10_THROW_ERROR(DistBackendError, failure_);
}

void Communicator::check_if_untold() {
  poll();
  if (!told_) check();
}

void Communicator::destroy() {
  const std::lock_guard serial(call_mutexes[device]);
  const std::lock_guard lock(mutex_);
  if (handle_ == nullptr) return;
  bind(device);
  // Nothing more can be done for it.
  if (ACL_FUNCTION_IN(kHccl, HcclCommDestroy)(std::exchange(handle_, nullptr)) != HCCL_SUCCESS)
    acl::forget_error();
}

void Communicator::abort() {
  const Uninterruptible uninterruptible;
  fail("the group was aborted");
  told_ = true;
  destroy();
  drain_queue(device);
}

bool Communicator::settle(Clock::time_point deadline) {
  for (;; std::this_thread::sleep_for(Timeout(1))) {
    check_signals();
    poll();
    const std::lock_guard lock(mutex_);
    if (failed_ || flights_.empty() || Clock::now() > deadline) return !failed_ && flights_.empty();
  }
}

void Communicator::close(Clock::time_point deadline) {
  const bool clean = settle(deadline);
  const Uninterruptible uninterruptible;
  if (clean) told_ = finished_ = true;
  fail(clean ? "the group has been destroyed"
             : "the group was dropped; destroy_process_group() waits for it");
  destroy();
  drain_queue(device);  // queued calls point here
  if (clean) {
    const std::lock_guard lock(idle_mutex);
    idle_streams[device].push_back(&stream);
  }
}

}  // namespace npu::hccl
