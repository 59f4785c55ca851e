#include "sim/core/footprint.h"

#include <algorithm>
#include <numeric>
#include <span>

namespace sim {
namespace {

// Whether some choice of a multiple below each step's count makes a sum in [low, high]. That is a knapsack
// problem, but the strides of real views leave few choices; a search that goes on too long says no.
bool can_sum_to(std::span<const Step> steps, int64_t low, int64_t high, int64_t& budget) {
  int64_t reach = 0, unit = 0;
  for (const auto [count, stride] : steps) {
    reach += (count - 1) * stride;
    unit = std::gcd(unit, static_cast<int64_t>(stride));
  }
  if (high < 0 || low > reach) return false;
  if (low <= 0) return true;
  if (high / unit * unit < low) return false;
  const int64_t count = steps.back().count, stride = steps.back().stride, rest = reach - (count - 1) * stride;
  const int64_t first = (std::max<int64_t>(low - rest, 0) + stride - 1) / stride;
  for (int64_t i = first; i < count && i * stride <= high && budget-- > 0; ++i) {
    if (can_sum_to(steps.first(steps.size() - 1), low - i * stride, high - i * stride, budget)) return true;
  }
  return false;
}

// Sorts the steps, and makes one of any two that together visit each multiple of the shorter stride.
void join_steps(std::vector<Step>& steps) {
  std::ranges::sort(steps, {}, &Step::stride);
  size_t kept = 0;
  for (const Step step : steps) {
    Step* last = kept > 0 ? &steps[kept - 1] : nullptr;
    if (last && step.stride % last->stride == 0 && step.stride <= last->count * last->stride) {
      last->count += (step.count - 1) * (step.stride / last->stride);
    } else {
      steps[kept++] = step;
    }
  }
  steps.resize(kept);
}

}  // namespace

Footprint::Footprint(const Access& access)
    : Footprint(reinterpret_cast<uintptr_t>(access.address), access.item) {
  if (access.item == 0 || std::ranges::count(access.steps, 0u, &Step::count) > 0) {
    end = begin;
    return;
  }
  // From the last, so that a contiguous view allocates nothing.
  for (auto step = access.steps.rbegin(); step != access.steps.rend(); ++step) {
    const size_t reach = (step->count - 1) * step->stride;
    end += reach;
    if (step->stride <= run) {
      run += reach;
    } else if (reach > 0) {
      steps.push_back(*step);
    }
  }
  join_steps(steps);
  for (; !steps.empty() && steps[0].stride <= run; steps.erase(steps.begin()))
    run += (steps[0].count - 1) * steps[0].stride;
}

bool Footprint::overlaps(const Footprint& other) const {
  if (end <= other.begin || other.end <= begin) return false;
  // A byte of ours, counted up from our first, meets one of theirs, counted down from their last.
  std::vector<Step> both = steps;
  both.insert(both.end(), other.steps.begin(), other.steps.end());
  join_steps(both);
  const int64_t distance = other.end - 1 - begin, within_runs = run - 1 + other.run - 1;
  int64_t budget = 1 << 20;
  return can_sum_to(both, distance - within_runs, distance, budget);
}

}  // namespace sim
