// An array on a device: dense, with its last dimension innermost.
#pragma once

#include "device.h"

namespace pjrt {

struct Shape {
  Type type;
  std::vector<int64_t> dims;

  size_t element_bytes() const;
  size_t bytes() const;
  bool operator==(const Shape&) const = default;
};

struct Buffer {
  Buffer(Device& device, Shape shape, Block block, std::shared_ptr<Completion> ready)
      : device(device), shape(std::move(shape)), ready(std::move(ready)), block_(std::move(block)) {}

  // Throws if it has been deleted. Whoever holds the result keeps a donation from overwriting the memory.
  Block block();
  // Deletes it, and returns what `block` would have.
  Block take();
  bool is_deleted();
  // For a library that has been given the address.
  void hold();
  void release();

  Device& device;
  const Shape shape;
  const std::shared_ptr<Completion> ready;

 private:
  std::mutex mutex_;
  std::optional<Block> block_;
  std::vector<Block> holds_;
};

// Queues a copy between any two places, of which one is on a device.
void queue_copy(void* to, const void* from, size_t bytes, aclrtMemcpyKind kind, aclrtStream stream);

}  // namespace pjrt
