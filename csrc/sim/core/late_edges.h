// What the race checker knows of signals. See Note [Late edges].
#pragma once

#include <algorithm>
#include <map>
#include <optional>

#include "sim/core/check.h"
#include "sim/core/signals.h"

namespace sim {

inline uint64_t known_of(const Past& past, size_t lane) { return lane < past.size() ? past[lane] : 0; }

inline void merge(Past& past, const Past& other) {
  if (past.size() < other.size()) past.resize(other.size());
  for (size_t lane = 0; lane < other.size(); ++lane) past[lane] = std::max(past[lane], other[lane]);
}

class LateEdges {
 public:
  bool has_open_wait() const { return !open_.empty(); }

  // `past` is the lane's, and includes the signal itself.
  void add(const Signal& signal, size_t lane, Past& past) {
    const auto is_here = [&](const Wait& wait) { return wait.signal.address == signal.address; };
    Write& latest = words_[signal.address];
    if (signal.waits) {
      if (std::ranges::any_of(open_, is_here) || !signal.is_met_by(latest.value))
        return open_.push_back({signal, lane, past[lane], {}});
      return merge(past, latest.past);
    }
    // A write behind a wait for the same word, such as its reset, takes effect when that wait ends.
    for (auto wait = open_.rbegin(); wait != open_.rend(); ++wait) {
      if (is_here(*wait) && known_of(past, wait->lane) >= wait->tick)
        return void(wait->then = Write{signal.value, past});
    }
    latest = {signal.value, past};
    for (auto wait = open_.begin(); (wait = std::find_if(wait, open_.end(), is_here)) != open_.end() &&
                                    wait->signal.is_met_by(latest.value);) {
      edges_.push_back({wait->lane, wait->tick, latest.past});
      if (wait->then) latest = *wait->then;
      wait = open_.erase(wait);
    }
  }

  // Adds what precedes the writes that have ended the waits in this past.
  void complete(Past& past) const {
    for (Past before; !edges_.empty() && before != past;) {
      before = past;
      for (const Edge& edge : edges_) {
        if (known_of(past, edge.lane) >= edge.tick) merge(past, edge.past);
      }
    }
  }

  // All later work is behind the host's past, which must be complete.
  void forget(const Past& host) {
    const auto is_known = [&](const auto& wait) { return known_of(host, wait.lane) >= wait.tick; };
    std::erase_if(edges_, is_known);
    std::erase_if(open_, is_known);
  }

  void forget_words(const void* begin, size_t bytes) {
    words_.erase(words_.lower_bound(begin), words_.lower_bound(static_cast<const std::byte*>(begin) + bytes));
  }

 private:
  struct Write {
    uint64_t value = 0;
    Past past;
  };
  struct Wait {
    Signal signal;
    size_t lane;
    uint64_t tick;
    std::optional<Write> then;
  };
  struct Edge {
    size_t lane;
    uint64_t tick;
    Past past;
  };

  std::map<const void*, Write> words_;
  std::vector<Wait> open_;
  std::vector<Edge> edges_;
};

}  // namespace sim
