#include "sim/core/history.h"

#include <algorithm>
#include <bit>

namespace sim {
namespace {

// Of distinct views. A stream that is given more without a wait loses the older half.
constexpr size_t kMostTouches = size_t{1} << 16;

}  // namespace

void History::add(const Footprint& bytes, const Touch& touch) {
  if (touches_.size() == kMostTouches) {
    std::vector<Tick> ticks;
    for (const auto& [_, old] : touches_) ticks.push_back(old.tick);
    std::ranges::nth_element(ticks, ticks.begin() + kMostTouches / 2);
    std::erase_if(touches_, [&](const auto& entry) { return entry.second.tick <= ticks[kMostTouches / 2]; });
  }
  const int length = std::bit_width(bytes.end - bytes.begin);
  lengths_ |= uint64_t{1} << length;
  touches_.insert_or_assign({length, bytes}, touch);
  newest_ = touch.tick;
}

// `visit` may erase the entry that it is given.
template <class Visit>
void History::each_near(const Footprint& bytes, Visit visit) {
  for (uint64_t lengths = lengths_; lengths != 0; lengths &= lengths - 1) {
    const int length = std::countr_zero(lengths);
    const uintptr_t earliest = bytes.begin - std::min(bytes.begin, uintptr_t{1} << length);
    auto next = touches_.lower_bound({length, Footprint(earliest, 0)});
    while (next != touches_.end() && next->first.first == length && next->first.second.begin < bytes.end)
      visit(next++);
  }
}

const Touch* History::latest(const Footprint& bytes, Tick known) {
  const Touch* found = nullptr;
  if (newest_ <= known) return found;
  each_near(bytes, [&](Touches::iterator entry) {
    if (entry->second.tick > (found ? found->tick : known) && entry->first.second.overlaps(bytes))
      found = &entry->second;
  });
  return found;
}

// Touches that the host knows of do no harm, so they are dropped only when that is cheap.
void History::forget(Tick known) {
  if (newest_ > known) return;
  touches_.clear();
  lengths_ = 0;
}

void History::forget(const Footprint& bytes, Tick known) {
  each_near(bytes, [&](Touches::iterator entry) {
    if (entry->second.tick <= known && entry->first.second.overlaps(bytes)) touches_.erase(entry);
  });
}

}  // namespace sim
