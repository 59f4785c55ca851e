// Reserved addresses, and the physical memory that a client maps into them. See Note [Two views].
#pragma once

#include <optional>

#include "sim/core/memory.h"

namespace sim {

constexpr size_t kPhysicalPage = size_t{2} << 20;

SIM_SHARED void* reserve_addresses(size_t size);
SIM_SHARED void release_addresses(void* address);
SIM_SHARED aclrtDrvMemHandle allocate_physical(int device, size_t size);
// The memory stays for as long as it is mapped.
SIM_SHARED void free_physical(aclrtDrvMemHandle handle);
SIM_SHARED void map_physical(void* address, size_t size, aclrtDrvMemHandle handle);
SIM_SHARED void unmap_physical(void* address);

// Nothing for an address that is not reserved. Refuses a range that is not all mapped.
std::optional<Place> locate_mapped(const void* address, size_t size);

}  // namespace sim
