#include "sim/kernels/arguments.h"

namespace sim {
namespace {

thread_local std::byte* const* operand_data = nullptr;

void write_through(const Out& out, Tensor target, bool direct, ScalarType dtype, Out::Writer writer) {
  Tensor result = direct ? target : at::empty(target.sizes(), at::dtype(dtype));
  writer(result);
  TORCH_CHECK(result.sizes() == out.shape(), out.name(), " has shape ", out.shape(), ", not ",
              result.sizes());
  if (!direct) target.copy_(result);
}

}  // namespace

void bind_operands(std::byte* const* data) { operand_data = data; }

ScalarType scalar_type(aclDataType dtype) {
  switch (dtype) {
    case ACL_FLOAT:
      return at::kFloat;
    case ACL_FLOAT16:
      return at::kHalf;
    case ACL_BF16:
      return at::kBFloat16;
    case ACL_DOUBLE:
      return at::kDouble;
    case ACL_INT8:
      return at::kChar;
    case ACL_INT16:
      return at::kShort;
    case ACL_INT32:
      return at::kInt;
    case ACL_INT64:
      return at::kLong;
    case ACL_UINT8:
      return at::kByte;
    case ACL_UINT16:
      return at::kUInt16;
    case ACL_UINT32:
      return at::kUInt32;
    case ACL_UINT64:
      return at::kUInt64;
    case ACL_BOOL:
      return at::kBool;
    case ACL_COMPLEX32:
      return at::kComplexHalf;
    case ACL_COMPLEX64:
      return at::kComplexFloat;
    case ACL_COMPLEX128:
      return at::kComplexDouble;
    default:
      refuse(ACLNN_ERR_PARAM_INVALID, "data type ", dtype, " is not supported");
  }
}

ScalarType In::dtype() const { return scalar_type(descriptor_->dtype); }

Shape In::dims() const {
  Shape copy;
  copy.assign(shape().begin(), shape().end());
  return copy;
}

bool In::is_contiguous() const {
  int64_t step = 1;
  bool dense = true;
  for (int64_t dim = rank(); dim-- > 0; step *= size(dim)) {
    dense &= size(dim) == 1 || descriptor_->strides.span()[dim] == step;
  }
  return dense || step == 0;
}

Tensor In::operator*() const {
  if (descriptor_ == nullptr) return {};
  const at::IntArrayRef strides(descriptor_->strides.span().data(), rank());
  const caffe2::TypeMeta type = c10::scalarTypeToTypeMeta(dtype());
  c10::Storage storage(c10::Storage::use_byte_size_t(),
                       at::detail::computeStorageNbytes(shape(), strides, type.itemsize()),
                       at::DataPtr(operand_data[slot_], at::kCPU));
  Tensor tensor = at::detail::make_tensor<c10::TensorImpl>(std::move(storage), c10::DispatchKey::CPU, type);
  tensor.unsafeGetTensorImpl()->set_sizes_and_strides(shape(), strides);
  return tensor;
}

Tensor In::as(ScalarType dtype) const {
  Tensor tensor = **this;
  return !tensor.defined() || tensor.scalar_type() == dtype ? tensor : tensor.to(dtype);
}

void Out::store(const Tensor& value) const {
  if (descriptor_ == nullptr) return;
  // CANN gives a single value shape () or (1), as the caller likes.
  (**this).copy_(value.sizes() == shape() ? value : value.reshape(shape()));
}

void Out::write(ScalarType dtype, Writer writer) const {
  write_through(*this, **this, dtype == this->dtype(), dtype, writer);
}

void Out::write_contiguous(ScalarType dtype, Writer writer) const {
  write_through(*this, **this, dtype == this->dtype() && is_contiguous(), dtype, writer);
}

void Out::store_with_shape(const Tensor& value) const {
  (**this).view(-1).narrow(0, 0, value.numel()).view(value.sizes()).copy_(value);
  const auto strides = c10::contiguous_strides(value.sizes());
  descriptor_->shape.assign({value.sizes().data(), value.sizes().size()});
  descriptor_->strides.assign({strides.data(), strides.size()});
}

}  // namespace sim
