// The launch queue: takes the calls that put work on a stream off the caller's thread.
//
// Note [One order]
// Everything that CANN orders on a stream (kernels, copies, event records and waits) goes through `submit`,
// and so does the destruction of what those use. A device has one queue, so all of it reaches CANN in the
// order in which it was submitted, whichever stream and thread it came from. Whatever asks CANN about a
// stream, or frees memory, drains the queue first. With the queue off, `submit` makes the call itself.
#pragma once

#include <span>

#include "runtime/device.h"

namespace npu {

// A call is a function and a few words for it, so that queueing one allocates nothing.
using Word = void*;
using Handler = void (*)(const Word* words);

// Counts what a device's queue has been given.
using Ticket = uint64_t;

// If the call is made at once its error is thrown here; otherwise by `rethrow_queue_error`.
Ticket submit(DeviceIndex device, Handler handler, std::span<const Word> words);
inline Ticket submit(DeviceIndex device, Handler handler, std::initializer_list<Word> words) {
  return submit(device, handler, std::span(words.begin(), words.size()));
}

// Whether everything up to `ticket` has been handed to CANN. Without a ticket: everything so far.
bool queue_reached(DeviceIndex device, std::optional<Ticket> ticket = {});
void drain_queue(DeviceIndex device, std::optional<Ticket> ticket = {});
// Throws, once, the first error that a queued call met.
void rethrow_queue_error(DeviceIndex device);
void stop_queue(DeviceIndex device);

}  // namespace npu
