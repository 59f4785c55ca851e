// Taking memory from CANN and giving it back.
#include <c10/core/AllocatorConfig.h>

#include "runtime/device_memory.h"
#include "runtime/waiting.h"

namespace npu {
namespace {

using SegmentOptions = c10::CachingAllocator::AcceleratorAllocatorConfig;
using c10::CachingAllocator::format_size;
using c10::CachingAllocator::kMinLargeAlloc;
using c10::CachingAllocator::kRoundLarge;
using c10::CachingAllocator::kSmallBuffer;

constexpr size_t round_up(size_t size, size_t unit) { return (size + unit - 1) / unit * unit; }

size_t segment_size_for(const Bin& bin, size_t size) {
  return !bin.is_large           ? kSmallBuffer
         : size < kMinLargeAlloc ? SegmentOptions::large_segment_size()
                                 : round_up(size, kRoundLarge);
}

template <class Visit>
void for_each_free_block(Cache& cache, Visit visit) {
  for (const auto& bins : cache.by_stream) {
    if (!bins) continue;
    for (Bin& bin : *bins) {
      for (auto next = bin.free.begin(); next != bin.free.end();) visit(**next++);
    }
  }
}

}  // namespace

size_t DeviceMemory::capacity() {
  if (capacity_ == 0) capacity_ = memory_info(device_).second;
  return capacity_;
}

bool DeviceMemory::may_reserve(size_t bytes) {
  return fraction_ == 1 || allocated_and_reserved().second + bytes <= fraction_ * capacity();
}

void DeviceMemory::count_reserved(const Bin& bin, TraceEntry::Action action, std::byte* address,
                                  size_t size) {
  const bool taken = action == TraceEntry::SEGMENT_ALLOC || action == TraceEntry::SEGMENT_MAP;
  const auto change = taken ? add : subtract;
  ++(taken ? stats_.num_device_alloc : stats_.num_device_free);
  change(stats_.reserved_bytes, bin, size);
  if (bin.cache->id != usual_.id) change(stats_.reserved_bytes_by_private_pools[bin.cache->id], bin, size);
  if (!bin.is_expandable) {
    change(stats_.segment, bin, 1);
    if (size >= SegmentOptions::max_split_size() && (taken || stats_.oversize_segments.current > 0))
      taken ? stats_.oversize_segments.increase(1) : stats_.oversize_segments.decrease(1);
  }
  note(action, bin, address, size);
}

// All that the first `size` bytes of the block need, or none.
bool DeviceMemory::map_pages(const Block& block, size_t size) {
  AddressRange& range = *block.range;
  std::vector<size_t> wanted;
  for (size_t page = range.page_of(block.address); range.address_of(page) < block.address + size; ++page) {
    if (!range.is_mapped(page)) wanted.push_back(page);
  }
  if (wanted.empty()) [[likely]]
    return true;
  if (!may_reserve(wanted.size() * range.page_size())) return false;
  size_t mapped = 0;
  for (; mapped < wanted.size() && range.map(wanted[mapped]); ++mapped)
    count_reserved(*block.bin, TraceEntry::SEGMENT_MAP, range.address_of(wanted[mapped]), range.page_size());
  if (mapped == wanted.size()) return true;
  for (const size_t page : std::span(wanted).first(mapped)) {
    range.unmap(page);
    count_reserved(*block.bin, TraceEntry::SEGMENT_UNMAP, range.address_of(page), range.page_size());
  }
  return false;
}

void DeviceMemory::unmap_pages(const Block& block) {
  AddressRange& range = *block.range;
  const size_t end = range.page_of(block.address + block.size);
  for (size_t page = range.page_of(block.address + range.page_size() - 1); page < end; ++page) {
    if (!range.is_mapped(page)) continue;
    range.unmap(page);
    count_reserved(*block.bin, TraceEntry::SEGMENT_UNMAP, range.address_of(page), range.page_size());
  }
}

// Null if the device is full.
Block* DeviceMemory::new_segment(Bin& bin, size_t size, size_t segment_size) {
  if (bin.is_expandable) {
    if (bin.free.lower_bound(size) != bin.free.end()) return nullptr;  // it is pages that are lacking
    const size_t page =
        bin.is_large ? round_up(SegmentOptions::large_segment_size(), kRoundLarge) : kSmallBuffer;
    const size_t length = round_up(bin.is_large ? capacity() : size_t{1} << 30, page);
    auto* range = new AddressRange(device_, page, length / page);
    enter_bin(new_block(range->address_of(0), length, bin, range));
    ++bin.cache->segments;
    return take_cached(bin, size);
  }
  std::byte* address =
      may_reserve(segment_size) ? bin.cache->source.allocate(segment_size, *bin.stream) : nullptr;
  if (address == nullptr) return nullptr;
  ++bin.cache->segments;
  count_reserved(bin, TraceEntry::SEGMENT_ALLOC, address, segment_size);
  return &new_block(address, segment_size, bin, nullptr);
}

Block* DeviceMemory::grow(Bin& bin, size_t size, size_t bytes) {
  // Whether a segment fits is CANN's to say, unless it is absurd.
  if (size > (bin.is_expandable ? capacity() : size_t{1} << 40)) run_out(bin, bytes);
  if (SegmentOptions::garbage_collection_threshold() > 0 && !is_capturing()) collect_garbage();
  const size_t usual_size = bin.cache == &uncached_ ? size : segment_size_for(bin, size);
  if (Block* block = new_segment(bin, size, usual_size)) return block;
  for (auto& [id, cache] : private_) {
    const auto pool = cache.owner.lock();
    if (!pool || !pool->lends_on_oom || bin.cache != &usual_) continue;
    if (Block* block = take_cached(bin_for(cache, size, *bin.stream), size)) return block;
  }
  // Nothing may wait for the device while a graph is being captured.
  if (!is_capturing()) {
    ++stats_.num_alloc_retries;
    release_cached(usual_.id);
    // Blocks that were waiting for other streams are free now, and may do.
    if (Block* block = take_cached(bin, size)) return block;
    if (Block* block = new_segment(bin, size, usual_size)) return block;
  }
  if (Block* block = new_segment(bin, size, size)) return block;
  run_out(bin, bytes);
}

void DeviceMemory::run_out(const Bin& bin, size_t bytes) {
  ++stats_.num_ooms;
  const auto [free, total] = memory_info(device_);
  const auto [allocated, reserved] = allocated_and_reserved();
  note(TraceEntry::OOM, bin, reinterpret_cast<void*>(free), bytes);
  c10::reportOutOfMemoryToProfiler(bytes, allocated, reserved, {kNPU, device_});
  const bool fragmented = !bin.is_expandable && reserved - allocated + free >= bytes && fraction_ == 1;
  const std::string message = c10::str(
      "NPU out of memory. Tried to allocate ", format_size(bytes), ". NPU ", int{device_},
      " has a total capacity of ", format_size(total), " of which ", format_size(free), " is free. ",
      fraction_ < 1 ? "This process is allowed " + format_size(fraction_ * total) + ". " : "",
      "Of the memory in use, ", format_size(allocated), " is allocated by PyTorch, and ",
      format_size(reserved - allocated), " is reserved by PyTorch but unallocated.",
      fragmented ? " PYTORCH_NPU_ALLOC_CONF=expandable_segments:True may avoid that fragmentation." : "");
  C10_THROW_ERROR(OutOfMemoryError, message);
}

// CANN waits for nothing when it takes memory back, and queued work may still use a free block.
void DeviceMemory::wait_for_device() {
  finish_device(device_);
  ++stats_.num_sync_all_streams;
}

// What can go of a free block: its whole pages, or itself if it is a whole segment.
void DeviceMemory::release(Block& block) {
  Bin& bin = *block.bin;
  if (block.range) unmap_pages(block);
  if (block.is_split()) return;
  if (block.range) {
    delete block.range;
  } else {
    bin.cache->source.free(block.address, block.size, *bin.stream);
    count_reserved(bin, TraceEntry::SEGMENT_FREE, block.address, block.size);
  }
  --bin.cache->segments;
  drop_block(block);
}

void DeviceMemory::release_cached(c10::MempoolId_t pool) {
  wait_for_device();
  for (const auto& [user, events] : waiting_) {
    if (user->device != device_) finish(*user);
  }
  collect_waiting();
  const auto release_all = [&](Cache& cache) { for_each_free_block(cache, [&](Block& b) { release(b); }); };
  if (pool == usual_.id) {
    release_all(usual_);
    release_all(uncached_);
  }
  std::erase_if(private_, [&](auto& entry) {
    Cache& cache = const_cast<Cache&>(entry.second);
    if (!cache.owner.expired() || (pool != usual_.id && pool != cache.id)) return false;
    release_all(cache);
    return cache.segments == 0 && (stats_.reserved_bytes_by_private_pools.erase(cache.id), true);
  });
}

void DeviceMemory::empty_cache(c10::MempoolId_t pool) {
  Traceback traceback = gather(RecordContext::ALL);
  const Uninterruptible uninterruptible;
  const std::lock_guard lock(mutex_);
  cause_ = std::move(traceback);
  const bool has_any = pool == usual_.id ? spare_.size() < blocks_.size() : private_.contains(pool);
  if (has_any && !is_capturing()) release_cached(pool);
}

// Above the threshold, gives back the large segments that have lain unused for longest.
void DeviceMemory::collect_garbage() {
  const auto is_over = [&] {
    return allocated_and_reserved().second >
           SegmentOptions::garbage_collection_threshold() * fraction_ * capacity();
  };
  if (!is_over()) return;
  std::vector<Block*> unused;
  for_each_free_block(usual_, [&](Block& block) {
    if (block.bin->is_large && !block.is_split()) unused.push_back(&block);
  });
  if (unused.empty()) return;
  std::ranges::sort(unused, {}, &Block::freed_at);
  wait_for_device();
  for (Block* block : unused) {
    if (is_over()) release(*block);
  }
}

}  // namespace npu
