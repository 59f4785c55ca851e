#include "sim/core/shadow.h"

#include <algorithm>
#include <bit>

namespace sim {
namespace {

// Calls `visit(index, mask)` for each word that holds some of the bits [first, end).
template <class Visit>
void each_word(size_t first, size_t end, Visit visit) {
  const uint64_t all = ~uint64_t{0}, head = all << first % 64, tail = all >> (63 - (end - 1) % 64);
  const size_t low = first / 64, high = (end - 1) / 64;
  if (low == high) return visit(low, head & tail);
  visit(low, head);
  for (size_t word = low + 1; word < high; ++word) visit(word, all);
  visit(high, tail);
}

inline void mark(uint64_t* words, size_t first, size_t length, bool written, uint64_t pattern) {
  each_word(first, first + length, [=](size_t word, uint64_t mask) {
    words[word] = written ? words[word] | (mask & pattern) : words[word] & ~(mask & pattern);
  });
}

// Like Footprint::each_run, with a pattern. Runs that repeat within a word, as interleaved columns do, come a
// whole row at a time.
template <class Visit>
void each_row(const Footprint& bytes, Visit visit) {
  if (bytes.steps.empty() || 64 % bytes.steps[0].stride != 0) {
    bytes.each_run([&](uintptr_t begin, uintptr_t end) { return visit(begin, end, ~uint64_t{0}); });
    return;
  }
  const auto [count, stride] = bytes.steps[0];
  uint64_t pattern = 0;
  for (size_t bit = 0; bit < 64; ++bit) pattern |= uint64_t{bit % stride < bytes.run} << bit;
  Footprint rows = bytes;
  rows.run += (count - 1) * stride;
  rows.steps.erase(rows.steps.begin());
  rows.each_run(
      [&](uintptr_t begin, uintptr_t end) { return visit(begin, end, std::rotl(pattern, begin % 64)); });
}

// Narrows the nth step from the end.
Access part_of(Access access, size_t from_end, size_t first, size_t count) {
  Step& step = access.steps.end()[-from_end];
  access.address = static_cast<const std::byte*>(access.address) + first * step.stride;
  step.count = count;
  return access;
}

}  // namespace

int Shadow::look(uintptr_t begin, uintptr_t end, uint64_t pattern) const {
  int holds = 0;
  for (size_t length; begin < end && holds != kBoth; begin += length) {
    length = std::min(end - begin, kPage - begin % kPage);
    const auto page = pages_.find(begin / kPage);
    if (page == pages_.end() || !page->second) {
      holds |= page == pages_.end() ? kUnwritten : kWritten;
      continue;
    }
    uint64_t ones = 0, zeros = 0;
    each_word(begin % kPage, begin % kPage + length, [&, &bits = *page->second](size_t word, uint64_t mask) {
      ones |= bits[word] & mask & pattern;
      zeros |= ~bits[word] & mask & pattern;
    });
    holds |= (ones ? kWritten : 0) | (zeros ? kUnwritten : 0);
  }
  return holds;
}

void Shadow::set(uintptr_t begin, uintptr_t end, bool written, uint64_t pattern) {
  for (size_t length; begin < end; begin += length) {
    length = std::min(end - begin, kPage - begin % kPage);
    if (length == kPage && ~pattern == 0) {
      written ? void(pages_[begin / kPage] = nullptr) : void(pages_.erase(begin / kPage));
      continue;
    }
    const auto page = pages_.find(begin / kPage);
    const bool absent = page == pages_.end();
    if (absent ? !written : written && !page->second) continue;
    std::unique_ptr<Bits>& bits = absent ? pages_[begin / kPage] : page->second;
    if (!bits) (bits = std::make_unique<Bits>())->fill(absent ? 0 : ~uint64_t{0});
    mark(bits->data(), begin % kPage, length, written, pattern);
  }
}

Shadow::Holds Shadow::look(const Footprint& bytes) const {
  // The gaps are mostly like the runs, and it is quicker to look at both.
  int holds = look(bytes.begin, bytes.end);
  if (holds == kBoth && !bytes.steps.empty()) {
    holds = 0;
    each_row(bytes, [&](uintptr_t begin, uintptr_t end, uint64_t pattern) {
      return (holds |= look(begin, end, pattern)) != kBoth;
    });
  }
  return holds == 0 ? kWritten : Holds(holds);
}

void Shadow::set(const Footprint& bytes, bool written) {
  if (!bytes.steps.empty() && look(bytes.begin, bytes.end) == (written ? kWritten : kUnwritten)) return;
  // A column has many runs in each page, which is looked up only once.
  uintptr_t open_page = 0;
  Bits* open_bits = nullptr;
  each_row(bytes, [&](uintptr_t begin, uintptr_t end, uint64_t pattern) {
    if (open_bits != nullptr && begin / kPage == open_page && (end - 1) / kPage == open_page) {
      mark(open_bits->data(), begin % kPage, end - begin, written, pattern);
    } else {
      set(begin, end, written, pattern);
      const auto page = pages_.find(open_page = (end - 1) / kPage);
      open_bits = page == pages_.end() ? nullptr : page->second.get();
    }
    return true;
  });
}

void Shadow::discard(const Footprint& range) {
  set(range, false);
  for (const uintptr_t page : {range.begin / kPage, (range.end - 1) / kPage}) {
    if (look(page * kPage, (page + 1) * kPage) == kUnwritten) pages_.erase(page);
  }
}

// A source that is partly written is halved until its parts are not. What is still mixed in the end counts as
// written, so a fine pattern can hide a bug but never invents one.
void Shadow::copy(const Access& to, const Access& from, int halvings) {
  const Holds holds = look(Footprint(from));
  size_t widest = 0, stride = 0;
  for (size_t n = 1; holds == kBoth && n <= std::min(from.steps.size(), to.steps.size()); ++n) {
    const Step step = from.steps.end()[-n];
    if (step.count > 1 && step.stride > stride && step.count == to.steps.end()[-n].count)
      widest = n, stride = step.stride;
  }
  if (widest == 0 || halvings == 0) return set(Footprint(to), holds != kUnwritten);
  const size_t count = from.steps.end()[-widest].count, half = count / 2;
  for (const auto& [first, length] : {std::pair(size_t{0}, half), std::pair(half, count - half)})
    copy(part_of(to, widest, first, length), part_of(from, widest, first, length), halvings - 1);
}

}  // namespace sim
