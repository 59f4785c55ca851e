#include "sim/core/check.h"

#include <pthread.h>

#include <algorithm>

#include "sim/core/journal.h"
#include "sim/core/late_edges.h"
#include "sim/core/memory.h"
#include "sim/core/shadow.h"
#include "sim/core/stream.h"
#include "sim/core/tripwire.h"

namespace sim {
namespace {

constexpr const char* kUnordered = "two streams use the same memory, one writes it, and nothing orders them";
constexpr const char* kWaitFix =
    "make the later stream wait for the earlier, with later.wait_stream(earlier) or an event";
constexpr const char* kReused = "memory was freed and handed out again while another stream may still use it";
constexpr const char* kRecordFix =
    "call tensor.record_stream(stream) with the stream that used the freed tensor, or keep the tensor until "
    "its own stream has waited for that one";
constexpr const char* kUnderWork = "the host uses memory that queued work may still be using";
constexpr const char* kSynchronizeFix = "synchronize that stream, or an event recorded after the work, first";
constexpr const char* kUnwritten = "device memory is read that nothing has written";
constexpr const char* kPartlyUnwritten = "device memory is read, part of which nothing has written";
constexpr const char* kFillFix =
    "write all of the tensor, or of what it was copied from, before this; or make it with zeros, not empty";

// What is kept for one stream. Its index is its place in every clock.
struct Lane {
  const Stream* stream = nullptr;
  std::string name;
  Past past;
  History reads, writes;
};

// An allocation, or a block of a pool.
struct Region {
  size_t bytes;
  bool pinned;
  Tick since;
  const char* origin;
  const Stream* owner = nullptr;
  int device = -1;
};
using Regions = std::map<uintptr_t, Region>;

std::atomic<const char* (*)()> locator;
thread_local bool is_polling = false;

uintptr_t number(const void* address) { return reinterpret_cast<uintptr_t>(address); }

std::string deed(const Touch& touch, bool writes) {
  return std::string(touch.work) + (writes ? " writes " : " reads ") + touch.operand;
}

bool on_host_fault(uintptr_t address);

struct Checkers {
  size_t lane_of(const Stream& stream) {
    auto lane = std::ranges::find(lanes, &stream, &Lane::stream);
    if (lane != lanes.end()) return lane - lanes.begin();
    // Ticks only rise, so what old clocks say of a lane's last stream says nothing of its next.
    lane = std::ranges::find(lanes, nullptr, &Lane::stream);
    if (lane == lanes.end()) lane = lanes.emplace(lane);
    lane->stream = &stream;
    lane->name =
        "stream #" + std::to_string(lane - lanes.begin()) + " of device " + std::to_string(stream.device());
    return lane - lanes.begin();
  }

  // The block around an address, or else the allocation.
  const Regions::value_type* region_at(uintptr_t address) const {
    for (const Regions* regions : {&blocks, &allocations}) {
      auto entry = regions->upper_bound(address);
      if (entry != regions->begin() && (--entry, address - entry->first < entry->second.bytes))
        return &*entry;
    }
    return nullptr;
  }

  struct Rival {
    const Touch* touch = nullptr;
    const Lane* lane = nullptr;
    bool writes = false;

    Party party() const { return {deed(*touch, writes), lane->name, touch->origin}; }
  };

  // The latest touch that conflicts with this one and is not in its past.
  Rival rival_of(const Footprint& bytes, bool writes, const Past& past) {
    Rival rival;
    for (size_t i = 0; i < lanes.size(); ++i) {
      for (const bool wrote : {true, false}) {
        if (!wrote && !writes) continue;
        const Touch* touch = (wrote ? lanes[i].writes : lanes[i].reads).latest(bytes, known_of(past, i));
        if (touch && (!rival.touch || touch->tick > rival.touch->tick)) rival = {touch, &lanes[i], wrote};
      }
    }
    return rival;
  }

  void report_race(const Rival& rival, const Party& later, uintptr_t address) const {
    if (later.stream.empty()) return report({"race", kUnderWork, {rival.party(), later}, kSynchronizeFix});
    const auto* region = region_at(address);
    if (!region || region->second.since < rival.touch->tick)
      return report({"race", kUnordered, {rival.party(), later}, kWaitFix});
    const Party reuse{"the memory is freed, and handed out again", "", region->second.origin};
    // If its own stream was the last to use it, the fault is with the new tensor and not with the old.
    const char* fix = region->second.owner == rival.lane->stream ? kWaitFix : kRecordFix;
    report({"race", kReused, {rival.party(), reuse, later}, fix});
  }

