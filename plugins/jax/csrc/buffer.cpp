// Arrays, and their ways to, from and between the devices.
#include "buffer.h"

#include <cstring>

#include "acl/session.h"

namespace pjrt {
namespace {

// A copy is asynchronous only through pinned memory. Larger arrays do without, and the caller waits.
constexpr size_t kMostStaged = size_t{64} << 20;

void require_default(const Layout* layout) {
  if (layout == nullptr) return;
  bool is_default = layout->type == kTiled && layout->tiled.num_tiles == 0;
  for (size_t index = 0, rank = layout->tiled.minor_to_major.size; is_default && index < rank; ++index)
    is_default = layout->tiled.minor_to_major.data[index] == static_cast<int64_t>(rank - 1 - index);
  if (!is_default) throw Failure{kUnimplemented, "the NPU plugin keeps arrays in row-major layout only"};
}

// A host array, as runs of bytes that lie in a row.
class HostArray {
 public:
  HostArray(const void* data, const Shape& shape, List<int64_t> strides)
      : data_(static_cast<const std::byte*>(data)),
        dims_(shape.dims),
        strides_(strides.data),
        run_(shape.element_bytes()) {
    while (!dims_.empty() && (strides.size == 0 || dims_.back() == 1 || strides_[dims_.size() - 1] == run_)) {
      run_ *= dims_.back();
      dims_ = dims_.first(dims_.size() - 1);
    }
  }

  bool is_dense() const { return dims_.empty(); }
  void pack(void* to) const { pack(static_cast<std::byte*>(to), data_, 0); }

 private:
  std::byte* pack(std::byte* to, const std::byte* from, size_t dim) const {
    if (dim == dims_.size()) return static_cast<std::byte*>(std::memcpy(to, from, run_)) + run_;
    for (int64_t index = 0; index < dims_[dim]; ++index) to = pack(to, from + index * strides_[dim], dim + 1);
    return to;
  }

