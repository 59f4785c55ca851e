#include "runtime.h"

#include <cstdio>
#include <numeric>

#include "acl/memory.h"
#include "paddle/phi/backends/device_ext.h"
#include "paddle/phi/core/enforce.h"
#include "tensors.h"

namespace plugin {
namespace {

constexpr size_t kAlignment = 512;

size_t visible_devices = 0;
thread_local int chosen_device = 0;

// A status carries no message, and Paddle throws on any that is bad. So this throws in its place.
template <class Work>
C_Status on(C_Device device, Work work) {
  try {
    const acl::OnDevice context(device->id);
    work(device_at(device->id));
    return C_SUCCESS;
  } catch (...) {
    rethrow_for_paddle("npu:" + std::to_string(device->id));
  }
}

// For what Paddle's destructors call, also at exit and in a forked child.
template <class Work>
C_Status releasing(C_Device device, Work work) noexcept {
  try {
    if (acl::session_is_open()) on(device, work);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
  }
  return C_SUCCESS;
}

template <auto value>
C_Status give(C_Device, decltype(value)* answer) {
  *answer = value;
  return C_SUCCESS;
}

void fill_in_devices(C_DeviceInterface& f) {
  // Paddle's `atexit` calls this.
  f.finalize = [] { return acl::end_session(), C_SUCCESS; };
  f.get_device_count = [](size_t* count) { return *count = visible_devices, C_SUCCESS; };
  f.get_device_list = [](size_t* list) { return std::iota(list, list + visible_devices, 0), C_SUCCESS; };
  f.set_device = [](C_Device device) { return chosen_device = device->id, C_SUCCESS; };
  f.get_device = [](C_Device device) { return device->id = chosen_device, C_SUCCESS; };
  f.is_float16_supported = give<true>;
  f.is_bfloat16_supported = [](C_Device, bool* is) { return *is = acl::chip_has(ACL_BF16), C_SUCCESS; };
}

void fill_in_streams(C_DeviceInterface& f) {
  f.create_stream = [](C_Device device, C_Stream* stream) {
    return on(device, [&](Device& npu) { *stream = static_cast<C_Stream>(npu.stream()); });
  };
  f.destroy_stream = [](C_Device, C_Stream) { return C_SUCCESS; };
  f.synchronize_device = [](C_Device device) {
    return acl::session_is_open() ? on(device, [](Device& npu) { npu.wait(); }) : C_SUCCESS;
  };
  f.synchronize_stream = [](C_Device device, C_Stream) {
    return acl::session_is_open() ? on(device, [](Device& npu) { npu.wait(); }) : C_SUCCESS;
  };
  f.query_stream = [](C_Device device, C_Stream stream) {
    aclrtStreamStatus status;
    on(device, [&](Device&) { ACL_CHECK(aclrtStreamQuery, stream, &status); });
    return status == ACL_STREAM_STATUS_COMPLETE ? C_SUCCESS : C_FAILED;
  };
  f.stream_add_callback = [](C_Device device, C_Stream stream, C_Callback callback, void* data) {
    C_Status status = on(device, [](Device& npu) { npu.wait(); });
    callback(device, stream, data, &status);
    return status;
  };
}

void fill_in_events(C_DeviceInterface& f) {
  f.create_event = [](C_Device device, C_Event* event) {
    return on(device, [&](Device&) {
      ACL_CHECK(aclrtCreateEventExWithFlag, reinterpret_cast<aclrtEvent*>(event),
                ACL_EVENT_SYNC | ACL_EVENT_CAPTURE_STREAM_PROGRESS);
    });
  };
  f.destroy_event = [](C_Device device, C_Event event) {
    return releasing(device, [&](Device&) { ACL_CHECK(aclrtDestroyEvent, event); });
  };
  f.record_event = [](C_Device device, C_Stream stream, C_Event event) {
    return on(device, [&](Device&) { ACL_CHECK(aclrtRecordEvent, event, stream); });
  };
  f.query_event = [](C_Device device, C_Event event) {
    aclrtEventRecordedStatus status;
    on(device, [&](Device&) { ACL_CHECK(aclrtQueryEventStatus, event, &status); });
    return status == ACL_EVENT_RECORDED_STATUS_COMPLETE ? C_SUCCESS : C_FAILED;
  };
  f.synchronize_event = [](C_Device device, C_Event event) {
    return on(device, [&](Device&) { ACL_CHECK(aclrtSynchronizeEvent, event); });
  };
  f.stream_wait_event = [](C_Device device, C_Stream stream, C_Event event) {
    return on(device, [&](Device&) { ACL_CHECK(aclrtStreamWaitEvent, stream, event); });
  };
}

void fill_in_memory(C_DeviceInterface& f) {
  f.device_memory_allocate = [](C_Device device, void** address, size_t bytes) {
    return on(device, [&](Device& npu) {
      try {
        *address = npu.pool.allocate(bytes);
      } catch (const acl::OutOfMemory&) {
        *address = nullptr;  // Paddle empties its cache, tries again, and then raises MemoryError
      }
    });
  };
  // Paddle lets go of memory only when it is asked to, or the device is full.
  f.device_memory_deallocate = [](C_Device device, void* address, size_t) {
    return releasing(device, [&](Device& npu) {
      npu.pool.free(address);
      npu.pool.trim();
    });
  };
  f.device_memory_stats = [](C_Device device, size_t* total, size_t* free) {
    return on(device, [&](Device&) { ACL_CHECK(aclrtGetMemInfo, ACL_HBM_MEM, free, total); });
  };
  f.device_min_chunk_size = give<kAlignment>;
  f.device_extra_padding_size = give<acl::kPadding>;
}

// Paddle waits for the stream itself wherever a copy must have finished.
void fill_in_copies(C_DeviceInterface& f) {
  f.memory_copy_h2d = [](C_Device device, void* to, const void* from, size_t bytes) {
    return on(device, [&](Device& npu) { npu.upload(to, from, bytes); });
  };
  f.memory_copy_d2h = [](C_Device device, void* to, const void* from, size_t bytes) {
    return on(device, [&](Device& npu) { npu.download(to, from, bytes); });
  };
  f.memory_copy_d2d = [](C_Device device, void* to, const void* from, size_t bytes) {
    return on(device, [&](Device& npu) { npu.copy(to, from, bytes); });
  };
  f.memory_copy_p2p = [](C_Device target, C_Device source, void* to, const void* from, size_t bytes) {
    return on(source, [&](Device& npu) { npu.copy_to(device_at(target->id), to, from, bytes); });
  };
  // With these, Paddle does not wait before each copy.
  static const C_DeviceInterface blocking = f;
  f.async_memory_copy_h2d = [](C_Device device, C_Stream, auto... rest) {
    return blocking.memory_copy_h2d(device, rest...);
  };
  f.async_memory_copy_d2d = [](C_Device device, C_Stream, auto... rest) {
    return blocking.memory_copy_d2d(device, rest...);
  };
}

// Outside of a kernel, as for the workspace of a copy, there is no allocator of Paddle's at hand.
struct PaddleDevice : Device {
  using Device::Device;
  std::shared_ptr<void> allocate(size_t bytes) override {
    return current_context != nullptr ? plugin::allocate(bytes) : Device::allocate(bytes);
  }
};

}  // namespace

Device& device_at(int index) {
  static const auto& devices = *[] {
    auto* all = new std::vector<Device*>;
    for (size_t next = 0; next < visible_devices; ++next) all->push_back(new PaddleDevice(next));
    return all;
  }();
  return *devices.at(index);
}

void rethrow_for_paddle(const std::string& doing) {
  namespace errors = common::errors;
  try {
    throw;
  } catch (const Invalid& error) {
    PADDLE_THROW(errors::InvalidArgument("%s: %s", doing, error.what()));
  } catch (const acl::Unsupported& error) {
    PADDLE_THROW(errors::Unimplemented("%s: %s", doing, error.reason));
  } catch (const acl::OutOfMemory& error) {
    PADDLE_THROW(errors::ResourceExhausted("%s: %s", doing, error.what()));
  } catch (const acl::Error& error) {
    PADDLE_THROW(errors::External("%s: %s", doing, error.what()));
  }
}

void fill_in(C_DeviceInterface& interface, size_t devices) {
  visible_devices = devices;
  interface = {};
  interface.size = sizeof interface;
  fill_in_devices(interface);
  fill_in_streams(interface);
  fill_in_events(interface);
  fill_in_memory(interface);
  fill_in_copies(interface);
}

}  // namespace plugin
