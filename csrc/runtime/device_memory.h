// One device's caching allocator.
//
// Note [Block reuse]
// Memory comes from CANN in segments, which are split into blocks and merged again. A segment belongs to the
// stream that it was made for. A freed block can be handed out again on that stream at once, though work that
// uses it may still be queued: the new work will run after the old. Another stream has no such order, so a
// block that was given to `record_stream` waits for an event on each such stream before it is free again.
//
// Note [Expandable segments]
// An expandable segment is a range of addresses as large as the device's memory. Its blocks are split and
// merged like any others and know nothing of pages: the pages under a block are mapped when it is handed out,
// and those that lie wholly in a free block are unmapped when the cache is emptied.
#pragma once

#include <c10/core/CachingDeviceAllocator.h>

#include <bitset>
#include <deque>
#include <map>
#include <mutex>
#include <set>
#include <thread>

#include "runtime/segments.h"

namespace npu {

using c10::CachingDeviceAllocator::DeviceStats;
using c10::CachingDeviceAllocator::RecordContext;
using c10::CachingDeviceAllocator::SegmentInfo;
using c10::CachingDeviceAllocator::TraceEntry;
using Traceback = std::shared_ptr<c10::GatheredContext>;

// Memory kept apart, for a graph or a `MemPool`. None of it goes back to CANN while this has an owner.
struct PrivatePool {
  c10::MempoolId_t id;
  SegmentSource source;
  bool lends_on_oom = false;
  bool splits = true;

  static c10::MempoolId_t new_id();
  // The pool of that id, which is made if it has no owner now.
  static std::shared_ptr<PrivatePool> share(c10::MempoolId_t id);
};

// What `torch.npu.memory._record_memory_history` has asked for.
struct HistoryRequest {
  size_t max_entries = 0;
  RecordContext tracebacks = RecordContext::NEVER;
  c10::CachingDeviceAllocator::CreateContextFn gather = nullptr;
  std::bitset<TraceEntry::OOM + 1> skipped;
};

struct Block;
struct Cache;

struct BySizeThenAddress {
  using is_transparent = void;
  bool operator()(const Block* a, const Block* b) const;
  bool operator()(const Block* block, size_t size) const;
};
using FreeBlocks = std::set<Block*, BySizeThenAddress>;

// The free blocks of one kind for one stream.
struct Bin {
  FreeBlocks free;
  Cache* cache;
  const Stream* stream;
  bool is_large;
  bool is_expandable;
};

// The bins of one private pool, or of everything outside those.
struct Cache {
  c10::MempoolId_t id{0, 0};
  std::weak_ptr<PrivatePool> owner;
  SegmentSource source;
  bool splits = true;
  size_t segments = 0;
  std::vector<std::unique_ptr<std::array<Bin, 4>>> by_stream;
};

struct Block {
  std::byte* address = nullptr;
  size_t size = 0;
  size_t requested = 0;
  Bin* bin = nullptr;  // null while this describes no memory
  AddressRange* range = nullptr;
  Block* before = nullptr;  // its neighbours in the segment
  Block* after = nullptr;
  enum State { kFree, kAllocated, kAwaitingStreams } state = kFree;
  int pending_events = 0;
  uint64_t freed_at = 0;             // counted in frees
  std::vector<const Stream*> users;  // from record_stream
  Traceback traceback;
  // Its place in the bin while it is free. Otherwise it keeps the node, so that freeing allocates nothing.
  FreeBlocks::iterator place;
  FreeBlocks::node_type node;

  bool is_split() const { return before != nullptr || after != nullptr; }
};

class DeviceMemory {
 public:
  // These two hold for every device. Without caching, each block is a segment, and freeing it waits.
  static inline std::atomic<bool> is_caching = true;
  static inline SegmentSource uncached_source;

  explicit DeviceMemory(DeviceIndex device) : device_(device) {}

