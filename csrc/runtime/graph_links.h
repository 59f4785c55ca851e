// What ties a graph's replays to work outside it: external events, task updates and assertions.
#pragma once

#include <ATen/core/Generator.h>
#include <ATen/core/Tensor.h>

#include <functional>
#include <map>

#include "runtime/stream.h"

namespace npu {

struct PrivatePool;

struct GraphLinks {
  // `done` is recorded on `stream` behind the replay, after every `before` and ahead of every `after`.
  using Hook = std::function<void(const Stream& stream, const std::shared_ptr<Event>& done)>;

  std::vector<Hook> before, after;
  std::shared_ptr<Event> replayed;  // behind the latest replay
  // For each captured stream, the temporaries of the updates of its task groups.
  std::map<const Stream*, std::shared_ptr<PrivatePool>> pools;
  std::map<const Stream*, Event> updated;  // behind each stream's latest update
};

// Of the graph that is capturing `stream`. They go when the graph is reset.
std::shared_ptr<GraphLinks> links_of(const Stream& stream);

// The operator that this thread's program has called, while any capture is under way. Else null.
const char* operator_in_capture();

// Null unless this thread is capturing on the generator's device. Then its offset counts from the start of
// the graph, so that code which saves and restores it draws the same numbers again in each replay.
uint64_t* offset_in_capture(const c10::GeneratorImpl& generator);
// See `graphsafe_get_state`. A graph follows the state that it drew from, whatever its generator has later.
bool share_state(const at::Generator& first, const at::Generator& second);

// `holds` is a pinned bool that the graph which is capturing `stream` clears if the assertion fails. The
// first wait after such a replay throws `message`.
void watch_assertion(const Stream& stream, const at::Tensor& holds, const std::string& message);
void report_assertions(DeviceIndex device);

}  // namespace npu