  const std::byte* data_;
  std::span<const int64_t> dims_;  // those outside a run
  const int64_t* strides_;
  int64_t run_;
};

Buffer* upload(Device& device, const Shape& shape, const void* data, List<int64_t> strides) {
  const size_t bytes = shape.bytes();
  if (bytes == 0) return new Buffer(device, shape, nullptr, Completion::done_already());
  const HostArray array(data, shape, strides);
  Block staged, block;
  if (bytes <= kMostStaged || !array.is_dense()) {
    staged = bytes <= kMostStaged ? device.allocate_pinned(bytes)
                                  : Block(operator new(bytes), [](void* p) { operator delete(p); });
    array.pack(staged.get());
    data = staged.get();
  }
  const auto ready = device.submit([&](aclrtStream stream) {
    block = device.allocate(bytes);
    queue_copy(block.get(), data, bytes, ACL_MEMCPY_HOST_TO_DEVICE, stream);
    return [staged] {};
  });
  return new Buffer(device, shape, block, ready);
}

std::shared_ptr<Completion> download(Buffer& buffer, void* to) {
  const size_t bytes = buffer.shape.bytes();
  const Block block = buffer.block();
  if (bytes == 0) return buffer.ready;
  if (buffer.ready->is_done()) {  // then it need not wait behind later work
    buffer.ready->throw_if_failed();
    const acl::OnDevice on(buffer.device.id);
    ACL_CHECK(aclrtMemcpy, to, bytes, block.get(), bytes, ACL_MEMCPY_DEVICE_TO_HOST);
    return buffer.ready;
  }
  const Block staged = bytes <= kMostStaged ? buffer.device.allocate_pinned(bytes) : nullptr;
  return buffer.device.submit([&](aclrtStream stream) {
    buffer.ready->throw_if_failed();
    queue_copy(staged ? staged.get() : to, block.get(), bytes, ACL_MEMCPY_DEVICE_TO_HOST, stream);
    return [=] {
      if (staged) std::memcpy(to, staged.get(), bytes);
    };
  });
}

Buffer* copy_to(Device& device, Buffer& buffer) {
  const size_t bytes = buffer.shape.bytes();
  const bool stays = &device == &buffer.device;
  const Block source = buffer.block();
  // A stream cannot wait for an event of another device.
  if (!stays) buffer.ready->await();
  if (!stays && !acl::connect_peers(buffer.device.id, device.id)) {
    std::vector<std::byte> host(bytes);
    download(buffer, host.data());
    return upload(device, buffer.shape, host.data(), {});
  }
  Block block;
  const auto ready = device.submit([&](aclrtStream stream) {
    buffer.ready->throw_if_failed();
    block = device.allocate(bytes);
    queue_copy(block.get(), source.get(), bytes, ACL_MEMCPY_DEVICE_TO_DEVICE, stream);
    return [kept = stays ? nullptr : source] {};
  });
  return new Buffer(device, buffer.shape, block, ready);
}

}  // namespace

void queue_copy(void* to, const void* from, size_t bytes, aclrtMemcpyKind kind, aclrtStream stream) {
  if (bytes > 0) ACL_CHECK(aclrtMemcpyAsync, to, bytes, from, bytes, kind, stream);
}

size_t Shape::element_bytes() const {
  switch (type) {
    case kToken:
      return 0;
    case kS16:
    case kU16:
    case kF16:
    case kBF16:
      return 2;
    case kS32:
    case kU32:
    case kF32:
      return 4;
    case kS64:
    case kU64:
    case kF64:
    case kC64:
      return 8;
    case kC128:
      return 16;
    default:
      return 1;
  }
}

size_t Shape::bytes() const {
  size_t bytes = element_bytes();
  for (const int64_t dim : dims) bytes *= dim;
  return bytes;
}

Block Buffer::block() {
  const std::lock_guard lock(mutex_);
  if (!block_) throw Failure{kInvalidArgument, "Buffer has been deleted or donated."};
  return *block_;
}

Block Buffer::take() {
  const std::lock_guard lock(mutex_);
  return std::exchange(block_, std::nullopt).value_or(nullptr);
}

bool Buffer::is_deleted() {
  const std::lock_guard lock(mutex_);
  return !block_;
}

void Buffer::hold() {
  Block held = block();
  const std::lock_guard lock(mutex_);
  holds_.push_back(std::move(held));
}

void Buffer::release() {
  const std::lock_guard lock(mutex_);
  if (holds_.empty()) throw Failure{kInvalidArgument, "the buffer has no external reference"};
  holds_.pop_back();
}

// The host's array is read during the call, so that whatever it promises, the caller may then change it.
void handle(Client_BufferFromHostBuffer& call) {
  require_default(call.device_layout);
  Device& device = call.memory ? *call.memory->device : *call.device;
  call.buffer =
      upload(device, {call.type, {call.dims.begin(), call.dims.end()}}, call.data, call.byte_strides);
  call.done_with_host_buffer = new Event{Completion::done_already()};
}

void handle(Buffer_ToHostBuffer& call) {
  require_default(call.host_layout);
  const size_t bytes = call.src->shape.bytes();
  if (call.dst == nullptr) {
    call.dst_size = bytes;
    call.event = new Event{call.src->ready};
    return;
  }
  if (call.dst_size < bytes) throw Failure{kInvalidArgument, "the host's buffer is too small for the array"};
  call.event = new Event{download(*call.src, call.dst)};
}

void handle(Buffer_CopyToDevice& call) { call.dst_buffer = copy_to(*call.dst_device, *call.buffer); }
void handle(Buffer_CopyToMemory& call) { call.dst_buffer = copy_to(*call.dst_memory->device, *call.buffer); }
void handle(Buffer_Destroy& call) { delete call.buffer; }
void handle(Buffer_Delete& call) { call.buffer->take(); }
void handle(Buffer_IsDeleted& call) { call.is_deleted = call.buffer->is_deleted(); }
void handle(Buffer_ElementType& call) { call.type = call.buffer->shape.type; }
void handle(Buffer_Dimensions& call) { call.dims = call.buffer->shape.dims; }
void handle(Buffer_UnpaddedDimensions& call) { call.unpadded_dims = call.buffer->shape.dims; }
void handle(Buffer_DynamicDimensionIndices& call) { call.dynamic_dim_indices = std::span<const size_t>(); }
void handle(Buffer_OnDeviceSizeInBytes& call) { call.on_device_size_in_bytes = call.buffer->shape.bytes(); }
void handle(Buffer_Device& call) { call.device = &call.buffer->device; }
void handle(Buffer_Memory& call) { call.memory = &call.buffer->device.memory; }
void handle(Buffer_IsOnCpu& call) { call.is_on_cpu = false; }
void handle(Buffer_ReadyEvent& call) { call.event = new Event{call.buffer->ready}; }
void handle(Buffer_UnsafePointer& call) { call.buffer_pointer = call.buffer->block().get(); }
void handle(Buffer_OpaqueDeviceMemoryDataPointer& call) {
  call.device_memory_ptr = call.buffer->block().get();
}
void handle(Buffer_IncreaseExternalReferenceCount& call) { call.buffer->hold(); }
void handle(Buffer_DecreaseExternalReferenceCount& call) { call.buffer->release(); }

}  // namespace pjrt
