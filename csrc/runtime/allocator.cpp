// The devices' allocators, as the interface that torch knows.
#include "runtime/allocator.h"

#include <c10/core/AllocatorConfig.h>

#include "runtime/device_memory.h"
#include "runtime/observer.h"
#include "runtime/per_device.h"
#include "runtime/recording.h"

namespace npu {
namespace {

constinit PerDevice<DeviceMemory> memories;

void free_block(void* context) {
  // In a forked child the lock may belong to a thread that is not there.
  if (!is_running()) [[unlikely]]
    return;
  Block& block = *static_cast<Block*>(context);
  notify("freed", block.address);
  memories[block.bin->stream->device].free(block);
}

class CachingAllocator final : public c10::DeviceAllocator {
 public:
  c10::DataPtr allocate(size_t bytes) override { return npu::allocate(bytes, current_stream()); }

  void copy_data(void* to, const void* from, size_t bytes) const override {
    if (bytes > 0) current_stream().copy_now(to, from, bytes, ACL_MEMCPY_DEVICE_TO_DEVICE);
  }

  bool initialized() override { return is_running(); }

  void emptyCache(c10::MempoolId_t pool) override {
    for (DeviceIndex device = 0; is_running() && device < kMaxDevices; ++device) {
      if (DeviceMemory* memory = memories.find(device)) memory->empty_cache(pool);
    }
  }

  void recordStream(const c10::DataPtr& data, c10::Stream stream) override {
    const Stream& user = stream_of(stream);
    // Other memory is not ours to hold back.
    if (Block* block = data.cast_context<Block>(free_block))
      memories[block->bin->stream->device].record_stream(*block, user);
  }

  DeviceStats getDeviceStats(DeviceIndex device) override {
    DeviceStats stats = memory_of(device).with_stats([](const DeviceStats& current) { return current; });
    stats.max_split_size = c10::CachingAllocator::AcceleratorAllocatorConfig::max_split_size();
    return stats;
  }

  void resetAccumulatedStats(DeviceIndex device) override {
    reset(device, &c10::CachingAllocator::Stat::reset_accumulated);
    memory_of(device).with_stats([](DeviceStats& stats) {
      stats.num_alloc_retries = stats.num_ooms = stats.num_sync_all_streams = 0;
      stats.num_device_alloc = stats.num_device_free = 0;
    });
  }

  void resetPeakStats(DeviceIndex device) override {
    reset(device, &c10::CachingAllocator::Stat::reset_peak);
  }

  std::pair<size_t, size_t> getMemoryInfo(DeviceIndex device) override { return memory_info(device); }

 private:
  static void reset(DeviceIndex device, void (c10::CachingAllocator::Stat::*how)()) {
    memory_of(device).with_stats([&](DeviceStats& s) {
      std::vector arrays{&s.allocation,      &s.segment,        &s.active,       &s.inactive_split,
                         &s.allocated_bytes, &s.reserved_bytes, &s.active_bytes, &s.inactive_split_bytes,
                         &s.requested_bytes};
      for (auto& [pool, stats] : s.reserved_bytes_by_private_pools) arrays.push_back(&stats);
      for (auto* stats : arrays) {
        for (auto& stat : *stats) (stat.*how)();
      }
      (s.oversize_allocations.*how)();
      (s.oversize_segments.*how)();
    });
  }
};

}  // namespace

DeviceMemory& memory_of(DeviceIndex device) {
  check_device(device);
  return memories[device];
}

c10::DeviceAllocator& device_allocator() {
  static auto& allocator = *new CachingAllocator;
  return allocator;
}

c10::DataPtr allocate(size_t bytes, const Stream& stream) {
  const c10::Device device(kNPU, stream.device);
  if (bytes == 0) return {nullptr, device};
  Block* block = memories[stream.device].allocate(bytes, stream);
  c10::DataPtr data(block->address, block, free_block, device);
  notify("handed out", block->address, block->size, stream.handle);
  if (Watcher* watcher = this_thread.watcher) [[unlikely]]
    watcher->allocated(block->address, bytes);
  return data;
}

}  // namespace npu
