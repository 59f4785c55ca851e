#include "array/device.h"

#include <algorithm>
#include <cstring>
#include <utility>

#include "array/launch.h"

namespace array {
namespace {

constexpr size_t kStageBytes = 4 << 20, kStageUnit = 64;

thread_local Device* device_in_use = nullptr;

}  // namespace

std::shared_ptr<void> Device::allocate(size_t bytes) {
  return {pool.allocate(bytes), [this](void* block) { pool.free(block); }};
}

aclrtStream Device::stream() {
  if (stream_ == nullptr) [[unlikely]] {
    const acl::OnDevice on(index);
    const std::lock_guard lock(starting_);
    aclrtStream made = stream_;
    if (made == nullptr) ACL_CHECK(aclrtCreateStream, &made);
    stream_ = made;
  }
  return stream_;
}

void Device::wait() {
  if (stream_ == nullptr) return;
  const acl::OnDevice on(index);
  ACL_CHECK(aclrtSynchronizeStream, stream_);
}

void Device::next_stage() {
  if (const Stage& full = stages_[stage_]; full.memory) ACL_CHECK(aclrtRecordEvent, full.emptied, stream());
  const size_t next = (stage_ + 1) % std::size(stages_);
  Stage& stage = stages_[next];
  if (stage.memory != nullptr) {
    ACL_CHECK(aclrtSynchronizeEvent, stage.emptied);
  } else {
    if (stage.emptied == nullptr) ACL_CHECK(aclrtCreateEventExWithFlag, &stage.emptied, ACL_EVENT_SYNC);
    ACL_CHECK(aclrtMallocHost, reinterpret_cast<void**>(&stage.memory), kStageBytes);
  }
  stage_ = next;
  room_ = kStageBytes;
}

void Device::upload(void* to, const void* from, size_t bytes) {
  const acl::OnDevice on(index);
  const std::lock_guard lock(uploading_);
  for (size_t done = 0, piece; done < bytes; done += piece) {
    if (room_ == 0) next_stage();
    piece = std::min(bytes - done, room_);
    std::byte* staged = stages_[stage_].memory + kStageBytes - room_;
    room_ -= (piece + kStageUnit - 1) / kStageUnit * kStageUnit;
    std::memcpy(staged, static_cast<const std::byte*>(from) + done, piece);
    ACL_CHECK(aclrtMemcpyAsync, static_cast<std::byte*>(to) + done, piece, staged, piece,
              ACL_MEMCPY_HOST_TO_DEVICE, stream());
  }
}

void Device::download(void* to, const void* from, size_t bytes) {
  const acl::OnDevice on(index);
  wait();
  if (bytes > 0) ACL_CHECK(aclrtMemcpy, to, bytes, from, bytes, ACL_MEMCPY_DEVICE_TO_HOST);
}

void Device::copy(void* to, const void* from, size_t bytes) {
  const acl::OnDevice on(index);
  if (bytes == 0) return;
  // CANN copies within a device only between addresses that are aligned to 64 bytes.
  if ((reinterpret_cast<uintptr_t>(to) | reinterpret_cast<uintptr_t>(from)) % 64 == 0)
    return ACL_CHECK(aclrtMemcpyAsync, to, bytes, from, bytes, ACL_MEMCPY_DEVICE_TO_DEVICE, stream());
  const On here(*this);
  const auto run_of = [&](const void* data) {
    return Array::over(nullptr, const_cast<void*>(data), {static_cast<int64_t>(bytes)}, ACL_UINT8);
  };
  launch(acl::op::InplaceCopy, run_of(to), run_of(from));
}

void Device::copy_to(Device& other, void* to, const void* from, size_t bytes) {
  if (!acl::connect_peers(index, other.index) ||
      (reinterpret_cast<uintptr_t>(to) | reinterpret_cast<uintptr_t>(from)) % 64 != 0) {
    std::vector<std::byte> host(bytes);
    download(host.data(), from, bytes);
    return other.upload(to, host.data(), bytes);
  }
  wait();
  other.wait();
  const acl::OnDevice on(index);
  if (bytes > 0) ACL_CHECK(aclrtMemcpy, to, bytes, from, bytes, ACL_MEMCPY_DEVICE_TO_DEVICE);
}

On::On(Device& device) : context_(device.index), previous_(std::exchange(device_in_use, &device)) {}

On::~On() { device_in_use = previous_; }

Device& current_device() { return *device_in_use; }

Array empty(Dims shape, Dtype dtype) {
  std::shared_ptr<void> block = current_device().allocate(count_of(shape) * acl::size_of(dtype));
  void* data = block.get();
  return Array::over(std::move(block), data, std::move(shape), dtype);
}

Array empty_in_order_of(In model, const Dims& shape) {
  Dims order = sequence(0, model.rank()), stored(order), back(order);
  std::ranges::stable_sort(order, std::greater(), [&](int64_t axis) { return model.strides[axis]; });
  for (size_t place = 0; place < order.size(); ++place)
    stored[place] = shape[order[place]], back[order[place]] = place;
  return empty(stored, model.dtype).permuted(back);
}

Array upload(const void* data, Dims shape, Dtype dtype) {
  Array x = empty(std::move(shape), dtype);
  current_device().upload(x.data(), data, x.bytes());
  return x;
}

Array upload(const Dims& values) {
  return upload(values.data(), {static_cast<int64_t>(values.size())}, ACL_INT64);
}

}  // namespace array
