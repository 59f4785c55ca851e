// The process's devices, each thread's context, and the streams and events that a context owns.
#pragma once

#include "sim/core/stream.h"

namespace sim {

// A thread without a context takes that of `default_device` when it first needs one; -1 for none.
SIM_SHARED void initialize(int default_device);
SIM_SHARED void finalize();
SIM_SHARED uint32_t device_count();
SIM_SHARED void check_device(int64_t device);

// A device has one context, its default one.
SIM_SHARED void retain_context(int device);
SIM_SHARED void release_context(int device);
SIM_SHARED aclrtContext current_context();
SIM_SHARED void set_current_context(aclrtContext context);
// Refuses if the calling thread has no context and there is no default device.
SIM_SHARED int current_device();
// The same, but leaves the default device as it is, where `current_device` sets it up.
SIM_SHARED int chosen_device();

SIM_SHARED void set_peer_access(int from, int to, bool enabled);
SIM_SHARED bool has_peer_access(int from, int to);

SIM_SHARED aclrtStream create_stream();
SIM_SHARED void destroy_stream(aclrtStream handle, bool wait);
// Null names the current device's default stream.
SIM_SHARED std::shared_ptr<Stream> find_stream(aclrtStream handle);
// As `find_stream`, but only a stream of the current device takes work.
SIM_SHARED std::shared_ptr<Stream> stream_for_work(aclrtStream handle);
SIM_SHARED std::vector<std::shared_ptr<Stream>> streams_of(int device);

SIM_SHARED aclrtEvent create_event(uint32_t flags);
SIM_SHARED void destroy_event(aclrtEvent handle);
SIM_SHARED std::shared_ptr<Event> find_event(aclrtEvent handle);

// Ends every worker, dropping queued work. For exit: no kernel may run while its library is torn down.
SIM_SHARED void stop_workers();

}  // namespace sim
