// Copies: within a device, between the host and a device, and between devices.
#include <ATen/TensorIterator.h>
#include <ATen/core/CachingHostAllocator.h>

#include "ops/kernel.h"
#include "runtime/allocator.h"
#include "runtime/observer.h"

namespace npu {
namespace {

// A non-blocking copy from pageable memory is staged in pinned memory up to this size. Beyond it, it waits.
constexpr size_t kLargestStagedBytes = size_t{4} << 20;

// The same bytes as integers, which every chip can move.
Tensor as_bits(In tensor) {
  switch (tensor.itemsize()) {
    case 1:
      return tensor.view(at::kByte);
    case 2:
      return tensor.view(at::kShort);
    case 4:
      return tensor.view(at::kInt);
    case 8:
      return tensor.view(at::kLong);
    default:
      return at::view_as_real(tensor).view(at::kLong);
  }
}

// The same bytes, without the lazy conjugation or negation that gives them another meaning.
Tensor as_stored(In tensor) {
  if (!tensor.is_conj() && !tensor.is_neg()) return tensor;
  Tensor alias = tensor.alias();
  alias._set_conj(false);
  alias._set_neg(false);
  return alias;
}

// Merges what dimensions can be merged, and loops over any that are still too many.
void copy_many_dimensions(Out to, In from) {
  const at::TensorIterator iterator = at::TensorIteratorConfig()
                                          .set_check_mem_overlap(false)
                                          .check_all_same_dtype(false)
                                          .resize_outputs(false)
                                          .add_output(to)
                                          .add_const_input(from)
                                          .build();
  const auto merged = [&](In tensor, int operand) {
    std::vector<int64_t> strides = iterator.strides(operand).vec();
    for (int64_t& stride : strides) stride /= tensor.element_size();
    return tensor.as_strided(iterator.shape(), strides);
  };
  const Tensor target = merged(to, 0), source = merged(from, 1);
  if (target.dim() <= static_cast<int64_t>(acl::kMaxRank)) return assign(target, source);
  const IntArrayRef sizes = target.sizes();
  const int64_t dim = std::ranges::min_element(sizes) - sizes.begin();
  for (int64_t i = 0; i < target.size(dim); ++i) assign(target.select(dim, i), source.select(dim, i));
}

// Whether the bytes of one can stand for the other's.
bool same_layout(In a, In b) {
  if (a.scalar_type() != b.scalar_type() || a.sizes() != b.sizes() || !a.is_non_overlapping_and_dense())
    return false;
  for (int64_t dim = 0; dim < a.dim(); ++dim) {
    if (a.size(dim) > 1 && a.stride(dim) != b.stride(dim)) return false;
  }
  return true;
}

bool can_convert(In a, In b) {
  return a.scalar_type() == b.scalar_type() ||
         (supports(acl::op::InplaceCopy, a.scalar_type()) && supports(acl::op::InplaceCopy, b.scalar_type()));
}

Tensor host_like(In tensor, bool pinned) {
  return at::empty_like(tensor, tensor.options().device(at::kCPU).pinned_memory(pinned));
}

// Of two tensors with the same layout, one on the host.
void transfer(Out to, In from, bool non_blocking) {
  const Tensor& host = to.is_cpu() ? to : from;
  const aclrtMemcpyKind kind = to.is_cpu() ? ACL_MEMCPY_DEVICE_TO_HOST : ACL_MEMCPY_HOST_TO_DEVICE;
  const Stream& stream = current_stream();
  void* target = to.mutable_data_ptr();
  const void* source = from.const_data_ptr();
  if (!non_blocking || !is_pinned(host.const_data_ptr()))
    return stream.copy_now(target, source, to.nbytes(), kind);
  // The pinned allocator keeps the buffer from being reused until the stream has passed this point.
  const c10::DataPtr& buffer = host.storage().data_ptr();
  const bool kept = pinned_allocator().record_event(buffer.get(), buffer.get_context(), stream.unwrap());
  kept ? stream.copy_async(target, source, to.nbytes(), kind)
       : stream.copy_now(target, source, to.nbytes(), kind);
}

void to_device(Out to, In from, bool non_blocking) {
  const bool pinned = non_blocking && is_pinned(from.const_data_ptr());
  const bool staged = non_blocking && !pinned && to.nbytes() <= kLargestStagedBytes;
  if (same_layout(to, from) && !staged) return transfer(to, from, non_blocking);
  if (pinned && from.is_non_overlapping_and_dense() && can_convert(to, from)) {
    // An earlier copy may still be filling `from`, so the host must not read it now.
    const Tensor landed = empty_as(from);
    transfer(landed, from, true);
    return assign(to, landed);
  }
  const Tensor landing = to.is_non_overlapping_and_dense() ? to : empty_as(to);
  if (pinned) current_stream().synchronize();
  transfer(landing, host_like(landing, staged).copy_(from), staged);
  if (!landing.is_same(to)) assign(to, landing);
}

void to_host(Out to, In from, bool non_blocking) {
  if (same_layout(to, from)) return transfer(to, from, non_blocking);
  const bool on_device = to.scalar_type() == from.scalar_type() || (non_blocking && can_convert(to, from));
  if (on_device && to.is_non_overlapping_and_dense()) {
    const Tensor arranged = empty_as(to);
    assign(arranged, from);
    return transfer(to, arranged, non_blocking);
  }
  Tensor source = from;
  if (!from.is_non_overlapping_and_dense()) assign(source = empty_as(from), from);
  const Tensor landed = host_like(source, false);
  transfer(landed, source, false);
  to.copy_(landed);
}

// CANN cannot order streams of two devices, so the host does: this copy always waits.
void between_devices(Out to, In from) {
  const DeviceIndex source_device = from.device().index(), target_device = to.device().index();
  if (!enable_peer_access(source_device, target_device) || !can_convert(to, from))
    return void(to.copy_(from.cpu()));
  const DeviceScope on_target(target_device);
  const Tensor landing = to.is_non_overlapping_and_dense() ? to : empty_as(to);
  current_stream().synchronize();
  {
    const DeviceScope on_source(source_device);
    Tensor source = from;
    if (!same_layout(landing, from)) assign(source = empty_as(landing), from);
    current_stream().copy_async(landing.mutable_data_ptr(), source.const_data_ptr(), to.nbytes(),
                                ACL_MEMCPY_DEVICE_TO_DEVICE);
    current_stream().synchronize();
  }
  if (!landing.is_same(to)) assign(to, landing);
}

void copy_stored(Out to, In from, bool non_blocking) {
  if (to.is_cpu()) return to_host(to, from, non_blocking);
  if (from.is_cpu())
    return from.dim() == 0 && !is_pinned(from.const_data_ptr())
               ? fill_with(to, from.to(to.scalar_type()).item())
               : to_device(to, from, non_blocking);
  if (!to.is_privateuseone() || !from.is_privateuseone()) return void(to.copy_(from.cpu()));
  if (to.device() != from.device()) return between_devices(to, from);
  if (can_convert(to, from)) return assign(to, from);
  const auto reason = c10::str("CANN cannot convert ", from.scalar_type(), " to ", to.scalar_type(), " here");
  note_fallback("aten::copy_", reason);
  notify("fallback", nullptr, 0, nullptr, "aten::copy_", reason.c_str());
  to.copy_(from.cpu());
}

}  // namespace

void assign(Out to, In from) {
  if (to.numel() == 0) return;
  if (std::max(to.dim(), from.dim()) > static_cast<int64_t>(acl::kMaxRank))
    return copy_many_dimensions(to, from);
  const bool scattered_complex = to.is_complex() && !to.is_contiguous();  // which CANN does not write
  if (to.scalar_type() == from.scalar_type()) {
    if (scattered_complex || !supports(acl::op::InplaceCopy, to.scalar_type())) {
      if (!supports(acl::op::InplaceCopy, at::kByte)) acl::op::InplaceCopy.refuse();
      return assign(as_bits(to), as_bits(from));
    }
  } else if (scattered_complex) {
    const Tensor converted = empty(to.sizes(), to.scalar_type());
    assign(converted, from);
    return assign(to, converted);
  }
  ACLNN(InplaceCopy, to, from);
}

Tensor cast(In tensor, ScalarType dtype) {
  if (!tensor.defined() || tensor.scalar_type() == dtype) return tensor;
  const Tensor result = empty_as(tensor, dtype);
  assign(result, tensor);
  return result;
}

Tensor dense(In tensor) {
  if (tensor.is_contiguous()) return tensor;
  const Tensor result = empty(tensor.sizes(), tensor.scalar_type());
  assign(result, tensor);
  return result;
}

void into(Out out, ScalarType dtype, c10::function_ref<void(Out)> write) {
  if (out.scalar_type() == dtype) return write(out);
  const Tensor result = empty_as(out, dtype);
  write(result);
  assign(out, result);
}

void fill_with(Out out, const Scalar& value) {
  if (out.numel() == 0) return;
  for (int64_t dim = 0; dim < out.dim(); ++dim) {
    if (out.stride(dim) == 0 && out.size(dim) > 1) return fill_with(out.select(dim, 0), value);
  }
  if (!supports(acl::op::InplaceFillScalar, out.scalar_type())) {
    const Tensor one = empty({}, out.scalar_type());
    transfer(one, at::empty({}, at::dtype(out.scalar_type())).fill_(value), false);
    return assign(out, one);
  }
  if (out.dim() > static_cast<int64_t>(acl::kMaxRank)) return assign(out, full({}, value, out.scalar_type()));
  ACLNN(InplaceFillScalar, out, value);
}

const Scalar& checked(const Scalar& value, ScalarType dtype) {
  if (!value.equal(0) && !value.equal(1)) Tensor(at::detail::empty_cpu({2}, dtype)).fill_(value);
  return value;
}

Tensor full(IntArrayRef sizes, const Scalar& value, ScalarType dtype) {
  const Tensor result = empty(sizes, dtype);
  fill_with(result, value);
  return result;
}

Tensor on_device(In tensor, ScalarType dtype) {
  return is_host_scalar(tensor) ? full({}, tensor.to(dtype).item(), dtype) : tensor;
}

NPU_MIXED_KERNEL(copy_)(Tensor& self, In source, bool non_blocking) {
  TORCH_CHECK(!self._is_zerotensor(),
              "ZeroTensors are immutable. Please materialize the tensor using `.clone()`, if you want a "
              "mutable zero tensor.");
  if (source._is_zerotensor()) return self.zero_();
  if (!at::is_expandable_to(source.sizes(), self.sizes())) {
    const auto shape = at::infer_size_dimvector(self.sizes(), source.sizes());
    TORCH_CHECK(false, "output with shape ", self.sizes(), " doesn't match the broadcast shape ",
                IntArrayRef(shape));
  }
  const bool conjugate = self.is_complex() && source.is_complex() && self.is_conj() != source.is_conj();
  const bool negate = self.is_neg() != source.is_neg();
  const bool same = self.is_alias_of(source) && self.storage_offset() == source.storage_offset() &&
                    self.scalar_type() == source.scalar_type() && self.sizes() == source.sizes() &&
                    self.strides() == source.strides();
  if (self.numel() == 0) return self;
  if (source.is_complex() && !self.is_complex() && self.scalar_type() != at::kBool) {
    TORCH_WARN_ONCE("Casting complex values to real discards the imaginary part");
  }
  const Tensor target = as_stored(self);
  if (!same) {
    at::assert_no_internal_overlap(self);
    at::assert_no_partial_overlap(self, source);
    copy_stored(target, as_stored(source), non_blocking && !conjugate && !negate);
  }
  if (conjugate) at::imag(target).neg_();
  if (negate) target.neg_();
  return self;
}

// The CPU fallback brings its results back through these two.
NPU_PLAIN(_copy_from)(In source, In target, bool non_blocking) { return target.copy_(source, non_blocking); }

NPU_PLAIN(_copy_from_and_resize)(In source, In target) {
  if (target.sizes() != source.sizes()) {
    target.resize_(source.sizes());
    if (source.is_non_overlapping_and_dense()) target.as_strided_(source.sizes(), source.strides());
  }
  return target.copy_(source);
}

NPU_PLAIN(_local_scalar_dense)(In self) {
  TORCH_CHECK(self.numel() > 0, "_local_scalar_dense: Empty tensor not supported");
  const Tensor value = at::detail::empty_cpu({}, self.scalar_type());
  current_stream(self.device().index())
      .copy_now(value.mutable_data_ptr(), self.const_data_ptr(), self.itemsize(), ACL_MEMCPY_DEVICE_TO_HOST);
  return at::native::_local_scalar_dense_cpu(value);
}

}  // namespace npu
