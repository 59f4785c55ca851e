// The runtime, as the interfaces through which torch reaches an accelerator.
#include "runtime/hooks.h"

#include <ATen/core/CachingHostAllocator.h>
#include <ATen/detail/PrivateUse1HooksInterface.h>
#include <c10/core/impl/DeviceGuardImplInterface.h>

#include "acl/library.h"
#include "runtime/allocator.h"
#include "runtime/generator.h"
#include "runtime/graph.h"
#include "runtime/launch.h"
#include "runtime/waiting.h"

namespace npu {
namespace {

DeviceIndex or_current(DeviceIndex device) { return device < 0 ? current_device() : device; }

DeviceIndex existing(c10::Device device) {
  const DeviceIndex index = or_current(device.index());
  check_device(index);
  return index;
}

Event& event_at(void* event) { return *static_cast<Event*>(event); }

struct Guard final : c10::impl::DeviceGuardImplInterface {
  c10::DeviceType type() const override { return kNPU; }
  DeviceIndex deviceCount() const noexcept override { return count_devices().count; }

  c10::Device getDevice() const override { return {kNPU, current_device()}; }
  void setDevice(c10::Device device) const override { set_device(or_current(device.index())); }
  void uncheckedSetDevice(c10::Device device) const noexcept override {
    this_thread.device = or_current(device.index());
  }
  c10::Device exchangeDevice(c10::Device device) const override {
    const c10::Device previous = getDevice();
    setDevice(device);
    return previous;
  }
  void synchronizeDevice(DeviceIndex device) const override { synchronize_device(or_current(device)); }

  c10::DeviceCapability getDeviceCapability(c10::Device) const override {
    c10::DeviceCapability capability;
    capability.capability_data.capability_bits = 0;
    for (int type = 0; type < c10::NumScalarTypes; ++type) {
      capability.capability_data.capability_bits |= uint64_t{acl::chip_has(acl_dtype(c10::ScalarType(type)))}
                                                    << type;
    }
    return capability;
  }

  c10::Stream getStream(c10::Device device) const override {
    return current_stream(existing(device)).unwrap();
  }
  c10::Stream getDefaultStream(c10::Device device) const override {
    return stream_of(existing(device), 0).unwrap();
  }
  // CANN documents a stream's priority as reserved.
  c10::Stream getNewStream(c10::Device device, int priority) const override {
    if (priority != 0) {
      TORCH_WARN_ONCE("A stream's priority has no effect on the NPU.");
    }
    return next_pool_stream(existing(device)).unwrap();
  }
  c10::Stream getStreamFromGlobalPool(c10::Device device, bool) const override {
    return getNewStream(device, 0);
  }
  c10::Stream exchangeStream(c10::Stream stream) const override {
    Stream& next = stream_of(stream);
    const c10::Stream previous = current_stream(next.device).unwrap();
    this_thread.streams[next.device] = &next;
    return previous;
  }
  void* getStreamNativeHandle(c10::Stream stream) const override {
    const Stream& shared = stream_of(stream);
    // Who asks for the handle is about to call CANN, which wants the context. See Note [Lazy binding].
    if (shared.device == current_device()) bind(shared.device);
    return shared.share();
  }
  bool isStreamCapturing(const c10::Stream& stream) const override { return stream_of(stream).capture != 0; }
  bool queryStream(const c10::Stream& stream) const override { return stream_of(stream).query(); }
  void synchronizeStream(const c10::Stream& stream) const override { stream_of(stream).synchronize(); }
  void recordDataPtrOnStream(const c10::DataPtr& data, const c10::Stream& stream) const override {
    device_allocator().recordStream(data, stream);
  }

  // An event that has never been recorded is null.
  void record(void** event, const c10::Stream& stream, DeviceIndex, c10::EventFlag flag) const override {
    const Stream& on = stream_of(stream);
    if (*event == nullptr) *event = new Event(on.device, flag == c10::EventFlag::BACKEND_DEFAULT);
    event_at(*event).record(on);
  }
  void destroyEvent(void* event, DeviceIndex) const noexcept override { delete static_cast<Event*>(event); }
  void block(void* event, const c10::Stream& stream) const override {
    if (event != nullptr) event_at(event).block(stream_of(stream));
  }
  bool queryEvent(void* event) const override { return event == nullptr || event_at(event).query(); }
  void synchronizeEvent(void* event) const override {
    if (event == nullptr) return;
    report_wait("wait for an event", false);
    event_at(event).synchronize();
  }
  double elapsedTime(void* start, void* end, DeviceIndex) const override {
    TORCH_CHECK_VALUE(start && end, "Both events must be recorded before calculating elapsed time.");
    return event_at(start).milliseconds_until(event_at(end));
  }
};

struct Hooks final : at::PrivateUse1HooksInterface {
  bool isBuilt() const override { return true; }
  bool isAvailable() const override { return deviceCount() > 0; }
  // Not here: torch calls this for a mere query about pinned memory, and every real use initializes by
  // itself.
  void init() const override {}
  bool hasPrimaryContext(DeviceIndex device) const override { return is_started(device); }

  DeviceIndex deviceCount() const override { return count_devices().count; }
  DeviceIndex getCurrentDevice() const override { return current_device(); }
  void setCurrentDevice(DeviceIndex device) const override { set_device(device); }
  DeviceIndex exchangeDevice(DeviceIndex device) const override {
    return Guard().exchangeDevice({kNPU, device}).index();
  }
  DeviceIndex maybeExchangeDevice(DeviceIndex device) const override { return exchangeDevice(device); }

  const at::Generator& getDefaultGenerator(DeviceIndex device) const override {
    return default_generator(or_current(device));
  }
  at::Generator getNewGenerator(DeviceIndex device) const override { return new_generator(device); }

  bool isPinnedPtr(const void* address) const override { return is_pinned(address); }
  at::Allocator* getPinnedMemoryAllocator() const override { return &pinned_allocator(); }
  void resizePrivateUse1Bytes(const c10::Storage& storage, size_t bytes) const override {
    resize_storage(storage, bytes);
  }

  at::Device getDeviceFromPtr(void* address) const override {
    lazy_init();
    bind(current_device());
    aclrtPtrAttributes attributes{};
    ACL_CHECK(aclrtPointerGetAttributes, address, &attributes);
    TORCH_CHECK(attributes.location.type == ACL_MEM_LOCATION_TYPE_DEVICE, address, " is not an NPU address");
    return {kNPU, static_cast<DeviceIndex>(attributes.location.id)};
  }
};

}  // namespace

void register_with_torch() {
  c10::impl::registerDeviceGuard(kNPU, new Guard);
  c10::SetAllocator(kNPU, &device_allocator());
  at::setHostAllocator(kNPU, &pinned_allocator());
  at::RegisterPrivateUse1HooksInterface(new Hooks);
  register_graphs();
}

void resize_storage(const c10::Storage& storage, size_t bytes) {
  TORCH_CHECK(storage.resizable(), "Trying to resize storage that is not resizable");
  const Stream& stream = current_stream(storage.device().index());
  c10::DataPtr data = allocate(bytes, stream);
  if (const size_t kept = std::min(bytes, storage.nbytes()); kept > 0 && storage.data() != nullptr) {
    // Resizable storage is a whole block, and so is aligned as this copy needs.
    stream.copy_async(data.get(), storage.data(), kept, ACL_MEMCPY_DEVICE_TO_DEVICE);
    device_allocator().recordStream(storage.data_ptr(), stream.unwrap());
  }
  storage.set_data_ptr_noswap(std::move(data));
  storage.set_nbytes(bytes);
}

}  // namespace npu
