// Pinned host memory. The caching, and the waiting for copies that use a freed buffer, are torch's own.
#include <ATen/core/CachingHostAllocator.h>

#include <map>

#include "acl/library.h"
#include "runtime/allocator.h"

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
    ACL_CHECK(aclrtMallocHost, address, size);
    const std::lock_guard lock(pinned_ranges.mutex);
    pinned_ranges.sizes.emplace(static_cast<std::byte*>(*address), size);
  }

  void free_block(at::HostBlock<c10::Stream>* block) override {
    bind(current_device());
    {
      const std::lock_guard lock(pinned_ranges.mutex);
      pinned_ranges.sizes.erase(static_cast<std::byte*>(block->ptr_));
    }
    ACL_CHECK(aclrtFreeHost, block->ptr_);
  }

  void record_stream(std::optional<std::vector<std::unique_ptr<Event>>>& events,
                     c10::Stream stream) override {
    auto event = std::make_unique<Event>(stream.device_index(), false);
    event->record(stream_of(stream));
    events->push_back(std::move(event));
  }

  bool query_event(std::unique_ptr<Event>& event) override { return event->query(); }
  c10::Stream get_current_stream() const override { return current_stream().unwrap(); }
  bool stream_is_capturing(c10::Stream) const override { return false; }
  bool pinned_use_background_threads() override { return false; }
  void copy_data(void* to, const void* from, size_t bytes) const override { std::memcpy(to, from, bytes); }
};

void free_pinned(void* context);

struct PinnedAllocator final : at::CachingHostAllocatorInterface<PinnedCache, free_pinned> {
  at::DataPtr allocate(size_t bytes) override {
    lazy_init();
    return CachingHostAllocatorInterface::allocate(bytes);
  }
};

void free_pinned(void* context) {
  try {
    if (is_running()) static_cast<PinnedAllocator&>(pinned_allocator()).free(context);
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
