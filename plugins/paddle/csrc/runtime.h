// Devices, streams, events and memory.
//
// Every stream of Paddle's on a device is that device's one stream. Paddle caches memory and keeps the
// statistics, and kernels take their temporaries from it too.
#pragma once

#include "array/device.h"

struct C_DeviceInterface;

#define PLUGIN_EXPORT extern "C" __attribute__((visibility("default")))

namespace plugin {

constexpr const char* kDeviceType = "npu";

void fill_in(C_DeviceInterface& interface, size_t devices);
array::Device& device_at(int index);

// Throws the exception that is being handled as one of Paddle's, since others do not reach Python.
[[noreturn]] void rethrow_for_paddle(const std::string& doing);

}  // namespace plugin