  void check_races(const Stream* stream, const Work& work, const char* origin) {
    const size_t index = stream ? lane_of(*stream) : 0;
    if (stream) {
      merge(lanes[index].past, host);
      lanes[index].past.resize(lanes.size());
      lanes[index].past[index] = tick;
      late.complete(lanes[index].past);
      if (const Signal* signal = work.task.target<Signal>()) late.add(*signal, index, lanes[index].past);
    }
    bool found = late.has_open_wait();  // see Note [Late edges]
    for (const Access& access : work.accesses) {
      const Footprint bytes(access);
      if (access.use == Use::kIgnore || bytes.empty()) continue;
      const bool is_write = writes(access.use);
      const Touch touch{tick, work.name, access.name, origin};
      if (const Rival rival = found ? Rival{} : rival_of(bytes, is_write, stream ? lanes[index].past : host);
          rival.touch) {
        report_race(rival, {deed(touch, is_write), stream ? lanes[index].name : "", origin}, bytes.begin);
        found = true;
      }
      if (!stream) continue;
      (is_write ? lanes[index].writes : lanes[index].reads).add(bytes, touch);
      if (access.pinned) set_tripwire(bytes, is_write, index, touch);
    }
  }

  // Over the pages that hold no other bytes of the buffer, which the host is free to use.
  void set_tripwire(const Footprint& bytes, bool is_write, size_t lane, const Touch& touch) {
    const auto* region = region_at(bytes.begin);
    const bool to_the_end = region && bytes.end >= region->first + region->second.bytes;
    const size_t page = page_size();
    const uintptr_t begin = (bytes.begin + page - 1) / page,
                    end = (bytes.end + (page - 1) * to_the_end) / page;
    wires.set({begin * page, end * page, is_write, lane, touch});
  }

  void check_reads(const Stream* stream, const Work& work, const char* origin) {
    for (const Access& access : work.accesses) {
      const bool all = access.use == Use::kRead || access.use == Use::kUpdate;
      if (access.pinned || !(all || access.use == Use::kPick || access.use == Use::kAmend)) continue;
      const Shadow::Holds holds = shadow.look(Footprint(access));
      if (holds == Shadow::kWritten || (holds == Shadow::kBoth && !all)) continue;
      Finding finding{"uninit", holds == Shadow::kBoth ? kPartlyUnwritten : kUnwritten, {}, kFillFix};
      if (const auto* region = region_at(number(access.address)); region && region->second.origin)
        finding.parties.push_back({"the memory is allocated", "", region->second.origin});
      finding.parties.push_back({deed({tick, work.name, access.name, origin}, false),
                                 stream ? lanes[lane_of(*stream)].name : "", origin});
      return report(finding);
    }
  }

  void note_writes(const Work& work) {
    auto source = work.accesses.begin();
    for (const Access& access : work.accesses) {
      if (!writes(access.use) || access.pinned) continue;
      source = std::ranges::find(source, work.accesses.end(), Use::kCopy, &Access::use);
      if (access.use != Use::kWrite || source == work.accesses.end()) {
        shadow.set(Footprint(access), true);
      } else if (const Access& from = *source++; from.pinned) {
        shadow.set(Footprint(access), true);
      } else {
        shadow.copy(access, from);
      }
    }
  }

  void learn(Past past) {
    late.complete(past);
    merge(polled, past);
    if (is_polling) return;
    merge(host, past);
    late.forget(host);
    for (size_t i = 0; i < lanes.size(); ++i) {
      for (History* history : {&lanes[i].reads, &lanes[i].writes}) history->forget(known_of(host, i));
    }
    wires.lift([&](const Tripwire& wire) { return wire.copy.tick <= known_of(host, wire.lane); });
  }

  void forget(const Footprint& bytes, const Past& past) {
    for (size_t i = 0; i < lanes.size(); ++i) {
      for (History* history : {&lanes[i].reads, &lanes[i].writes}) history->forget(bytes, known_of(past, i));
    }
  }

  // The host takes memory back for good, or for another use.
  void reclaim(const Footprint& bytes, const std::string& how, const char* origin) {
    if (const Rival rival = rival_of(bytes, true, polled); rival.touch)
      report_race(rival, {how, "", origin}, 0);
    forget(bytes, Past(lanes.size(), tick));
    wires.lift(bytes);
  }

  std::mutex mutex;
  Tick tick = 0;
  std::vector<Lane> lanes;
  Past host, polled;  // the second is ahead by what pools have learned
  Regions allocations, blocks;
  LateEdges late;
  Shadow shadow;
  Tripwires wires{on_host_fault};
};

// Holds the lock. The client's locator may wait for locks of its own, so it is never called meanwhile.
class Locked {
 public:
  Checkers* operator->() const { return &instance(); }

 private:
  static Checkers& instance() {
    static Checkers& made = *new Checkers;
    [[maybe_unused]] static const int at_fork =
        pthread_atfork([] { made.mutex.lock(); }, [] { made.mutex.unlock(); },
                       [] {
                         made.wires.lift([](const Tripwire&) { return true; });
                         made.mutex.unlock();
                       });
    return made;
  }

