// Note [Block reuse]
// Memory comes from CANN in segments, which are split into blocks and merged again. A segment belongs to the
// stream that it was made for. A freed block can be handed out again on that stream at once, though work that
// uses it may still be queued: the new work will run after the old. Another stream has no such order, so a
// block that was given to `record_stream` waits for an event on each such stream before it is free again.
#include "runtime/allocator.h"

#include <deque>
#include <map>
#include <mutex>
#include <set>

#include "acl/library.h"
#include "runtime/recording.h"

namespace npu {
namespace {

using c10::CachingAllocator::format_size;
using c10::CachingAllocator::StatArray;
using c10::CachingAllocator::StatType;
using c10::CachingDeviceAllocator::DeviceStats;

constexpr size_t kMiB = size_t{1} << 20;
constexpr size_t kGrain = 512;
// Kernels may touch this much beyond a tensor's end, so aclrtMalloc adds it, and a pool must too.
constexpr size_t kPadding = 32;
// Small blocks have segments of their own, so that one which lives long does not hold a large segment.
constexpr size_t kLargestSmallBlock = kMiB;

constexpr size_t round_up(size_t size, size_t unit) { return (size + unit - 1) / unit * unit; }

size_t segment_size_for(size_t size) {
  return size <= kLargestSmallBlock ? 2 * kMiB : size < 10 * kMiB ? 20 * kMiB : round_up(size, 2 * kMiB);
}

struct Block;

struct BySizeThenAddress {
  using is_transparent = void;
  bool operator()(const Block* a, const Block* b) const;
  bool operator()(const Block* block, size_t size) const;
};
using FreeBlocks = std::set<Block*, BySizeThenAddress>;

struct Pool {
  FreeBlocks free;
  StatType type;
};

struct Block {
  std::byte* address = nullptr;
  size_t size = 0;
  size_t requested = 0;
  Pool* pool = nullptr;
  const Stream* stream = nullptr;
  Block* before = nullptr;  // its neighbours in the segment
  Block* after = nullptr;
  bool is_free = false;
  std::vector<const Stream*> users;  // from record_stream
  int pending_events = 0;
  // Its place in the pool while it is free. Otherwise it keeps the node, so that freeing allocates nothing.
  FreeBlocks::iterator place;
  FreeBlocks::node_type node;

  bool is_split() const { return before != nullptr || after != nullptr; }
};

bool BySizeThenAddress::operator()(const Block* a, const Block* b) const {
  return a->size != b->size ? a->size < b->size : a->address < b->address;
}
bool BySizeThenAddress::operator()(const Block* block, size_t size) const { return block->size < size; }

void add(StatArray& stats, const Pool& pool, size_t amount) {
  stats[static_cast<size_t>(StatType::AGGREGATE)].increase(amount);
  stats[static_cast<size_t>(pool.type)].increase(amount);
}

void subtract(StatArray& stats, const Pool& pool, size_t amount) {
  stats[static_cast<size_t>(StatType::AGGREGATE)].decrease(amount);
  stats[static_cast<size_t>(pool.type)].decrease(amount);
}

class DeviceMemory {
 public:
  explicit DeviceMemory(DeviceIndex device) : device_(device) {
    for (auto& [small, large] : pools_)
      std::tie(small.type, large.type) = std::pair(StatType::SMALL_POOL, StatType::LARGE_POOL);
  }

  Block* allocate(size_t bytes, const Stream& stream) {
    const std::lock_guard lock(mutex_);
    if (!waiting_.empty()) [[unlikely]]
      collect_waiting();
    const size_t size = round_up(std::min(bytes, SIZE_MAX / 2) + kPadding, kGrain);
    Pool& pool = size <= kLargestSmallBlock ? pools_[stream.id].first : pools_[stream.id].second;
    Block* block = take_cached(pool, size);
    if (block == nullptr) [[unlikely]]
      block = grow(pool, size, bytes, stream);
    split(*block, size);
    block->requested = bytes;
    add(stats_.allocation, pool, 1);
    add(stats_.allocated_bytes, pool, block->size);
    add(stats_.active, pool, 1);
    add(stats_.active_bytes, pool, block->size);
    add(stats_.requested_bytes, pool, bytes);
    report(*block, +1);
    return block;
  }

  void free(Block& block) noexcept {
    const std::lock_guard lock(mutex_);
    subtract(stats_.allocation, *block.pool, 1);
    subtract(stats_.allocated_bytes, *block.pool, block.size);
    report(block, -1);
    block.users.empty() ? recycle(block) : wait_for_users(block);
  }

  void record_stream(Block& block, const Stream& stream) {
    const std::lock_guard lock(mutex_);
    if (&stream != block.stream && !std::ranges::count(block.users, &stream)) block.users.push_back(&stream);
  }

  void empty_cache() {
    const std::lock_guard lock(mutex_);
    release_cached();
  }

  template <class Use>
  auto with_stats(Use use) {
    const std::lock_guard lock(mutex_);
    return use(stats_);
  }

