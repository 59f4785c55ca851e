#include "streams.h"

#include <cstdlib>

#include "array/movement.h"
#include "status.h"

struct SP_Event_st {
  aclrtEvent handle = nullptr;
  bool is_pending = false;
};

namespace plugin {
namespace {

using Memory = SP_DeviceMemoryBase;
using Owner = const SP_Device*;

// What TensorFlow's allocator for host memory asserts.
constexpr size_t kHostAlignment = 256;

array::Device& device_of(Owner owner) { return device_at(owner->ordinal); }

void fill_in_memory(SP_StreamExecutor& e) {
  // TensorFlow turns a null into ResourceExhaustedError, whatever its cause.
  e.allocate = [](Owner owner, uint64_t size, int64_t, Memory* memory) {
    *memory = {SP_DEVICE_MEMORY_BASE_STRUCT_SIZE, nullptr, nullptr, size, 0};
    const Status status;
    if (!guarded(status, [&] { memory->opaque = device_of(owner).pool.allocate(size); }))
      std::fprintf(stderr, "tensorflow_npu: %s\n", TF_Message(status));
  };
  e.deallocate = [](Owner owner, Memory* memory) { device_of(owner).pool.free(memory->opaque); };
  // Not pinned: uploads are staged, and downloads wait.
  e.host_memory_allocate = [](Owner, uint64_t size) {
    return std::aligned_alloc(kHostAlignment, (size / kHostAlignment + 1) * kHostAlignment);
  };
  e.host_memory_deallocate = [](Owner, void* memory) { std::free(memory); };
  e.get_allocator_stats = [](Owner owner, SP_AllocatorStats* out) -> TF_Bool {
    const auto now = device_of(owner).pool.statistics();
    *out = {};
    out->struct_size = SP_ALLOCATORSTATS_STRUCT_SIZE;
    out->num_allocs = now.allocations;
    out->bytes_in_use = now.in_use;
    out->peak_bytes_in_use = now.peak_in_use;
    out->largest_alloc_size = now.largest_allocation;
    out->bytes_reserved = now.reserved;
    out->peak_bytes_reserved = now.peak_reserved;
    out->largest_free_block_bytes = now.largest_free_block;
    return true;
  };
  e.device_memory_usage = [](Owner owner, int64_t* free, int64_t* total) -> TF_Bool {
    const Status status;
    const bool is_known = guarded(status, [&] {
      const acl::OnDevice on(owner->ordinal);
      size_t sizes[2];
      ACL_CHECK(aclrtGetMemInfo, ACL_HBM_MEM, &sizes[0], &sizes[1]);
      *free = sizes[0], *total = sizes[1];
    });
    if (!is_known) std::fprintf(stderr, "tensorflow_npu: %s\n", TF_Message(status));
    return is_known;
  };
}

void fill_in_streams(SP_StreamExecutor& e) {
  e.create_stream = [](Owner owner, SP_Stream* stream, TF_Status*) {
    *stream = new SP_Stream_st{device_of(owner)};
  };
  e.destroy_stream = [](Owner, SP_Stream stream) { delete stream; };
  e.create_stream_dependency = [](Owner, SP_Stream dependent, SP_Stream other, TF_Status* status) {
    if (&other->device != &dependent->device) guarded(status, [&] { other->device.wait(); });
  };
  e.get_stream_status = [](Owner, SP_Stream, TF_Status*) {};  // only a wait can tell
  e.synchronize_all_activity = [](Owner owner, TF_Status* status) {
    if (acl::session_is_open()) guarded(status, [&] { device_of(owner).wait(); });
  };
  e.block_host_until_done = [](Owner, SP_Stream stream, TF_Status* status) {
    if (acl::session_is_open()) guarded(status, [&] { stream->device.wait(); });
  };
  e.host_callback = [](Owner, SP_Stream stream, SE_StatusCallbackFn callback, void* argument) -> TF_Bool {
    const Status status;
    if (!guarded(status, [&] { stream->device.wait(); })) return false;
    callback(argument, status);
    return true;
  };
}

void fill_in_events(SP_StreamExecutor& e) {
  e.create_event = [](Owner, SP_Event* event, TF_Status*) { *event = new SP_Event_st; };
  e.destroy_event = [](Owner owner, SP_Event event) {
    if (event->handle != nullptr && acl::session_is_open()) {
      guarded(Status(), [&] {
        const acl::OnDevice on(owner->ordinal);
        ACL_CHECK(aclrtDestroyEvent, event->handle);
      });
    }
    delete event;
  };
  e.record_event = [](Owner owner, SP_Stream stream, SP_Event event, TF_Status* status) {
    event->is_pending = stream->has_kernels && guarded(status, [&] {
                          const acl::OnDevice on(owner->ordinal);
                          if (event->handle == nullptr) {
                            ACL_CHECK(aclrtCreateEventExWithFlag, &event->handle,
                                      ACL_EVENT_SYNC | ACL_EVENT_CAPTURE_STREAM_PROGRESS);
                          }
                          ACL_CHECK(aclrtRecordEvent, event->handle, stream->device.stream());
                        });
  };
  e.get_event_status = [](Owner owner, SP_Event event) {
    aclrtEventRecordedStatus state = ACL_EVENT_RECORDED_STATUS_COMPLETE;
    if (event->is_pending && acl::session_is_open()) {
      guarded(Status(), [&] {
        const acl::OnDevice on(owner->ordinal);
        if (ACL_CALL(aclrtQueryEventStatus, event->handle, &state) == ACL_SUCCESS) return;
        acl::forget_error();
        state = ACL_EVENT_RECORDED_STATUS_NOT_READY;  // so that it is asked again
      });
    }
    return state == ACL_EVENT_RECORDED_STATUS_COMPLETE ? SE_EVENT_COMPLETE : SE_EVENT_PENDING;
  };
  e.wait_for_event = [](Owner owner, SP_Stream stream, SP_Event event, TF_Status* status) {
    guarded(status, [&] {
      const acl::OnDevice on(owner->ordinal);
      if (event->is_pending) ACL_CHECK(aclrtStreamWaitEvent, stream->device.stream(), event->handle);
    });
  };
  e.block_host_for_event = [](Owner owner, SP_Event event, TF_Status* status) {
    guarded(status, [&] {
      const acl::OnDevice on(owner->ordinal);
      if (event->is_pending) ACL_CHECK(aclrtSynchronizeEvent, event->handle);
    });
  };

  // TensorFlow insists on having timers, and has no code that uses one.
  const auto refuse = [](auto... arguments) {
    TF_SetStatus(std::get<TF_Status*>(std::tuple(arguments...)), TF_UNIMPLEMENTED, "the NPU has no timers");
  };
  e.create_timer = refuse;
  e.start_timer = refuse;
  e.stop_timer = refuse;
  e.destroy_timer = [](Owner, SP_Timer) {};
}

void download(Owner owner, void* to, const Memory* from, uint64_t size, TF_Status* status) {
  guarded(status, [&] { device_of(owner).download(to, from->opaque, size); });
}

void upload_to(Owner owner, Memory* to, const void* from, uint64_t size, TF_Status* status) {
  guarded(status, [&] { device_of(owner).upload(to->opaque, from, size); });
}

void set_to(Owner owner, Memory* memory, uint64_t size, aclDataType dtype, int64_t value, TF_Status* status) {
  guarded(status, [&] {
    const array::On on(device_of(owner));
    const int64_t count = size / acl::size_of(dtype);
    array::fill(array::Array::over(nullptr, memory->opaque, {count}, dtype), value);
  });
}

void fill_in_copies(SP_StreamExecutor& e) {
  e.sync_memcpy_dtoh = download;
  e.sync_memcpy_htod = upload_to;
  e.memcpy_dtoh = [](Owner owner, SP_Stream, auto... rest) { download(owner, rest...); };
  e.memcpy_htod = [](Owner owner, SP_Stream, auto... rest) { upload_to(owner, rest...); };
  e.memcpy_dtod = [](Owner, SP_Stream stream, Memory* to, const Memory* from, uint64_t size,
                     TF_Status* status) {
    guarded(status, [&] {
      for (int index = 0; index < acl::start_session(); ++index) {
        if (array::Device& other = device_at(index);
            &other != &stream->device && other.pool.holds(to->opaque))
          return stream->device.copy_to(other, to->opaque, from->opaque, size);
      }
      stream->device.copy(to->opaque, from->opaque, size);
    });
  };
  e.sync_memcpy_dtod = [](Owner owner, Memory* to, const Memory* from, uint64_t size, TF_Status* status) {
    guarded(status, [&] {
      device_of(owner).copy(to->opaque, from->opaque, size);
      device_of(owner).wait();
    });
  };
  e.mem_zero = [](Owner owner, SP_Stream, Memory* memory, uint64_t size, TF_Status* status) {
    set_to(owner, memory, size, ACL_UINT8, 0, status);
  };
  e.memset = [](Owner owner, SP_Stream, Memory* memory, uint8_t pattern, uint64_t size, TF_Status* status) {
    set_to(owner, memory, size, ACL_UINT8, pattern, status);
  };
  e.memset32 = [](Owner owner, SP_Stream, Memory* memory, uint32_t pattern, uint64_t size,
                  TF_Status* status) {
    set_to(owner, memory, size, ACL_INT32, static_cast<int32_t>(pattern), status);
  };
}

}  // namespace

array::Device& device_at(int index) {
  static const auto& devices = *[] {
    auto all = std::make_unique<std::vector<array::Device*>>();
    for (int next = 0; next < acl::start_session(); ++next) all->push_back(new array::Device(next));
    return all.release();
  }();
  return *devices.at(index);
}

void fill_in(SP_StreamExecutor& executor) {
  executor.struct_size = SP_STREAMEXECUTOR_STRUCT_SIZE;
  fill_in_memory(executor);
  fill_in_streams(executor);
  fill_in_events(executor);
  fill_in_copies(executor);
}

}  // namespace plugin

// TensorFlow asks only its own allocator for statistics, so the Python package asks here.
PLUGIN_EXPORT void npu_tf_memory(int device, bool resets_peak, int64_t* in_use, int64_t* peak) {
  acl::MemoryPool& pool = plugin::device_at(device).pool;
  if (resets_peak) pool.reset_peaks();
  const auto now = pool.statistics();
  *in_use = now.in_use, *peak = now.peak_in_use;
}
