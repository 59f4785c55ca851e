// Device memory and pinned host memory.
//
// Note [Two views]
// A device address lies in a range mapped PROT_NONE, so the host faults on it as it would on a card's. The
// bytes live in a second range at a fixed distance, which only copies and kernels are given. That range stays
// mapped for good: a task that races with a free reads zeros and cannot crash the process.
#pragma once

#include <cstddef>

#include "sim/core/call.h"

namespace sim {

// ASCEND_SIM_OVERCOMMIT: a device grants more than the memory that it says it has.
extern bool overcommits;

// Allocates on `device`. `padding` counts against its memory but may not be addressed.
SIM_SHARED void* allocate_device(int device, size_t size, size_t padding);
SIM_SHARED void free_device(void* address);
void free_all_of_device(int device);
SIM_SHARED size_t bytes_in_use(int device);
// For memory that has no address yet. Refuses if the device has no room.
void charge_device(int device, size_t size);
void refund_device(int device, size_t size);

SIM_SHARED void* allocate_pinned(size_t size);
SIM_SHARED void free_pinned(void* address);

struct Place {
  enum Kind { kPageable, kPinned, kDevice };
  Kind kind;
  int device;
  std::byte* bytes;  // where the host can reach them
  bool is_virtual = false;
};

// Where a range lies. Refuses one that starts in device or pinned memory and is not inside one allocation.
SIM_SHARED Place locate(const void* address, size_t size);

}  // namespace sim
