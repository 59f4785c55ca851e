// Pinned host memory. The caching, and the waiting for copies that use a freed buffer, are torch's own.
#include <ATen/core/CachingHostAllocator.h>

#include <map>

#include "acl/library.h"
#include "runtime/allocator.h"
#include "runtime/faults.h"
#include "runtime/observer.h"
#include "runtime/waiting.h"

namespace npu {
namespace {

// Kept here so that asking whether memory is pinned never starts the runtime.
struct PinnedRanges {
  std::mutex mutex;
  std::map<const std::byte*, size_t> sizes;
};
PinnedRanges& pinned_ranges = *new PinnedRanges;

struct PinnedCache final : at::CachingHostAllocatorImpl<c10::Stream, std::unique_ptr<Event>> {
  void allocate_host_memory(size_t size, void** address) override {
    bind(current_device());
    const auto start = std::chrono::steady_clock::now();
    ACL_CHECK(aclrtMallocHost, address, size);
    add_time_since(start, stats_.host_alloc_time);
    const std::lock_guard lock(pinned_ranges.mutex);
    pinned_ranges.sizes.emplace(static_cast<std::byte*>(*address), size);
  }

  // Torch would lose track of buffers if this, `record_stream` or `query_event` threw.
  void free_block(at::HostBlock<c10::Stream>* block) override {
    bind(current_device());
    {
      const std::lock_guard lock(pinned_ranges.mutex);
      pinned_ranges.sizes.erase(static_cast<std::byte*>(block->ptr_));
    }
    const auto start = std::chrono::steady_clock::now();
    keep_error_of(current_device(), [&] { ACL_CHECK(aclrtFreeHost, block->ptr_); });
    add_time_since(start, stats_.host_free_time);
  }

  void add_time_since(std::chrono::steady_clock::time_point start, at::DurationStat& microseconds) {
    const std::lock_guard lock(stats_.timing_mutex_);
    microseconds.increase((std::chrono::steady_clock::now() - start) / std::chrono::microseconds(1));
  }

  // Torch's own looks only at the power of two above the size, which an unrounded block may fall short of.
  size_t pinned_max_round_threshold() const override { return SIZE_MAX; }

  void record_stream(std::optional<std::vector<std::unique_ptr<Event>>>& events,
                     c10::Stream stream) override {
    // Every replay of the graph will use the buffer. Without an event, it is never handed out again.
    if (stream_of(stream).capture != 0) return;
    std::unique_ptr<Event>& event = events->emplace_back();
    keep_error_of(stream.device_index(), [&] {
      auto made = std::make_unique<Event>(stream.device_index(), false);
      made->record(stream_of(stream));
      event = std::move(made);
    });
    if (!event) keep_error_of(stream.device_index(), [&] { finish(stream_of(stream)); });
  }

  bool query_event(std::unique_ptr<Event>& event) override {
    const Polling polling;
    bool happened = event == nullptr;
    if (event) keep_error_of(current_device(), [&] { happened = event->query(); });
    return happened;
  }
  c10::Stream get_current_stream() const override { return current_stream().unwrap(); }
  bool stream_is_capturing(c10::Stream) const override { return false; }
  bool pinned_use_background_threads() override { return false; }
  void copy_data(void* to, const void* from, size_t bytes) const override { std::memcpy(to, from, bytes); }
};

void free_pinned(void* context);

struct PinnedAllocator final : at::CachingHostAllocatorInterface<PinnedCache, free_pinned> {
  at::DataPtr allocate(size_t bytes) override {
    lazy_init();
    TORCH_CHECK_WITH(OutOfMemoryError, bytes <= SIZE_MAX / 4, "cannot pin ", bytes, " bytes");
    at::DataPtr data = CachingHostAllocatorInterface::allocate(bytes);
    if (bytes > 0) notify("handed out", data.get(), bytes);
    return data;
  }
};

void free_pinned(void* context) {
  if (!is_running()) return;
  try {
    const Uninterruptible uninterruptible;
    if (context) notify("freed", static_cast<at::HostBlock<c10::Stream>*>(context)->ptr_);
    static_cast<PinnedAllocator&>(pinned_allocator()).free(context);
  } catch (const std::exception&) {
    // Without its event there is no telling when the buffer is safe, so it is never used again.
  }
}

}  // namespace

at::HostAllocator& pinned_allocator() {
  static auto& allocator = *new PinnedAllocator;
  return allocator;
}

bool is_pinned(const void* address) {
  if (!is_running()) return false;
  const std::lock_guard lock(pinned_ranges.mutex);
  const auto* byte = static_cast<const std::byte*>(address);
  auto range = pinned_ranges.sizes.upper_bound(byte);
  return range != pinned_ranges.sizes.begin() && (--range, byte < range->first + range->second);
}

}  // namespace npu
