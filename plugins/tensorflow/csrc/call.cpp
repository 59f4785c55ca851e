#include "call.h"

#include <algorithm>

#include "streams.h"

namespace plugin {
namespace {

constexpr std::pair<TF_DataType, Dtype> kDtypes[]{
    {TF_FLOAT, ACL_FLOAT},   {TF_HALF, ACL_FLOAT16},        {TF_BFLOAT16, ACL_BF16},
    {TF_DOUBLE, ACL_DOUBLE}, {TF_INT8, ACL_INT8},           {TF_INT16, ACL_INT16},
    {TF_INT32, ACL_INT32},   {TF_INT64, ACL_INT64},         {TF_UINT8, ACL_UINT8},
    {TF_UINT16, ACL_UINT16}, {TF_UINT32, ACL_UINT32},       {TF_UINT64, ACL_UINT64},
    {TF_BOOL, ACL_BOOL},     {TF_COMPLEX64, ACL_COMPLEX64}, {TF_COMPLEX128, ACL_COMPLEX128}};

constexpr size_t kTensorAlignment = 64, kMostAxes = 254;

// What the cube unit computes float32 in, unless a session says otherwise.
std::atomic<Dtype> cube_dtype = ACL_FLOAT;

Device& device_of(TF_OpKernelContext* context, const Status& status) {
  const SP_Stream stream = TF_GetStream(context, status);
  status.check();
  stream->has_kernels.store(true, std::memory_order_relaxed);
  return stream->device;
}

// npu_bridge leaves it among the parameters of a session's NpuOptimizer.
Dtype cube_dtype_in(std::string_view config) {
  constexpr int kGraphOptions = 10, kRewriteOptions = 10, kCustomOptimizers = 200, kParameters = 2;
  for (const Field& field :
       fields_of(field_of(field_of(config, kGraphOptions).bytes, kRewriteOptions).bytes)) {
    if (field.number != kCustomOptimizers) continue;
    const Attributes parameters = attributes_of(field.bytes, kParameters);
    if (const auto entry = parameters.find("_cube_dtype"); entry != parameters.end())
      return dtype_from(entry->second.dtype);
  }
  return ACL_DT_UNDEFINED;
}

template <class T>
Dims values_of(In x) {
  const T* first = static_cast<const T*>(x.data());
  return Dims(first, first + x.count());
}

}  // namespace

Dtype dtype_from(int dtype) {
  const auto* entry = std::ranges::find_if(kDtypes, [&](const auto& pair) { return pair.first == dtype; });
  return entry == std::end(kDtypes) ? ACL_DT_UNDEFINED : entry->second;
}

TF_DataType tensorflow_dtype(Dtype dtype) {
  const auto* entry = std::ranges::find_if(kDtypes, [&](const auto& pair) { return pair.second == dtype; });
  return entry == std::end(kDtypes) ? TF_DataType{} : entry->first;
}

Array adopt(TF_Tensor* tensor) {
  std::shared_ptr<void> owner(tensor, TF_DeleteTensor);
  Array x = borrow(tensor);
  x.owner = std::move(owner);
  return x;
}

Array borrow(const TF_Tensor* tensor) {
  Dims shape(TF_NumDims(tensor));
  for (size_t axis = 0; axis < shape.size(); ++axis) shape[axis] = TF_Dim(tensor, axis);
  const Dtype dtype = dtype_from(TF_TensorType(tensor));
  if (dtype == ACL_DT_UNDEFINED) throw acl::Unsupported{"the NPU has no such dtype"};
  return Array::over(nullptr, TF_TensorData(tensor), std::move(shape), dtype);
}

void copy_tensor(TF_OpKernelContext* context, TF_Tensor* from, TF_Tensor* to) {
  const Status status;
  if (!guarded(status, [&] {
        current_device().copy(TF_TensorData(to), TF_TensorData(from), TF_TensorByteSize(from));
      }))
    TF_OpKernelContext_Failure(context, status);
  TF_DeleteTensor(from);
  TF_DeleteTensor(to);
}

Call::Call(TF_OpKernelContext* context, Instance& instance)
    : context(context), instance(instance), on_(device_of(context, status)) {}

Call::~Call() { TF_ReleaseVariableInputLockHolder(locks_); }

const Attribute* Call::find_attribute(std::string_view name) const {
  const auto entry = instance.node.attributes.find(name);
  return entry == instance.node.attributes.end() ? nullptr : &entry->second;
}

const Attribute& Call::attribute(std::string_view name) const {
  const Attribute* found = find_attribute(name);
  require(found != nullptr, "the node has no attribute ", name);
  return *found;
}

bool Call::flag(std::string_view name) const {
  const Attribute* found = find_attribute(name);
  return found != nullptr && found->integer != 0;
}

Array Call::tensor_at(int input) const {
  TF_Tensor* tensor = nullptr;
  TF_GetInput(context, input, &tensor, status);
  status.check();
  return adopt(tensor);
}

Array Call::operator[](int input) const {
  Array x = tensor_at(input);
  return TF_IsHostMemoryInput(context, input, status) ? upload(x.data(), x.shape, x.dtype) : x;
}

std::vector<Array> Call::range(int first, int last) const {
  std::vector<Array> arrays;
  for (int input = first; input < last; ++input) arrays.push_back((*this)[input]);
  return arrays;
}

Array Call::cube(int input) const {
  std::call_once(instance.read_config, [&] {
    const std::unique_ptr<TF_Buffer, decltype(&TF_DeleteBuffer)> config(TF_NewBuffer(), TF_DeleteBuffer);
    TF_GetSerializedConfigProto(context, config.get(), status);
    status.check();
    instance.session_cube_dtype = cube_dtype_in({static_cast<const char*>(config->data), config->length});
  });
  const Array x = (*this)[input];
  const Dtype dtype =
      instance.session_cube_dtype == ACL_DT_UNDEFINED ? cube_dtype.load() : instance.session_cube_dtype;
  return x.dtype == ACL_FLOAT ? cast(x, dtype) : x;
}

Array Call::scalar(int input) const {
  const Array x = (*this)[input];
  require(x.count() == 1 && x.rank() <= 1, "input ", input, " must be a scalar, but has shape ", x.shape);
  return reshape(x, {});
}

Call::Integers Call::integers(int input) const {
  if (!TF_IsHostMemoryInput(context, input, status)) throw std::logic_error("an input is not in host memory");
  const Array x = tensor_at(input);
  switch (x.dtype) {
    case ACL_INT8:
      return {x.shape, values_of<int8_t>(x)};
    case ACL_UINT8:
      return {x.shape, values_of<uint8_t>(x)};
    case ACL_INT16:
      return {x.shape, values_of<int16_t>(x)};
    case ACL_UINT16:
      return {x.shape, values_of<uint16_t>(x)};
    case ACL_INT32:
      return {x.shape, values_of<int32_t>(x)};
    case ACL_UINT32:
      return {x.shape, values_of<uint32_t>(x)};
    case ACL_INT64:
    case ACL_UINT64:
      return {x.shape, values_of<int64_t>(x)};
    default:
      throw Invalid("input " + text_of(input) + " must have integers");
  }
}

Dims Call::list(int input) const {
  auto [shape, values] = integers(input);
  require(shape.size() <= 1, "input ", input, " must be a vector, but has shape ", shape);
  return values;
}

int64_t Call::number(int input) const {
  const Dims values = list(input);
  require(values.size() == 1, "input ", input, " must be a scalar, but is ", values);
  return values[0];
}

// Never as "sparse". That would put the variable in a mode in which every read copies it, and in which
// TensorFlow's own AssignVariableOp copies on the host.
std::vector<Array> Call::variables(int count, Dtype dtype) {
  const Dims numbers = sequence(0, count);
  const std::vector<int> inputs(numbers.begin(), numbers.end());
  TF_MaybeLockVariableInputMutexesInOrder(context, true, false, inputs.data(), count, copy_tensor, &locks_,
                                          status);
  status.check();
  std::vector<Array> values;
  for (const int input : inputs) {
    TF_Tensor* tensor = nullptr;
    TF_GetInputTensorFromVariable(context, input, true, false, false, copy_tensor, &tensor, status);
    if (tensor == nullptr) {
      status.check();
      throw Failure(TF_FAILED_PRECONDITION, "the variable has not been initialized");
    }
    values.push_back(adopt(tensor));
    require(values.back().dtype == dtype, "the variable's dtype is not the operation's");
  }
  return values;
}

void Call::give(In result) {
  const int output = given_++;
  const Dtype dtype = output_dtype(output);
  const Dims& shape = result.shape;
  require(shape.size() <= kMostAxes, "a tensor cannot have ", shape.size(), " dimensions");
  TF_Tensor* tensor;
  if (result.count() == 0) {
    tensor =
        TF_AllocateOutput(context, output, tensorflow_dtype(dtype), shape.data(), shape.size(), 0, status);
  } else {
    // TensorFlow never writes into memory that it does not own, so this may be part of another tensor.
    const bool fits = result.dtype == dtype && result.is_dense() &&
                      reinterpret_cast<uintptr_t>(result.data()) % kTensorAlignment == 0;
    const Array x = fits ? result : copy(result, dtype);
    const auto release = [](void*, size_t, void* owner) {
      delete static_cast<std::shared_ptr<void>*>(owner);
    };
    tensor = TF_NewTensor(tensorflow_dtype(dtype), shape.data(), shape.size(), x.data(), x.bytes(), release,
                          new std::shared_ptr<void>(x.owner));
    TF_SetOutput(context, output, tensor, status);
  }
  TF_DeleteTensor(tensor);
  status.check();
}

}  // namespace plugin

// Takes a TF_DataType.
PLUGIN_EXPORT void npu_tf_set_cube_dtype(int dtype) { plugin::cube_dtype = plugin::dtype_from(dtype); }
