// TensorFlow's streams, events, copies and memory, on an array::Device.
//
// Note [Four streams as one]
// TensorFlow makes a stream for kernels and three for copies. All stand for the device's one stream, so they
// are always in order. A copy needs nothing more of the host once its call has returned, so an event after
// nothing but copies is complete at once. That also makes errors recoverable: TensorFlow passes on the status
// of a copy, which is where a kernel's fault shows, but ends the process on that of an event.
#pragma once

#include "array/device.h"
#include "tensorflow/c/experimental/stream_executor/stream_executor.h"

struct SP_Stream_st {
  array::Device& device;
  std::atomic<bool> has_kernels = false;
};

namespace plugin {

// By its place among the visible ones.
array::Device& device_at(int index);

void fill_in(SP_StreamExecutor& executor);

}  // namespace plugin