  const std::lock_guard<std::mutex> lock_{instance().mutex};
};

// The fault is synchronous, and comes from plain loads and stores, so locking and allocating are safe here.
bool on_host_fault(uintptr_t address) {
  Finding finding{"race", kUnderWork, {}, kSynchronizeFix};
  {
    const Locked state;
    const auto wire = state->wires.at(address);
    // Another thread may have lifted it since. With no wire left, trying again tells.
    if (!wire) return state->wires.lift([](const Tripwire&) { return true; }), false;
    finding.parties = {
        {deed(wire->copy, wire->copy_writes), state->lanes[wire->lane].name, wire->copy.origin},
        {wire->copy_writes ? "the host uses the pinned buffer" : "the host writes the pinned buffer", "",
         nullptr}};
    state->wires.lift(Footprint(address, 1));
  }
  finding.parties[1].origin = client::origin();
  report(finding);
  return true;
}

}  // namespace

unsigned checkers = 0;

unsigned checker_named(std::string_view name) {
  if (name != "race" && name != "uninit")
    refuse(ACL_ERROR_INVALID_PARAM, "there is no checker '", name, "'; expected race, uninit or both");
  return name == "race" ? kRace : kUninit;
}

void check_work(const Stream* stream, const Work& work) {
  const char* origin = client::origin();
  const Locked state;
  ++state->tick;
  if (checkers & kRace) state->check_races(stream, work, origin);
  if (checkers & kUninit) {
    state->check_reads(stream, work, origin);
    state->note_writes(work);
  }
}

void note_replacement(const Work& work) {
  if (checkers & kUninit) Locked()->note_writes(work);
}

Past past_of(const Stream& stream) {
  const Locked state;
  const size_t lane = state->lane_of(stream);
  return state->lanes[lane].past;
}

void order_after(const Stream& stream, const Past& past) {
  const Locked state;
  const size_t lane = state->lane_of(stream);
  merge(state->lanes[lane].past, past);
}

void order_host_after(const Past& past) { Locked()->learn(past); }

void forget_stream(const Stream& stream) {
  const Locked state;
  const auto lane = std::ranges::find(state->lanes, &stream, &Lane::stream);
  if (lane == state->lanes.end()) return;
  state->learn(lane->past);
  *lane = {};
}

void check_allocated(const void* address, size_t bytes, bool pinned) {
  const Locked state;
  state->allocations.insert_or_assign(number(address), Region{bytes, pinned, 0, nullptr});
  if (!pinned) state->shadow.set(Footprint(number(address), bytes), false);
}

void check_released(const char* function, const void* address, bool pinned) {
  const Locked state;
  const auto entry = state->allocations.find(number(address));
  if (entry == state->allocations.end() || entry->second.pinned != pinned) return;
  const auto allocation = state->allocations.extract(entry);
  const Footprint bytes(allocation.key(), allocation.mapped().bytes);
  // Without an origin, since a pool frees with its lock held.
  state->reclaim(bytes, std::string(function) + " frees the memory", nullptr);
  state->blocks.erase(state->blocks.lower_bound(bytes.begin), state->blocks.lower_bound(bytes.end));
  state->shadow.discard(bytes);
  state->late.forget_words(address, allocation.mapped().bytes);
}

void client::set_locator(const char* (*locate)()) { locator = locate; }

const char* client::origin() {
  const auto locate = locator.load();
  return locate ? locate() : nullptr;
}

void client::name_stream(const Stream& stream, const char* name) {
  const Locked state;
  const size_t lane = state->lane_of(stream);
  state->lanes[lane].name = name;
}

void client::handed_out(const void* address, size_t size, const Stream* owner) {
  const Place place = locate(address, 1);
  const bool pinned = place.kind != Place::kDevice;
  const Footprint bytes(number(address), size);
  const char* where = origin();
  if (has_journal() && !pinned) journal_memory(place.device, size, where);
  const Locked state;
  state->blocks.insert_or_assign(bytes.begin, Region{size, pinned, state->tick, where, owner, place.device});
  if (pinned) return state->reclaim(bytes, "the pinned buffer is handed out again", where);
  if (checkers & kUninit) state->shadow.set(bytes, false);
}

void client::freed(const void* address) {
  const auto block = Locked()->blocks.extract(number(address));
  if (block && has_journal() && !block.mapped().pinned)
    journal_memory(block.mapped().device, -static_cast<int64_t>(block.mapped().bytes), nullptr);
}

void client::polling(bool is) { is_polling = is; }

void client::settled(const void* address, size_t bytes) {
  const Locked state;
  state->forget(Footprint(number(address), bytes), state->polled);
}

void client::replacing(const void* address, size_t bytes) {
  if (checkers & kUninit) Locked()->shadow.set(Footprint(number(address), bytes), true);
}

}  // namespace sim
