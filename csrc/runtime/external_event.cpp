#include "runtime/external_event.h"

#include <deque>
#include <mutex>

#include "acl/library.h"
#include "acl/soc.h"
#include "runtime/recording.h"
#include "runtime/waiting.h"

namespace npu {
namespace {

struct Debt {
  uint64_t number;
  void* flag;
  const Stream* stream;            // that is held
  std::shared_ptr<Event> cleared;  // behind the previous wait, if there was one
  const GraphLinks* graph;
};

struct Debts {
  std::recursive_mutex mutex;
  std::deque<Debt> open;  // the oldest first
  uint64_t made = 0;
  std::atomic<bool> any = false;

  struct Flags {
    std::optional<Stream> stream;  // has only their writes, so no debt can hold it up
    std::byte *next = nullptr, *end = nullptr;
  };
  std::array<Flags, kMaxDevices> flags;
};
Debts& debts = *new Debts;

// No signal is handled meanwhile, since a handler could wait for a thread that wants the lock.
struct DebtsLocked : Uninterruptible {
  const std::lock_guard<std::recursive_mutex> lock{debts.mutex};
};

// Never given back, since a stream may still write it when its event has gone.
void* new_flag(DeviceIndex device) {
  constexpr size_t kSlab = 1 << 14, kFlag = 32;
  Debts::Flags& flags = debts.flags[device];
  if (flags.next == flags.end) {
    bind(device);
    if (!flags.stream) {
      aclrtStream handle = nullptr;
      ACL_CHECK(aclrtCreateStream, &handle);
      flags.stream.emplace(device, -1, handle);
    }
    void* slab = nullptr;
    ACL_CHECK(aclrtMalloc, &slab, kSlab, ACL_MEM_MALLOC_NORMAL_ONLY);
    ACL_CHECK(aclrtMemsetAsync, slab, kSlab, 0, kSlab, flags.stream->handle);
    ACL_CHECK(aclrtSynchronizeStream, flags.stream->handle);
    flags.next = static_cast<std::byte*>(slab);
    flags.end = flags.next + kSlab;
  }
  return std::exchange(flags.next, flags.next + kFlag);
}

void write_flag(void* flag, size_t value, const Stream& stream) {
  submit(stream.device, [](const Word* w) { ACL_CHECK(aclrtValueWrite, w[0], size_t(w[1]), 0, w[2]); },
         {flag, Word(value), stream.handle});
}

void set_flag_after(const std::shared_ptr<Event>& cleared, void* flag, const Stream& stream) {
  if (cleared) cleared->block(stream);
  write_flag(flag, 1, stream);
}

void take_flag(void* flag, const Stream& stream) {
  submit(stream.device,
         [](const Word* w) { ACL_CHECK(aclrtValueWait, w[0], 1, ACL_STREAM_WAIT_VALUE_EQ, w[1]); },
         {flag, stream.handle});
  write_flag(flag, 0, stream);
}

std::optional<Debt> take_debt(const void* flag) {
  const auto oldest = std::ranges::find(debts.open, flag, &Debt::flag);
  if (oldest == debts.open.end()) return {};
  Debt debt = std::move(*oldest);
  debts.open.erase(oldest);
  debts.any = !debts.open.empty();
  return debt;
}

}  // namespace

void ExternalEvent::adopt_device_of(const Stream& stream) {
  if (device_ < 0) device_ = stream.device;
  TORCH_CHECK(stream.device == device_, "This external event belongs to npu:", int{device_},
              ", and the stream to npu:", int{stream.device}, ".");
  spoil_recording("uses an external event");
}

void ExternalEvent::record_after_replays(const Stream& captured) {
  links_of(captured)->after.push_back(
      [self = shared_from_this()](const Stream&, const std::shared_ptr<Event>& done) {
        self->latest_ = done;
      });
}

void ExternalEvent::record(const Stream& stream) {
  const DebtsLocked locked;
  adopt_device_of(stream);
  if (stream.capture != 0) return record_after_replays(stream);
  if (latest_.use_count() != 1) latest_ = std::make_shared<Event>(device_, false);
  latest_->record(stream);
}

void ExternalEvent::wait(const Stream& stream) {
  const DebtsLocked locked;
  adopt_device_of(stream);
  const auto block = [self = shared_from_this()](const Stream& on, const std::shared_ptr<Event>&) {
    if (self->latest_) self->latest_->block(on);
  };
  stream.capture != 0 ? links_of(stream)->before.push_back(block) : block(stream, nullptr);
}

bool ExternalEvent::query() const {
  const DebtsLocked locked;
  return !latest_ || latest_->query();
}

void ExternalEvent::synchronize() const {
  const std::shared_ptr<Event> latest = (DebtsLocked(), std::shared_ptr(latest_));
  report_wait("wait for an event", false);
  if (latest) latest->synchronize();
}

void Baton::prepare(const Stream& stream) {
  TORCH_CHECK(acl::soc_family() != acl::kAtlasTraining, "The Atlas training series has no ExternalEvent.");
  adopt_device_of(stream);
  if (flag_ == nullptr) flag_ = new_flag(device_);
}

void Baton::record(const Stream& stream) {
  const DebtsLocked locked;
  prepare(stream);
  if (stream.capture != 0) {
    write_flag(flag_, 1, stream);
    awaited_in_ = 0;
    links_of(stream)->before.push_back(
        [this, alive = shared_from_this()](const Stream& on, const auto& done) {
          const std::optional<Debt> debt = take_debt(flag_);
          if (!debt) untaken_ = kInFlag;
          if (const auto& cleared = debt ? debt->cleared : cleared_; cleared && cleared != done)
            cleared->block(on);
        });
  } else if (const std::optional<Debt> debt = take_debt(flag_)) {
    set_flag_after(debt->cleared, flag_, stream);
  } else if (untaken_ == kNone) {
    untaken_ = kOnHost;
  }
  ExternalEvent::record(stream);
}

void Baton::pair_wait(const Stream& stream, const std::shared_ptr<Event>& done, const GraphLinks* graph) {
  std::shared_ptr<Event> previous = std::exchange(cleared_, done);
  if (previous == done) previous.reset();  // a graph that waits twice orders the two by itself
  const Untaken record = untaken_.exchange(kNone);
  if (record == kOnHost) {
    latest_->block(stream);
    set_flag_after(previous, flag_, stream);
  } else if (record == kNone) {
    debts.open.push_back({++debts.made, flag_, &stream, std::move(previous), graph});
    debts.any = true;
  } else if (previous) {
    previous->block(stream);  // until then the flag may hold an older record
  }
}

void Baton::wait(const Stream& stream) {
  const DebtsLocked locked;
  prepare(stream);
  if (stream.capture != 0) {
    TORCH_CHECK(std::exchange(awaited_in_, stream.capture) != stream.capture,
                "A graph cannot wait twice for one record of an ExternalEvent. Use an event for each wait.");
    GraphLinks* graph = links_of(stream).get();
    graph->before.push_back([this, alive = shared_from_this(), graph](const Stream& on, const auto& done) {
      pair_wait(on, done, graph);
    });
    return take_flag(flag_, stream);
  }
  const auto done = std::make_shared<Event>(device_, false);
  pair_wait(stream, done, nullptr);
  take_flag(flag_, stream);
  done->record(stream);
}

void Baton::reset(const Stream& stream) {
  const DebtsLocked locked;
  prepare(stream);
  if (stream.capture != 0 || untaken_.exchange(kNone) != kInFlag) return;
  latest_->block(stream);
  write_flag(flag_, 0, stream);
  cleared_ = std::make_shared<Event>(device_, false);
  cleared_->record(stream);
}

bool Baton::is_awaited() const {
  const DebtsLocked locked;
  return std::ranges::count(debts.open, flag_, &Debt::flag) > 0;
}

std::unique_lock<std::recursive_mutex> lock_debts() { return std::unique_lock(debts.mutex); }

bool has_debts() { return debts.any; }

std::shared_ptr<Event> last_settled_replay(const GraphLinks& graph) {
  const DebtsLocked locked;
  const auto oldest = std::ranges::find(debts.open, &graph, &Debt::graph);
  return oldest == debts.open.end() ? graph.replayed : oldest->cleared;
}

void write_off_debts(DeviceIndex device, const GraphLinks* graph) {
  if (!debts.any) return;
  const DebtsLocked locked;
  for (const Debt& debt : std::deque(debts.open)) {
    if (debt.stream->device == device && (graph == nullptr || debt.graph == graph))
      set_flag_after(take_debt(debt.flag)->cleared, debt.flag, *debts.flags[device].stream);
  }
}

void await_debts(DeviceIndex device, void* handle, c10::function_ref<bool()> is_done) {
  if (!debts.any) [[likely]]
    return;
  using namespace std::chrono_literals;
  const uint64_t last = (DebtsLocked(), uint64_t{debts.made});
  const auto is_owed = [&](const Debt& debt) { return debt.stream->device == device && debt.number <= last; };
  aclrtContext context = nullptr;
  ACL_CHECK(aclrtGetCurrentContext, &context);
  // Another thread may be about to record. And a wait for anything else may not be behind a debt at all.
  for (const auto start = std::chrono::steady_clock::now(); !is_done(); check_signals()) {
    std::this_thread::sleep_for(200us);
    const DebtsLocked locked;
    if (std::ranges::none_of(debts.open, is_owed)) return drain_queue(device);
    const bool is_held = handle == context || std::ranges::any_of(debts.open, [&](const Debt& debt) {
                           return debt.stream->handle == handle;
                         });
    if (std::chrono::steady_clock::now() - start < (is_held ? 2s : 20s)) continue;
    write_off_debts(device);
    drain_queue(device);
    return keep_for_next_wait(
        device,
        std::make_exception_ptr(std::runtime_error(
            "The host waited for the NPU while a stream was waiting for an ExternalEvent that nothing "
            "had recorded. Each replay of a graph that was captured with auto_dispatch_capture=True "
            "needs one update(). The stream has gone on without it, so do not use its results.")));
  }
}

}  // namespace npu
