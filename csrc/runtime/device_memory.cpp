// Handing out blocks and taking them back.
#include "runtime/device_memory.h"

#include <c10/core/AllocatorConfig.h>

#include <bit>

#include "acl/memory.h"
#include "runtime/observer.h"
#include "runtime/waiting.h"

namespace npu {
namespace {

using AllocatorOptions = c10::CachingAllocator::AcceleratorAllocatorConfig;
using c10::CachingAllocator::kMinBlockSize;
using c10::CachingAllocator::kSmallSize;

size_t block_size_for(size_t bytes) {
  const size_t size = std::min(bytes, SIZE_MAX / 4) + acl::kPadding;
  size_t step = kMinBlockSize;
  // The padding comes on top, or a request for a power of two would take a whole step more.
  if (const size_t divisions = size > 2 * step ? AllocatorOptions::roundup_power2_divisions(bytes) : 0;
      divisions > 1) [[unlikely]] {
    const size_t unpadded = size - acl::kPadding;
    step = std::max(step, std::bit_floor(unpadded) / divisions);
    return (unpadded + step - 1) / step * step + kMinBlockSize;
  }
  return (size + step - 1) / step * step;
}

}  // namespace

c10::MempoolId_t PrivatePool::new_id() {
  static std::atomic<c10::CaptureId_t> made = 0;
  return {0, ++made};
}

std::shared_ptr<PrivatePool> PrivatePool::share(c10::MempoolId_t id) {
  static std::mutex mutex;
  static auto& pools = *new std::map<c10::MempoolId_t, std::weak_ptr<PrivatePool>>;
  const std::lock_guard lock(mutex);
  std::erase_if(pools, [](const auto& entry) { return entry.second.expired(); });
  std::shared_ptr<PrivatePool> pool = pools[id].lock();
  if (!pool) pools[id] = pool = std::make_shared<PrivatePool>(PrivatePool{id, {}});
  return pool;
}

bool BySizeThenAddress::operator()(const Block* a, const Block* b) const {
  return a->size != b->size ? a->size < b->size : a->address < b->address;
}
bool BySizeThenAddress::operator()(const Block* block, size_t size) const { return block->size < size; }

Block* DeviceMemory::allocate(size_t bytes, const Stream& stream) {
  Traceback traceback = gather(RecordContext::STATE);
  const Uninterruptible uninterruptible;
  const std::lock_guard lock(mutex_);
  cause_ = tracebacks_ >= RecordContext::ALLOC ? traceback : nullptr;
  if (!waiting_.empty()) [[unlikely]]
    collect_waiting();
  const size_t size = block_size_for(bytes);
  Bin& usual = bin_for(cache_for(stream), size, stream);
  Block* block = take_cached(usual, size);
  if (block == nullptr) [[unlikely]]
    block = grow(usual, size, bytes);
  block->state = Block::kAllocated;
  split(*block, size);
  block->requested = bytes;
  block->traceback = std::move(traceback);
  const Bin& bin = *block->bin;
  add(stats_.allocation, bin, 1);
  add(stats_.allocated_bytes, bin, block->size);
  add(stats_.active, bin, 1);
  add(stats_.active_bytes, bin, block->size);
  add(stats_.requested_bytes, bin, bytes);
  if (bin.is_large && block->size >= AllocatorOptions::max_split_size())
    stats_.oversize_allocations.increase(1);
  report(*block, true);
  return block;
}

void DeviceMemory::free(Block& block) noexcept {
  Traceback traceback = gather(RecordContext::ALL);
  const Uninterruptible uninterruptible;
  const std::lock_guard lock(mutex_);
  cause_ = traceback || tracebacks_ < RecordContext::ALLOC ? std::move(traceback) : block.traceback;
  block.state = Block::kAwaitingStreams;
  subtract(stats_.allocation, *block.bin, 1);
  subtract(stats_.allocated_bytes, *block.bin, block.size);
  if (stats_.oversize_allocations.current > 0 && block.size >= AllocatorOptions::max_split_size())
    stats_.oversize_allocations.decrease(1);
  report(block, false);
  if (!block.users.empty()) [[unlikely]]
    return is_capturing() ? freed_in_capture_.push_back(&block) : wait_for_users(block);
  recycle(block);
  if (block.bin->cache == &uncached_ && !is_capturing()) [[unlikely]] {
    try {
      wait_for_device();
      release(block);
    } catch (const std::exception&) {
      keep_for_next_wait(device_, std::current_exception());
    }
  }
}

void DeviceMemory::record_stream(Block& block, const Stream& stream) {
  const std::lock_guard lock(mutex_);
  if (&stream != block.bin->stream && !std::ranges::count(block.users, &stream))
    block.users.push_back(&stream);
}

void DeviceMemory::begin_route(const std::shared_ptr<PrivatePool>& pool, CaptureId capture) {
  const std::lock_guard lock(mutex_);
  Cache& cache = private_[pool->id];
  if (cache.segments == 0) cache.source = pool->source;
  cache.id = pool->id;
  cache.owner = pool;
  cache.splits = pool->splits;
  routes_.push_back({pool, capture, capture ? std::thread::id() : std::this_thread::get_id()});
}

void DeviceMemory::end_route(const PrivatePool& pool, CaptureId capture) {
  const Uninterruptible uninterruptible;
  const std::lock_guard lock(mutex_);
  const auto latest = std::find_if(routes_.rbegin(), routes_.rend(), [&](const Route& route) {
    return route.pool.get() == &pool && route.capture == capture &&
           (capture != 0 || route.thread == std::this_thread::get_id());
  });
  TORCH_CHECK(latest != routes_.rend(), "this thread is not using that memory pool");
  routes_.erase(std::next(latest).base());
  if (is_capturing()) return;
  for (Block* block : std::exchange(freed_in_capture_, {})) wait_for_users(*block);
}

bool DeviceMemory::is_capturing() const {
  return std::ranges::any_of(routes_, [](const Route& route) { return route.capture != 0; });
}

Cache& DeviceMemory::cache_for(const Stream& stream) {
  for (auto route = routes_.rbegin(); route != routes_.rend(); ++route) {
    if (route->capture ? route->capture == stream.capture : route->thread == std::this_thread::get_id())
      return private_.at(route->pool->id);
  }
  if (is_caching) [[likely]]
    return usual_;
  uncached_.source = uncached_source;
  uncached_.splits = false;
  return uncached_;
}

// Small blocks have segments of their own, so that one which lives long does not hold a large segment.
Bin& DeviceMemory::bin_for(Cache& cache, size_t size, const Stream& stream) {
  const auto id = static_cast<size_t>(stream.id);
  if (id >= cache.by_stream.size() || !cache.by_stream[id]) [[unlikely]] {
    cache.by_stream.resize(std::max(id + 1, cache.by_stream.size()));
    auto& bins = *(cache.by_stream[id] = std::make_unique<std::array<Bin, 4>>());
    for (size_t kind = 0; kind < bins.size(); ++kind)
      bins[kind] = {{}, &cache, &stream, kind % 2 == 1, kind > 1};
  }
  const bool expandable =
      AllocatorOptions::use_expandable_segments() && cache.splits && !cache.source.user_allocate;
  return (*cache.by_stream[id])[(size > kSmallSize) + 2 * expandable];
}

Block& DeviceMemory::new_block(std::byte* address, size_t size, Bin& bin, AddressRange* range) {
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
  block.bin = &bin;
  block.range = range;
  block.before = block.after = nullptr;
  return block;
}

void DeviceMemory::drop_block(Block& block) {
  leave_bin(block);
  block.bin = nullptr;
  spare_.push_back(&block);
}

void DeviceMemory::enter_bin(Block& block) {
  block.state = Block::kFree;
  block.place = block.bin->free.insert(std::move(block.node)).position;
  if (!block.is_split() || block.range) return;
  add(stats_.inactive_split, *block.bin, 1);
  add(stats_.inactive_split_bytes, *block.bin, block.size);
}

void DeviceMemory::leave_bin(Block& block) {
  block.node = block.bin->free.extract(block.place);
  if (!block.is_split() || block.range) return;
  subtract(stats_.inactive_split, *block.bin, 1);
  subtract(stats_.inactive_split_bytes, *block.bin, block.size);
}

Block* DeviceMemory::take_cached(Bin& bin, size_t size) {
  const auto best = bin.free.lower_bound(size);
  if (best == bin.free.end()) return nullptr;
  Block& block = **best;
  if (bin.is_expandable) {
    if (!map_pages(block, size)) return nullptr;
  } else if (bin.is_large) {
    // A block too large to split serves only a request of about its size.
    const size_t limit = AllocatorOptions::max_split_size();
    if (size < limit ? block.size >= limit
                     : block.size >= size + AllocatorOptions::max_non_split_rounding_size())
      return nullptr;
  }
  leave_bin(block);
  return &block;
}

void DeviceMemory::split(Block& block, size_t size) {
  const Bin& bin = *block.bin;
  const size_t rest = block.size - size;
  if (rest == 0 || !bin.cache->splits) return;
  if (bin.is_large && !bin.is_expandable &&
      (rest <= kSmallSize || size >= AllocatorOptions::max_split_size()))
    return;
  Block& remainder = new_block(block.address + size, rest, *block.bin, block.range);
  remainder.before = &block;
  remainder.after = std::exchange(block.after, &remainder);
  if (remainder.after != nullptr) remainder.after->before = &remainder;
  block.size = size;
  enter_bin(remainder);
}

void DeviceMemory::recycle(Block& block) {
  subtract(stats_.active, *block.bin, 1);
  subtract(stats_.active_bytes, *block.bin, block.size);
  subtract(stats_.requested_bytes, *block.bin, block.requested);
  if (request_.max_entries > 0) [[unlikely]]
    note(TraceEntry::FREE_COMPLETED, *block.bin, block.address, block.requested);
  block.traceback.reset();
  block.freed_at = ++frees_;
  if (Block* before = block.before; before != nullptr && before->state == Block::kFree) {
    drop_block(*before);
    block.size += before->size;
    block.address = before->address;
    if ((block.before = before->before)) block.before->after = &block;
  }
  if (Block* after = block.after; after != nullptr && after->state == Block::kFree) {
    drop_block(*after);
    block.size += after->size;
    if ((block.after = after->after)) block.after->before = &block;
  }
  enter_bin(block);
}

// See Note [Block reuse].
void DeviceMemory::wait_for_users(Block& block) noexcept {
  block.pending_events = block.users.size();
  for (const Stream* user : std::exchange(block.users, {})) {
    try {
      auto event = std::make_unique<Event>(user->device, false);
      event->record(*user);
      waiting_[user].emplace_back(std::move(event), &block);
    } catch (const std::exception&) {
      // Without the event, only a wait for the whole stream tells when the block is safe.
      waiting_[user].emplace_back(nullptr, &block);
    }
  }
}

void DeviceMemory::collect_waiting() {
  if (is_capturing()) return;
  const Polling polling;
  for (auto entry = waiting_.begin(); entry != waiting_.end();) {
    auto& [user, events] = *entry;
    for (; !events.empty(); events.pop_front()) {
      const auto& [event, block] = events.front();
      if (!(event ? event->query() : user->query())) break;
      if (--block->pending_events > 0) continue;
      notify("settled", block->address, block->size);
      recycle(*block);
    }
    entry = events.empty() ? waiting_.erase(entry) : std::next(entry);
  }
}

}  // namespace npu