 private:
  Block& new_block(std::byte* address, size_t size, Pool& pool, const Stream& stream) {
    if (spare_.empty()) {
      Block& made = blocks_.emplace_back();
      FreeBlocks maker{&made};
      made.node = maker.extract(maker.begin());
      spare_.reserve(blocks_.size() > spare_.capacity() ? 2 * blocks_.size() : 0);  // freeing must not throw
      spare_.push_back(&made);
    }
    Block& block = *spare_.back();
    spare_.pop_back();
    block.address = address;
    block.size = size;
    block.pool = &pool;
    block.stream = &stream;
    block.before = block.after = nullptr;
    return block;
  }

  void enter_pool(Block& block) {
    block.is_free = true;
    block.place = block.pool->free.insert(std::move(block.node)).position;
    if (!block.is_split()) return;
    add(stats_.inactive_split, *block.pool, 1);
    add(stats_.inactive_split_bytes, *block.pool, block.size);
  }

  void leave_pool(Block& block) {
    block.is_free = false;
    block.node = block.pool->free.extract(block.place);
    if (!block.is_split()) return;
    subtract(stats_.inactive_split, *block.pool, 1);
    subtract(stats_.inactive_split_bytes, *block.pool, block.size);
  }

  Block* take_cached(Pool& pool, size_t size) {
    const auto best = pool.free.lower_bound(size);
    if (best == pool.free.end()) return nullptr;
    Block* block = *best;
    leave_pool(*block);
    return block;
  }

  void split(Block& block, size_t size) {
    const size_t rest = block.size - size;
    if (block.pool->type == StatType::SMALL_POOL ? rest == 0 : rest <= kLargestSmallBlock) return;
    Block& remainder = new_block(block.address + size, rest, *block.pool, *block.stream);
    remainder.before = &block;
    remainder.after = std::exchange(block.after, &remainder);
    if (remainder.after != nullptr) remainder.after->before = &remainder;
    block.size = size;
    enter_pool(remainder);
  }

  void recycle(Block& block) {
    subtract(stats_.active, *block.pool, 1);
    subtract(stats_.active_bytes, *block.pool, block.size);
    subtract(stats_.requested_bytes, *block.pool, block.requested);
    if (Block* before = block.before; before != nullptr && before->is_free) {
      absorb(block, *before);
      block.address = before->address;
      if ((block.before = before->before)) block.before->after = &block;
    }
    if (Block* after = block.after; after != nullptr && after->is_free) {
      absorb(block, *after);
      if ((block.after = after->after)) block.after->before = &block;
    }
    enter_pool(block);
  }

  void absorb(Block& block, Block& neighbour) {
    leave_pool(neighbour);
    block.size += neighbour.size;
    spare_.push_back(&neighbour);
  }

  // See Note [Block reuse].
  void wait_for_users(Block& block) noexcept {
    block.pending_events = block.users.size();
    for (const Stream* user : std::exchange(block.users, {})) {
      try {
        auto event = std::make_unique<Event>(user->device, false);
        event->record(*user);
        waiting_[user].emplace_back(std::move(event), &block);
      } catch (const std::exception&) {
        // Without the event there is no telling when the block is safe, so it is never used again.
      }
    }
  }

  void collect_waiting() {
    for (auto entry = waiting_.begin(); entry != waiting_.end();) {
      auto& events = entry->second;
      for (; !events.empty() && events.front().first->query(); events.pop_front()) {
        if (Block& block = *events.front().second; --block.pending_events == 0) recycle(block);
      }
      entry = events.empty() ? waiting_.erase(entry) : std::next(entry);
    }
  }

  Block* new_segment(Pool& pool, size_t size, const Stream& stream) {
    bind(device_);
    void* address = nullptr;
    // The last block's padding is the one that aclrtMalloc adds.
    const aclError status = ACL_CALL(aclrtMalloc, &address, size - kPadding, ACL_MEM_MALLOC_HUGE_FIRST);
    if (status == ACL_ERROR_RT_MEMORY_ALLOCATION || status == ACL_ERROR_RT_DEVICE_OOM ||
        status == ACL_ERROR_BAD_ALLOC) {
      acl::forget_error();
      return nullptr;
    }
    acl::check("aclrtMalloc", status);
    ++stats_.num_device_alloc;
    add(stats_.segment, pool, 1);
    add(stats_.reserved_bytes, pool, size);
    return &new_block(static_cast<std::byte*>(address), size, pool, stream);
  }

  Block* grow(Pool& pool, size_t size, size_t bytes, const Stream& stream) {
    if (Block* block = new_segment(pool, segment_size_for(size), stream)) return block;
    ++stats_.num_alloc_retries;
    release_cached();
    // Blocks that were waiting for other streams are free now, and may do.
    if (Block* block = take_cached(pool, size)) return block;
    if (Block* block = new_segment(pool, segment_size_for(size), stream)) return block;
    if (Block* block = new_segment(pool, size, stream)) return block;

    ++stats_.num_ooms;
    const auto [free, total] = memory_info(device_);
    const auto [allocated, reserved] = totals();
    c10::reportOutOfMemoryToProfiler(bytes, allocated, reserved, {kNPU, device_});
    TORCH_CHECK_WITH(OutOfMemoryError, false, "NPU out of memory. Tried to allocate ", format_size(bytes),
                     ". NPU ", int{device_}, " has a total capacity of ", format_size(total), " of which ",
                     format_size(free), " is free. Of the memory in use, ", format_size(allocated),
                     " is allocated by PyTorch, and ", format_size(reserved - allocated),
                     " is reserved by PyTorch but unallocated.");
  }

