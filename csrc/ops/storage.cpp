// Allocating tensors, resizing them, and viewing them. Nothing here launches a kernel.
#include <ATen/native/Resize.h>
#include <ATen/native/TensorFactories.h>

#include "ops/kernel.h"
#include "runtime/allocator.h"
#include "runtime/hooks.h"

namespace npu {
namespace {

constexpr c10::DispatchKeySet kKeys(c10::DispatchKey::PrivateUse1);

DeviceIndex device_for(std::optional<c10::Device> device, std::optional<bool> pin_memory) {
  TORCH_CHECK(!pin_memory.value_or(false), "Only dense CPU tensors can be pinned");
  if (!device || !device->has_index()) return current_device();
  check_device(device->index());
  return device->index();
}

// Gives `self` this layout, and grows its storage if that needs more.
void lay_out(In self, IntArrayRef sizes, at::OptionalIntArrayRef strides) {
  at::TensorImpl& impl = *self.unsafeGetTensorImpl();
  const size_t bytes =
      strides ? at::detail::computeStorageNbytes(sizes, *strides, self.itemsize(), self.storage_offset())
              : at::detail::computeStorageNbytesContiguous(sizes, self.itemsize(), self.storage_offset());
  // First, so that a tensor is left as it was when memory runs out.
  if (c10::multiply_integers(sizes) > 0 && bytes > self.storage().nbytes())
    resize_storage(self.storage(), bytes);
  if (strides) {
    impl.set_sizes_and_strides(sizes, *strides);
  } else if (impl.sizes() != sizes) {
    impl.set_sizes_contiguous(sizes);
  }
}

bool can_share_impl(In self, In from) {
  const auto is_dense = [](In tensor) {
    return tensor.key_set().has(c10::DispatchKey::Dense) && (tensor.is_cpu() || tensor.is_privateuseone()) &&
           !tensor.key_set().has_any(
               c10::DispatchKeySet({c10::DispatchKey::Python, c10::DispatchKey::Functionalize}));
  };
  return (is_dense(self) && is_dense(from)) || at::native::_has_compatible_shallow_copy_type(self, from);
}

}  // namespace

Tensor empty(IntArrayRef sizes, ScalarType dtype, std::optional<at::MemoryFormat> format) {
  return at::detail::empty_generic(sizes, &device_allocator(), kKeys, dtype, format);
}

Tensor empty_strided(IntArrayRef sizes, IntArrayRef strides, ScalarType dtype) {
  return at::detail::empty_strided_generic(sizes, strides, &device_allocator(), kKeys, dtype);
}

Tensor empty_as(In tensor, std::optional<ScalarType> dtype) {
  const ScalarType type = dtype.value_or(tensor.scalar_type());
  if (tensor.is_non_overlapping_and_dense()) return empty_strided(tensor.sizes(), tensor.strides(), type);
  return empty_strided(tensor.sizes(), at::infer_dense_strides(tensor.sizes(), tensor.strides()), type);
}

NPU_PLAIN(empty_memory_format)(IntArrayRef sizes, std::optional<ScalarType> dtype, std::optional<at::Layout>,
                               std::optional<c10::Device> device, std::optional<bool> pin_memory,
                               std::optional<at::MemoryFormat> format) {
  const DeviceScope scope(device_for(device, pin_memory));
  return empty(sizes, c10::dtype_or_default(dtype), format);
}

NPU_PLAIN(empty_strided)(IntArrayRef sizes, IntArrayRef strides, std::optional<ScalarType> dtype,
                         std::optional<at::Layout>, std::optional<c10::Device> device,
                         std::optional<bool> pin_memory) {
  const DeviceScope scope(device_for(device, pin_memory));
  return empty_strided(sizes, strides, c10::dtype_or_default(dtype));
}

NPU_PLAIN(_efficientzerotensor)(IntArrayRef sizes, std::optional<ScalarType> dtype, std::optional<at::Layout>,
                                std::optional<c10::Device> device, std::optional<bool> pin_memory) {
  // Storage keeps a pointer to its allocator, so each device's lives for good.
  static auto& allocators = *[] {
    auto* all = new std::deque<at::native::ZeroTensorAllocator>;
    for (DeviceIndex index = 0; index < kMaxDevices; ++index) all->emplace_back(c10::Device(kNPU, index));
    return all;
  }();
  return at::detail::empty_generic(sizes, &allocators[device_for(device, pin_memory)],
                                   kKeys.add(c10::DispatchKey::ZeroTensor), c10::dtype_or_default(dtype),
                                   std::nullopt);
}

NPU_PLAIN(resize_)(In self, IntArrayRef sizes, std::optional<at::MemoryFormat> format) {
  TORCH_CHECK(format != at::MemoryFormat::Preserve, "Unsupported memory format", *format);
  at::detail::check_size_nonnegative(sizes);
  if (self.sizes() != sizes) lay_out(self, sizes, std::nullopt);
  if (format) self.unsafeGetTensorImpl()->empty_tensor_restride(*format);
  return self;
}

NPU_PLAIN(set__source_Storage_storage_offset)(Tensor& self, at::Storage storage, int64_t offset,
                                              IntArrayRef sizes, IntArrayRef strides) {
  at::native::checkSetStorage(self, std::move(storage), offset, sizes, strides);
  self.unsafeGetTensorImpl()->set_storage_offset(offset);
  lay_out(self, sizes, strides.data() ? at::OptionalIntArrayRef(strides) : std::nullopt);
  return self;
}

NPU_PLAIN(set_)(Tensor& self) {
  const DeviceScope scope(self.device().index());
  return self.set_(empty({0}, at::kByte).storage(), 0, {0}, {});
}

// At once: kernels and plans take addresses without saying which they write, so none would make the copy
// later.
NPU_PLAIN(_lazy_clone)(In self) { return self.clone(); }

NPU_PLAIN(record_stream)(Tensor& self, at::Stream stream) {
  device_allocator().recordStream(self.storage().data_ptr(), stream);
}

// Lets `tensor.data = ...` cross between the host and the NPU, as it can with CUDA. Without it Module.to
// would replace each parameter, which unties shared weights and leaves an optimizer with the old ones.
TORCH_LIBRARY_IMPL(aten, AutogradPrivateUse1, library) {
  library.impl("_has_compatible_shallow_copy_type", can_share_impl);
}
NPU_PLAIN(_has_compatible_shallow_copy_type)(In self, In from) { return can_share_impl(self, from); }

// ATen's own, which touch only metadata.
[[maybe_unused]] static const bool views_registered = {
    register_plain<at::_ops::as_strided>(at::native::as_strided_tensorimpl) &&
    register_plain<at::_ops::view>(at::native::view) &&
    register_plain<at::_ops::_reshape_alias>(at::native::_reshape_alias) &&
    register_plain<at::_ops::unfold>(at::native::unfold) &&
    register_plain<at::_ops::view_as_real>(at::native::view_as_real) &&
    register_plain<at::_ops::view_as_complex>(at::native::view_as_complex) &&
    register_plain<at::_ops::set__source_Storage>(at::native::set_) &&
    register_plain<at::_ops::set__source_Tensor>(at::native::set_tensor_) &&
    register_plain<at::_ops::is_set_to>(at::native::is_set_to)};

}  // namespace npu
