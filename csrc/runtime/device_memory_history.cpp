// What the allocator tells of itself: to the profiler, and in snapshots.
#include "runtime/allocator.h"
#include "runtime/device_memory.h"

namespace npu {
namespace {

// Adds the part of `block` from `begin` to `end`, in a new segment unless it goes on where the last ended.
void describe(std::vector<SegmentInfo>& segments, const Block& block, std::byte* begin, std::byte* end) {
  const auto address = reinterpret_cast<size_t>(begin), size = static_cast<size_t>(end - begin);
  const bool is_first = block.before == nullptr && begin == block.address;
  if (is_first || segments.empty() || segments.back().address + segments.back().total_size != address) {
    SegmentInfo& segment = segments.emplace_back();
    segment.device = block.bin->stream->device;
    segment.address = address;
    segment.stream = block.bin->stream->id == 0 ? nullptr : block.bin->stream->handle;
    segment.is_large = block.bin->is_large;
    segment.is_expandable = block.bin->is_expandable;
    segment.owner_private_pool_id = block.bin->cache->id;
  }
  SegmentInfo& segment = segments.back();
  segment.total_size += size;
  if (block.state == Block::kFree) {
    if (segment.blocks.empty() || segment.blocks.back().active) segment.blocks.emplace_back();
    segment.blocks.back().size += size;
    return;
  }
  const bool allocated = block.state == Block::kAllocated;
  segment.blocks.push_back({size, block.requested, 0, allocated, true, block.traceback});
  segment.allocated_size += allocated * size;
  segment.active_size += size;
  segment.requested_size += block.requested;
}

}  // namespace

// Takes the GIL, and so comes before the lock.
Traceback DeviceMemory::gather(RecordContext level) const {
  return tracebacks_.load(std::memory_order_acquire) >= level ? gather_.load()() : nullptr;
}

void DeviceMemory::note(TraceEntry::Action action, const Bin& bin, const void* address, size_t size) {
  if (request_.max_entries == 0 || request_.skipped[action]) return;
  if (history_.size() == request_.max_entries) history_.pop_front();
  TraceEntry& entry =
      history_.emplace_back(action, device_, reinterpret_cast<size_t>(address), size,
                            bin.stream->id == 0 ? nullptr : bin.stream->handle, bin.cache->id, 0, cause_);
  entry.time_.t_ = c10::getTime() / 1000;
}

std::pair<size_t, size_t> DeviceMemory::allocated_and_reserved() const {
  return {stats_.allocated_bytes[0].current, stats_.reserved_bytes[0].current};
}

void DeviceMemory::report(const Block& block, bool handed_out) {
  const auto [allocated, reserved] = allocated_and_reserved();
  const auto size = static_cast<int64_t>(block.size);
  c10::reportMemoryUsageToProfiler(block.address, handed_out ? size : -size, allocated, reserved,
                                   {kNPU, device_});
  if (request_.max_entries > 0) [[unlikely]]
    note(handed_out ? TraceEntry::ALLOC : TraceEntry::FREE_REQUESTED, *block.bin, block.address,
         block.requested);
}

void DeviceMemory::record_history(const HistoryRequest& request, bool clear) {
  const std::lock_guard lock(mutex_);
  request_ = request;
  if (request.gather) gather_ = request.gather;
  tracebacks_ = request.tracebacks;
  cause_.reset();
  while (history_.size() > (clear ? 0 : request.max_entries)) history_.pop_front();
}

std::pair<std::vector<SegmentInfo>, std::vector<TraceEntry>> DeviceMemory::snapshot() {
  const std::lock_guard lock(mutex_);
  std::vector<const Block*> firsts;
  for (const Block& block : blocks_) {
    if (block.bin != nullptr && block.before == nullptr) firsts.push_back(&block);
  }
  std::ranges::sort(firsts, {}, &Block::address);
  std::vector<SegmentInfo> segments;
  for (const Block* block : firsts) {
    for (; block != nullptr; block = block->after) {
      std::byte* const end = block->address + block->size;
      const AddressRange* range = block->range;
      if (range == nullptr || block->state != Block::kFree) {
        describe(segments, *block, block->address, end);
        continue;
      }
      for (size_t page = range->page_of(block->address); range->address_of(page) < end; ++page) {
        if (!range->is_mapped(page)) continue;
        describe(segments, *block, std::max(block->address, range->address_of(page)),
                 std::min(end, range->address_of(page + 1)));
      }
    }
  }
  return {std::move(segments), {history_.begin(), history_.end()}};
}

}  // namespace npu