  Block* allocate(size_t bytes, const Stream& stream);
  void free(Block& block) noexcept;
  void record_stream(Block& block, const Stream& stream);
  // Of one private pool; with the id {0, 0}, of all memory but the private pools that have an owner.
  void empty_cache(c10::MempoolId_t pool);

  // Until `end_route`, `pool` serves a capture's streams or, without a capture, the calling thread.
  void begin_route(const std::shared_ptr<PrivatePool>& pool, CaptureId capture = 0);
  void end_route(const PrivatePool& pool, CaptureId capture = 0);

  double fraction() const { return fraction_; }
  void set_fraction(double fraction) { fraction_ = fraction; }

  template <class Use>
  auto with_stats(Use use) {
    const std::lock_guard lock(mutex_);
    return use(stats_);
  }
  void record_history(const HistoryRequest& request, bool clear);
  // The segments by address, and the history.
  std::pair<std::vector<SegmentInfo>, std::vector<TraceEntry>> snapshot();

 private:
  struct Route {
    std::shared_ptr<PrivatePool> pool;
    CaptureId capture;
    std::thread::id thread;
  };

  // Blocks: device_memory.cpp.
  Cache& cache_for(const Stream& stream);
  Bin& bin_for(Cache& cache, size_t size, const Stream& stream);
  Block& new_block(std::byte* address, size_t size, Bin& bin, AddressRange* range);
  void drop_block(Block& block);
  void enter_bin(Block& block);
  void leave_bin(Block& block);
  Block* take_cached(Bin& bin, size_t size);
  void split(Block& block, size_t size);
  void recycle(Block& block);
  void wait_for_users(Block& block) noexcept;
  void collect_waiting();
  bool is_capturing() const;

  // Segments: device_memory_segments.cpp.
  size_t capacity();
  bool may_reserve(size_t bytes);
  void count_reserved(const Bin& bin, TraceEntry::Action action, std::byte* address, size_t size);
  bool map_pages(const Block& block, size_t size);
  void unmap_pages(const Block& block);
  Block* new_segment(Bin& bin, size_t size, size_t segment_size);
  Block* grow(Bin& bin, size_t size, size_t bytes);
  [[noreturn]] void run_out(const Bin& bin, size_t bytes);
  void wait_for_device();
  void release(Block& block);
  void release_cached(c10::MempoolId_t pool);
  void collect_garbage();

  // Statistics and history: device_memory_history.cpp.
  Traceback gather(RecordContext level) const;
  void note(TraceEntry::Action action, const Bin& bin, const void* address, size_t size);
  void report(const Block& block, bool handed_out);
  std::pair<size_t, size_t> allocated_and_reserved() const;
  static void add(c10::CachingAllocator::StatArray& stats, const Bin& bin, size_t amount) {
    stats[0].increase(amount);
    stats[1 + bin.is_large].increase(amount);
  }
  static void subtract(c10::CachingAllocator::StatArray& stats, const Bin& bin, size_t amount) {
    stats[0].decrease(amount);
    stats[1 + bin.is_large].decrease(amount);
  }

  const DeviceIndex device_;
  std::mutex mutex_;
  DeviceStats stats_;
  Cache usual_, uncached_;
  std::map<c10::MempoolId_t, Cache> private_;
  std::vector<Route> routes_;
  std::deque<Block> blocks_;
  std::vector<Block*> spare_;
  std::map<const Stream*, std::deque<std::pair<std::unique_ptr<Event>, Block*>>> waiting_;
  std::vector<Block*> freed_in_capture_;  // their events would be captured, and so come later
  uint64_t frees_ = 0;
  size_t capacity_ = 0;
  std::atomic<double> fraction_ = 1;

  HistoryRequest request_;
  std::atomic<RecordContext> tracebacks_ = RecordContext::NEVER;  // these two are read before the lock
  std::atomic<c10::CachingDeviceAllocator::CreateContextFn> gather_ = nullptr;
  Traceback cause_;  // of the call that holds the lock
  std::deque<TraceEntry> history_;
};

DeviceMemory& memory_of(DeviceIndex device);

}  // namespace npu
