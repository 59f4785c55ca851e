// When a stream reached a point, on the host's clock.
//
// Note [Device time]
// CANN tells only the time between two events of one stream, as a float. So each event is measured from the
// one before it, which keeps the differences small and exact, and is then used again. That gives a stream's
// times up to a constant. No event is reached before the host records it, and on an idle stream it is reached
// at once: the constant is the least one that puts no event before its record.
#pragma once

#include <c10/util/FunctionRef.h>

#include <memory>

#include "runtime/stream.h"

namespace npu::profiler {

// Nanoseconds since 1970, as torch's profiler counts.
int64_t host_time();

// Zero until `settle_stamps`, and for good if the time could not be taken.
using Stamp = std::atomic<int64_t>;

// Takes the time when the stream gets here. Passes through the launch queue.
void stamp(const Stream& stream, std::shared_ptr<Stamp> stamp);

// For a handler of the launch queue: takes the time before and after what `work` puts on the stream.
void stamp_around(const Stream& stream, std::shared_ptr<Stamp> start, std::shared_ptr<Stamp> end,
                  c10::function_ref<void()> work);

// Says of an adopted stream that it is never destroyed, so that it can be asked for the time while it is
// idle.
void note_permanent(const Stream& stream);

// Waits for every stamp so far, fills them in and destroys the events. Returns why some are missing, if so.
std::string settle_stamps();

}  // namespace npu::profiler
