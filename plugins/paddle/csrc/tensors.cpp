#include "tensors.h"

#include "paddle/phi/common/int_array.h"
#include "paddle/phi/common/scalar.h"
#include "paddle/phi/core/device_context.h"

namespace plugin {
namespace {

using phi::DataType;
using phi::DenseTensor;

constexpr std::pair<DataType, Dtype> kDtypes[]{
    {DataType::FLOAT32, ACL_FLOAT},       {DataType::FLOAT16, ACL_FLOAT16},
    {DataType::BFLOAT16, ACL_BF16},       {DataType::INT64, ACL_INT64},
    {DataType::INT32, ACL_INT32},         {DataType::BOOL, ACL_BOOL},
    {DataType::UINT8, ACL_UINT8},         {DataType::INT8, ACL_INT8},
    {DataType::INT16, ACL_INT16},         {DataType::FLOAT64, ACL_DOUBLE},
    {DataType::COMPLEX64, ACL_COMPLEX64}, {DataType::COMPLEX128, ACL_COMPLEX128},
};

// The deleter of an array's owner, through which an Out finds the allocation.
struct Block {
  void operator()(void*) { allocation.reset(); }

  std::shared_ptr<phi::Allocation> allocation;
  bool is_taken = false;
};

bool is_on_cpu(Raw x) { return x.tensor->place().GetType() == phi::AllocationType::CPU; }

template <class T>
const T& at(const void* argument) {
  return *static_cast<const T*>(argument);
}

acl::Dtypes dtypes_among(const acl::Operator& op, std::initializer_list<Dtype> dtypes) {
  acl::Dtypes bits = 0;
  for (const Dtype dtype : dtypes) bits |= acl::dtype_bit(dtype);
  return bits & op.dtypes();
}

}  // namespace

thread_local const phi::DeviceContext* current_context = nullptr;

Dtype dtype_of(DataType dtype) {
  const auto found = std::ranges::find(kDtypes, dtype, &std::pair<DataType, Dtype>::first);
  return found == std::end(kDtypes) ? ACL_DT_UNDEFINED : found->second;
}

Dtype known_dtype_of(DataType dtype) {
  if (const Dtype known = dtype_of(dtype); known != ACL_DT_UNDEFINED) return known;
  throw acl::Unsupported{"the NPU does not compute with " + phi::DataTypeToString(dtype)};
}

DataType paddle_dtype_of(Dtype dtype) {
  return std::ranges::find(kDtypes, dtype, &std::pair<DataType, Dtype>::second)->first;
}

acl::Dtypes floats(const acl::Operator& op) { return dtypes_among(op, {ACL_FLOAT, ACL_FLOAT16, ACL_BF16}); }
acl::Dtypes numbers(const acl::Operator& op) { return floats(op) | dtypes_among(op, {ACL_INT32, ACL_INT64}); }
acl::Dtypes reals(const acl::Operator& op) { return numbers(op) | dtypes_among(op, {ACL_BOOL}); }

bool Number::is_floating(Dtype dtype) {
  return dtype == ACL_FLOAT || dtype == ACL_FLOAT16 || dtype == ACL_BF16 || dtype == ACL_DOUBLE;
}

void check_device(const DenseTensor& tensor) {
  if (!tensor.initialized() || is_on_cpu({&tensor})) return;
  const int index = tensor.place().GetDeviceId(), current = current_device().index;
  require(index == current, "its tensors are on npu:", index, " and on npu:", current);
}

Array array_of(const DenseTensor& tensor) {
  check_device(tensor);
  void* data =
      tensor.initialized() ? static_cast<std::byte*>(tensor.Holder()->ptr()) + tensor.meta().offset : nullptr;
  return Array::over(nullptr, data, common::vectorize(tensor.dims()), known_dtype_of(tensor.dtype()));
}

std::shared_ptr<void> allocate(size_t bytes) {
  if (bytes == 0) return nullptr;
  Block block{const_cast<phi::Allocator&>(current_context->GetAllocator()).Allocate(bytes)};
  void* data = block.allocation->ptr();
  return {data, std::move(block)};
}

Dims Out::shape() const { return common::vectorize(tensor_->dims()); }

Dtype Out::dtype() const { return known_dtype_of(tensor_->dtype()); }

bool Out::has_memory() const { return tensor_->initialized(); }

Array Out::array() const {
  count_of(shape());
  current_context->Alloc(tensor_, tensor_->dtype());
  return array_of(*tensor_);
}

void Out::operator=(In value) const {
  if (tensor_ == nullptr) return;
  Dims dims = shape();
  if (std::ranges::any_of(dims, [](int64_t size) { return size < 0; }) || count_of(dims) != value.count())
    dims = value.shape;
  const Dtype wanted = tensor_->dtype() == DataType::UNDEFINED ? value.dtype : dtype();
  if (!tensor_->initialized()) return replace(reshape(cast(value, wanted), dims));
  phi::DenseTensorMeta meta(paddle_dtype_of(wanted), common::make_ddim(dims), tensor_->layout(),
                            tensor_->meta().offset);
  tensor_->set_meta(meta);
  const Array to = *array().viewed(value.shape);
  if (to.data() != value.data()) return assign(to, value);
  if (!value.is_dense() || value.dtype != wanted) assign(to, copy(value, wanted));
}

void Out::replace(In value) const {
  const phi::DenseTensorMeta meta(paddle_dtype_of(value.dtype), common::make_ddim(value.shape),
                                  tensor_->layout());
  Block* block = std::get_deleter<Block>(value.owner);
  if (value.count() == 0) {
    tensor_->clear();
    tensor_->set_meta(meta);
    array();
  } else if (block == nullptr || block->is_taken || !value.is_dense() ||
             value.count() != value.storage_size) {
    replace(copy(value, value.dtype));
  } else {
    block->is_taken = true;
    tensor_->ShareDataWith(DenseTensor(block->allocation, meta));
  }
}

Array on_device(Raw x) {
  const Array values = array_of(*x.tensor);
  return is_on_cpu(x) ? upload(values.data(), values.shape, values.dtype) : values;
}

void multiply_in_place(Raw x, double factor, Out out) {
  if (!is_on_cpu(x) || x.tensor->dtype() != DataType::FLOAT32) return out = on_device(x) * factor;
  const float product = *x.tensor->data<float>() * static_cast<float>(factor);
  *static_cast<float*>(current_context->HostAlloc(&out.tensor(), DataType::FLOAT32)) = product;
}

Dims integers_of(In x) {
  const Array values = dense(cast(x, ACL_INT64));
  Dims host(values.count());
  current_device().download(host.data(), values.data(), values.bytes());
  return host;
}

int64_t next_seed(int64_t fixed) {
  return fixed != 0 ? fixed : current_context->GetGenerator()->Random64() >> 1;
}

Array sum_to(In x, const Dims& shape) {
  const int64_t added = x.rank() - shape.size();
  Dims axes;
  for (int64_t axis = 0; axis < x.rank(); ++axis) {
    if (axis < added || shape[axis - added] != x.shape[axis]) axes.push_back(axis);
  }
  return reshape(sum(x, axes, true), shape);
}

Array Parameter<Array>::from(const void* argument) { return array_of(at<DenseTensor>(argument)); }

std::optional<Array> Parameter<std::optional<Array>>::from(const void* argument) {
  const OptionalRaw raw = Parameter<OptionalRaw>::from(argument);
  return raw ? std::optional(array_of(*raw.tensor)) : std::nullopt;
}

Raw Parameter<Raw>::from(const void* argument) { return {&at<DenseTensor>(argument)}; }

OptionalRaw Parameter<OptionalRaw>::from(const void* argument) {
  const DenseTensor* tensor = at<paddle::optional<DenseTensor>>(argument).get_ptr();
  return {{tensor != nullptr && tensor->has_allocation() ? tensor : nullptr}};
}

std::vector<Array> Parameter<std::vector<Array>>::from(const void* argument) {
  std::vector<Array> list;
  for (const DenseTensor* tensor : at<std::vector<const DenseTensor*>>(argument))
    list.push_back(array_of(*tensor));
  return list;
}

Summands Parameter<Summands>::from(const void* argument) {
  Summands list;
  for (const phi::TensorBase* base : at<std::vector<const phi::TensorBase*>>(argument)) {
    if (!DenseTensor::classof(base)) throw acl::Unsupported{"the NPU adds up only dense tensors"};
    if (base->initialized()) list.push_back(array_of(static_cast<const DenseTensor&>(*base)));
  }
  return list;
}

Ints Parameter<Ints>::from(const void* argument) {
  const auto& values = at<std::vector<int>>(argument);
  return {Dims(values.begin(), values.end())};
}

IntArray Parameter<IntArray>::from(const void* argument) { return {at<phi::IntArray>(argument).GetData()}; }

Number Parameter<Number>::from(const void* argument) {
  const auto& scalar = at<phi::Scalar>(argument);
  return {scalar.to<double>(), scalar.to<int64_t>(), argument};
}

std::vector<Number> Parameter<std::vector<Number>>::from(const void* argument) {
  std::vector<Number> numbers;
  for (const phi::Scalar& scalar : at<std::vector<phi::Scalar>>(argument))
    numbers.push_back(Parameter<Number>::from(&scalar));
  return numbers;
}

Dtype Parameter<Dtype>::from(const void* argument) { return dtype_of(at<DataType>(argument)); }

Out Parameter<Out>::from(const void* argument) { return Out(at<DenseTensor*>(argument)); }

std::vector<Out> Parameter<std::vector<Out>>::from(const void* argument) {
  const auto& tensors = at<std::vector<DenseTensor*>>(argument);
  return std::vector<Out>(tensors.begin(), tensors.end());
}

}  // namespace plugin