  void release_cached() {
    // aclrtFree waits for nothing, and queued work may still use a free block.
    synchronize_device(device_);
    ++stats_.num_sync_all_streams;
    for (auto& [stream, events] : waiting_) {
      if (!events.empty()) events.back().first->synchronize();
    }
    collect_waiting();
    bind(device_);
    for (auto& [small, large] : pools_) {
      for (Pool* pool : {&small, &large}) {
        for (auto next = pool->free.begin(); next != pool->free.end();) {
          Block& block = **next++;
          if (block.is_split()) continue;
          ACL_CHECK(aclrtFree, block.address);
          leave_pool(block);
          spare_.push_back(&block);
          ++stats_.num_device_free;
          subtract(stats_.segment, *pool, 1);
          subtract(stats_.reserved_bytes, *pool, block.size);
        }
      }
    }
  }

  std::pair<size_t, size_t> totals() const {
    constexpr auto kAll = static_cast<size_t>(StatType::AGGREGATE);
    return {stats_.allocated_bytes[kAll].current, stats_.reserved_bytes[kAll].current};
  }

  void report(const Block& block, int64_t sign) const {
    const auto [allocated, reserved] = totals();
    c10::reportMemoryUsageToProfiler(block.address, sign * block.size, allocated, reserved, {kNPU, device_});
  }

  const DeviceIndex device_;
  std::mutex mutex_;
  DeviceStats stats_;
  std::array<std::pair<Pool, Pool>, kMaxStreams> pools_;  // small and large, by stream id
  std::deque<Block> blocks_;
  std::vector<Block*> spare_;
  std::map<const Stream*, std::deque<std::pair<std::unique_ptr<Event>, Block*>>> waiting_;
};

std::array<std::atomic<DeviceMemory*>, kMaxDevices> memories;

DeviceMemory& memory_of(DeviceIndex device) {
  if (DeviceMemory* memory = memories[device].load(std::memory_order_acquire)) [[likely]]
    return *memory;
  static std::mutex mutex;
  const std::lock_guard lock(mutex);
  if (memories[device] == nullptr) memories[device] = new DeviceMemory(device);
  return *memories[device];
}

void free_block(void* context) {
  // In a forked child the lock may belong to a thread that is not there.
  if (!is_running()) [[unlikely]]
    return;
  Block& block = *static_cast<Block*>(context);
  memory_of(block.stream->device).free(block);
}

class CachingAllocator final : public c10::DeviceAllocator {
 public:
  c10::DataPtr allocate(size_t bytes) override { return npu::allocate(bytes, current_stream()); }

  void copy_data(void* to, const void* from, size_t bytes) const override {
    if (bytes > 0) current_stream().copy_now(to, from, bytes, ACL_MEMCPY_DEVICE_TO_DEVICE);
  }

  bool initialized() override { return is_running(); }

  void emptyCache(c10::MempoolId_t) override {
    for (const auto& memory : memories) {
      if (is_running() && memory != nullptr) memory.load()->empty_cache();
    }
  }

  void recordStream(const c10::DataPtr& data, c10::Stream stream) override {
    const Stream& user = stream_of(stream);
    // Other memory is not ours to hold back.
    if (Block* block = data.cast_context<Block>(free_block))
      memory_of(block->stream->device).record_stream(*block, user);
  }

  DeviceStats getDeviceStats(DeviceIndex device) override {
    check_device(device);
    return memory_of(device).with_stats([](DeviceStats& stats) { return stats; });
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
    check_device(device);
    memory_of(device).with_stats([&](DeviceStats& s) {
      for (StatArray* stats :
           {&s.allocation, &s.segment, &s.active, &s.inactive_split, &s.allocated_bytes, &s.reserved_bytes,
            &s.active_bytes, &s.inactive_split_bytes, &s.requested_bytes}) {
        for (auto& stat : *stats) (stat.*how)();
      }
    });
  }
};

}  // namespace

c10::DeviceAllocator& device_allocator() {
  static auto& allocator = *new CachingAllocator;
  return allocator;
}

c10::DataPtr allocate(size_t bytes, const Stream& stream) {
  const c10::Device device(kNPU, stream.device);
  if (bytes == 0) return {nullptr, device};
  Block* block = memory_of(stream.device).allocate(bytes, stream);
  c10::DataPtr data(block->address, block, free_block, device);
  if (Recording* recording = this_thread.recording) [[unlikely]]
    recording->allocated(block->address, bytes);
  return data;
}

}  // namespace npu
