// The plugin's start and end, and what JAX asks of the client, its devices and their memories.
#include <cstring>
#include <numeric>

#include "acl/arguments.h"
#include "acl/choice.h"
#include "acl/device_count.h"
#include "acl/discovery.h"
#include "acl/session.h"
#include "device.h"
#include "python.h"

namespace pjrt {
namespace {

Client& the_client = *new Client;

void shut_down() {
  if (!acl::session_is_open()) return;
  try {
    for (Device* device : the_client.devices) {
      if (!device->close()) return;  // the driver cleans up after the process
    }
  } catch (const std::exception& error) {
    std::fprintf(stderr, "NPU, at exit: %s\n", error.what());
  }
  acl::end_session();
}

std::string operator_table() {
  std::string table;
  for (const std::string& name : acl::operator_names())
    table += name + " " + std::to_string(acl::find_operator(name)->dtypes()) + "\n";
  return table;
}

}  // namespace

Device& Client::device(int64_t id) const {
  if (id < 0 || id >= std::ssize(devices))
    throw Failure{kInvalidArgument, "there is no npu:" + std::to_string(id)};
  return *devices[id];
}

void handle(Plugin_Initialize&) {}
void handle(Plugin_Attributes& call) { call.attributes = std::span<const NamedValue>(); }

// JAX makes clients under a lock of its own.
void handle(Client_Create& call) {
  if (call.create_options.size > 0) {
    const std::string name(call.create_options.data[0].name);
    throw Failure{kUnimplemented, "the NPU plugin runs in one process and takes no options, but got " + name};
  }
  if (the_client.devices.empty()) {
    acl::choose_runtime();  // JAX has been told to use us, so a missing CANN is for the next call to report
    const int count = acl::start_session();
    at_python_exit(shut_down);
    for (int id = 0; id < count; ++id)
      the_client.memories.push_back(&the_client.devices.emplace_back(new Device(id))->memory);
  }
  if (the_client.version.empty())
    the_client.version = call_python("attach", {acl::soc_name(), operator_table()})[0];
  call.client = &the_client;
}

void handle(Client_Destroy&) {}
void handle(Client_PlatformName& call) { call.platform_name = "npu"; }
void handle(Client_PlatformVersion& call) { call.platform_version = call.client->version; }
void handle(Client_ProcessIndex& call) { call.process_index = 0; }
void handle(Client_Devices& call) { call.devices = call.client->devices; }
void handle(Client_AddressableDevices& call) { call.addressable_devices = call.client->devices; }
void handle(Client_AddressableMemories& call) { call.addressable_memories = call.client->memories; }
void handle(Client_LookupDevice& call) { call.device = &call.client->device(call.id); }
void handle(Client_LookupAddressableDevice& call) {
  call.addressable_device = &call.client->device(call.local_hardware_id);
}
void handle(Client_DefaultDeviceAssignment& call) {
  std::iota(call.default_assignment, call.default_assignment + call.default_assignment_size, 0);
}

void handle(DeviceDescription_Id& call) { call.id = call.device_description->id; }
void handle(DeviceDescription_ProcessIndex& call) { call.process_index = 0; }
void handle(DeviceDescription_Attributes& call) { call.num_attributes = 0, call.attributes = nullptr; }
void handle(DeviceDescription_Kind& call) { call.device_kind = acl::soc_name(); }
void handle(DeviceDescription_DebugString& call) { call.debug_string = call.device_description->name; }
void handle(DeviceDescription_ToString& call) { call.to_string = call.device_description->description; }

void handle(Device_GetDescription& call) { call.device_description = call.device; }
void handle(Device_GetAttributes& call) {
  call.attributes = std::span<const NamedValue>();
  call.device_attributes.keep_nothing();
}
void handle(Device_IsAddressable& call) { call.is_addressable = true; }
void handle(Device_LocalHardwareId& call) { call.local_hardware_id = call.device->id; }
void handle(Device_AddressableMemories& call) { call.memories = std::span(&call.device->own_memory, 1); }
void handle(Device_DefaultMemory& call) { call.memory = &call.device->memory; }

// As on a GPU, what is taken from the driver counts as the pool, and nothing as reserved.
void handle(Device_MemoryStats& call) {
  const acl::OnDevice on(call.device->id);
  size_t free = 0, total = 0;
  ACL_CHECK(aclrtGetMemInfo, ACL_HBM_MEM, &free, &total);
  const acl::MemoryPool::Statistics now = call.device->pool.statistics();
  std::memset(&call.bytes_in_use, 0, call.struct_size - offsetof(Device_MemoryStats, bytes_in_use));
  call.bytes_in_use = now.in_use;
  call.peak_bytes_in_use = now.peak_in_use;
  call.num_allocs = now.allocations;
  call.largest_alloc_size = now.largest_allocation;
  call.bytes_limit = total;
  call.bytes_reserved = 0;
  call.peak_bytes_reserved = 0;
  call.largest_free_block_bytes = now.largest_free_block;
  call.pool_bytes = now.reserved;
  call.peak_pool_bytes = now.peak_reserved;
}

void handle(Memory_Id& call) { call.id = call.memory->device->id; }
void handle(Memory_Kind& call) { call.kind = kMemoryKind; }
void handle(Memory_Kind_Id& call) { call.kind_id = 0; }
void handle(Memory_DebugString& call) { call.debug_string = call.memory->device->name; }
void handle(Memory_ToString& call) { call.to_string = call.memory->device->name; }
void handle(Memory_AddressableByDevices& call) { call.devices = std::span(&call.memory->device->self, 1); }

}  // namespace pjrt

// For discovery. Neither initializes anything.
extern "C" [[gnu::visibility("default")]] int npu_is_wanted() {
  const auto request = static_cast<acl::Request>(npu_runtime_choice());
  return request == acl::Request::kCann ? npu_cann_is_present() : request != acl::Request::kAuto;
}

// Whether CANN works but shows no device.
extern "C" [[gnu::visibility("default")]] int npu_shows_no_device() {
  if (npu_runtime_choice() != static_cast<int>(acl::Request::kCann)) return false;
  const acl::DeviceCount devices = acl::count_with_hal();
  return devices.count == 0 && devices.failure.empty();
}
