// A device as arrays see it: memory, one stream, and copies.
//
// All work goes to the one stream, so memory may be dropped as soon as the work on it has been queued: see
// Note [One order for a pool]. A kernel's fault is thrown by whichever call next waits for the stream.
#pragma once

#include "acl/memory_pool.h"
#include "acl/session.h"
#include "array/array.h"

namespace array {

// Any thread may call. It must live as long as the session, and starts nothing before its first use.
class Device {
 public:
  explicit Device(int index) : index(index), pool(index) {}
  virtual ~Device() = default;

  // The memory of arrays. A framework with a cache of its own may serve it from there.
  virtual std::shared_ptr<void> allocate(size_t bytes);

  aclrtStream stream();
  void wait();
  // Queues the copy. `from` is free again when this returns.
  void upload(void* to, const void* from, size_t bytes);
  // Waits for all queued work, and copies.
  void download(void* to, const void* from, size_t bytes);
  // Queues a copy within the device.
  void copy(void* to, const void* from, size_t bytes);
  // Waits for both devices, and copies.
  void copy_to(Device& other, void* to, const void* from, size_t bytes);

  const int index;
  acl::MemoryPool pool;

 private:
  // Pinned memory that uploads pass through: from pageable memory, a copy would wait for the stream.
  struct Stage {
    std::byte* memory = nullptr;
    aclrtEvent emptied = nullptr;
  };
  void next_stage();

  std::atomic<aclrtStream> stream_ = nullptr;
  std::mutex starting_, uploading_;
  Stage stages_[4];
  size_t stage_ = 0, room_ = 0;
};

// While this lives, the thread's arrays are made on `device` and its launches go there. These nest.
class On {
 public:
  explicit On(Device& device);
  ~On();

 private:
  acl::OnDevice context_;
  Device* previous_;
};

Device& current_device();

Array empty(Dims shape, Dtype dtype);
// With its axes in memory in the order of `model`'s, which has as many.
Array empty_in_order_of(In model, const Dims& shape);
Array upload(const void* data, Dims shape, Dtype dtype);
// A vector of int64.
Array upload(const Dims& values);

}  // namespace array
