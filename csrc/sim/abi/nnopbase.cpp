// libnnopbase.so: descriptors, and executors that are launched more than once.
#include <cstring>

#include "sim/core/config.h"
#include "sim/core/executor.h"
#include "sim/core/handles.h"

using namespace sim;

namespace {

template <class T>
T& given(T* pointer, const char* name) {
  return required(pointer, name, ACLNN_ERR_PARAM_NULLPTR);
}

// See Note [Kernels off].
bool idle() {
  static const bool off = !config().kernels;
  return off;
}

template <class T>
T* placeholder() {
  static T& shared = *new T{};
  return &shared;
}

template <class T>
std::span<const T> array_of(const T* values, uint64_t size) {
  if (size > 0) given(values, "the array");
  return {values, size};
}

void assign(Dims& dims, const int64_t* values, uint64_t size, const char* name) {
  if (size > Dims::kCapacity) refuse(ACLNN_ERR_PARAM_INVALID, name, " has ", size, " dimensions");
  dims.assign(array_of(values, size));
  for (const int64_t value : dims.span()) {
    if (value < 0) refuse(ACLNN_ERR_PARAM_INVALID, name, " holds the negative number ", value);
  }
}

// Clients read back the shape of an output just after its launch, so a thread remembers its latest shapes.
aclTensor* shape_only(const int64_t* shape, uint64_t rank) {
  thread_local struct {
    aclTensor tensors[32];
    size_t made = 0;
  } latest;
  aclTensor& tensor = latest.tensors[latest.made++ % std::size(latest.tensors)];
  assign(tensor.shape, shape, rank, "viewDims");
  return &tensor;
}

const aclTensor& kept(const aclTensor* tensor) {
  if (idle()) refuse(ACLNN_ERR_PARAM_INVALID, "with ASCEND_SIM_KERNELS=off a descriptor has only its shape");
  return given(tensor, "tensor");
}

aclTensor* make_tensor(const int64_t* shape, uint64_t rank, aclDataType dtype, const int64_t* strides,
                       int64_t offset, aclFormat format, const int64_t* storage, uint64_t storage_rank,
                       void* address) {
  if (idle()) return shape_only(shape, rank);
  TensorReference tensor(new aclTensor);
  assign(tensor->shape, shape, rank, "viewDims");
  assign(tensor->storage_shape, storage, storage_rank, "storageDims");
  int64_t contiguous[Dims::kCapacity];
  if (strides == nullptr) {
    for (uint64_t dim = rank, step = 1; dim-- > 0; step *= shape[dim]) contiguous[dim] = step;
    strides = contiguous;
  }
  assign(tensor->strides, strides, rank, "stride");
  if (offset < 0) refuse(ACLNN_ERR_PARAM_INVALID, "offset is negative");
  tensor->offset = offset;
  tensor->dtype = dtype;
  tensor->format = format;
  tensor->address = address;
  ++live_objects;
  return tensor.release();
}

aclScalar* make_scalar(const void* value, aclDataType dtype) {
  if (idle()) return placeholder<aclScalar>();
  if (value == nullptr) refuse(ACLNN_ERR_PARAM_NULLPTR, "value is null");
  if (size_of(dtype) == 0) refuse(ACLNN_ERR_PARAM_INVALID, "data type ", dtype, " is not supported");
  auto* scalar = new aclScalar{dtype, {}};
  std::memcpy(scalar->bytes, value, size_of(dtype));
  ++live_objects;
  return scalar;
}

template <class Array, class T>
Array* make_array(const T* values, uint64_t size) {
  if (idle()) return placeholder<Array>();
  const auto span = array_of(values, size);
  ++live_objects;
  return new Array{{span.begin(), span.end()}};
}

void destroy(const aclTensor* tensor) {
  if (tensor == nullptr || idle()) return;
  auto* owned = const_cast<aclTensor*>(tensor);
  owned->destroyed.store(true, std::memory_order_relaxed);
  Release()(owned);
  --live_objects;
}

template <class T>
void destroy(const T* descriptor) {
  if (descriptor == nullptr || idle()) return;
  delete descriptor;
  --live_objects;
}

// A list owns its elements.
template <class List>
void destroy_list(const List* list) {
  if (list == nullptr || idle()) return;
  for (const auto* element : list->values) destroy(element);
  delete list;
  --live_objects;
}

// The caller releases the copy with delete[].
void hand_out(const Dims& dims, int64_t** values, uint64_t* count) {
  int64_t*& copy = given(values, "the result");
  given(count, "the count") = dims.span().size();
  copy = new int64_t[dims.span().size()];
  std::ranges::copy(dims.span(), copy);
}

// `chosen` picks the operands that `index` counts through.
template <class Chosen>
void rebind(aclOpExecutor* executor, size_t index, const aclTensor* tensor, void* address, Chosen chosen) {
  required(tensor, "tensor", ACLNN_ERR_INNER_NULLPTR);
  if (idle()) return;
  const auto plan = find_executor(executor);
  if (!plan->repeatable) refuse(ACLNN_ERR_PARAM_INVALID, "the executor is not repeatable");
  size_t remaining = index;
  for (const Operand& operand : plan->operands) {
    if (!chosen(operand) || remaining-- > 0) continue;
    if (operand.tensor.get() != tensor) {
      refuse(ACLNN_ERR_PARAM_INVALID, "index ", index, " names ", operand.name, ", which is another tensor");
    }
    operand.tensor->address = address;
    return;
  }
  refuse(ACLNN_ERR_PARAM_INVALID, "index ", index, " is out of range");
}

}  // namespace

// aclInit covers both.
aclnnStatus aclnnInit(const char*) { SIM_CALL(); }

aclnnStatus aclnnFinalize() { SIM_CALL(); }

aclTensor* aclCreateTensor(const int64_t* viewDims, uint64_t viewDimsNum, aclDataType dataType,
                           const int64_t* stride, int64_t offset, aclFormat format,
                           const int64_t* storageDims, uint64_t storageDimsNum, void* tensorData) {
  SIM_CREATE(make_tensor(viewDims, viewDimsNum, dataType, stride, offset, format, storageDims, storageDimsNum,
                         tensorData));
}

aclScalar* aclCreateScalar(void* value, aclDataType dataType) { SIM_CREATE(make_scalar(value, dataType)); }

aclIntArray* aclCreateIntArray(const int64_t* value, uint64_t size) {
  SIM_CREATE(make_array<aclIntArray>(value, size));
}

aclFloatArray* aclCreateFloatArray(const float* value, uint64_t size) {
  SIM_CREATE(make_array<aclFloatArray>(value, size));
}

aclBoolArray* aclCreateBoolArray(const bool* value, uint64_t size) {
  SIM_CREATE(make_array<aclBoolArray>(value, size));
}

aclTensorList* aclCreateTensorList(const aclTensor* const* value, uint64_t size) {
  SIM_CREATE(make_array<aclTensorList>(value, size));
}

aclScalarList* aclCreateScalarList(const aclScalar* const* value, uint64_t size) {
  SIM_CREATE(make_array<aclScalarList>(value, size));
}

aclnnStatus aclDestroyTensor(const aclTensor* tensor) { SIM_CALL(destroy(tensor)); }

aclnnStatus aclDestroyScalar(const aclScalar* scalar) { SIM_CALL(destroy(scalar)); }

aclnnStatus aclDestroyIntArray(const aclIntArray* array) { SIM_CALL(destroy(array)); }

aclnnStatus aclDestroyFloatArray(const aclFloatArray* array) { SIM_CALL(destroy(array)); }

aclnnStatus aclDestroyBoolArray(const aclBoolArray* array) { SIM_CALL(destroy(array)); }

aclnnStatus aclDestroyTensorList(const aclTensorList* array) { SIM_CALL(destroy_list(array)); }

aclnnStatus aclDestroyScalarList(const aclScalarList* array) { SIM_CALL(destroy_list(array)); }

aclnnStatus aclGetViewShape(const aclTensor* tensor, int64_t** viewDims, uint64_t* viewDimsNum) {
  SIM_CALL(hand_out(given(tensor, "tensor").shape, viewDims, viewDimsNum));
}

aclnnStatus aclGetStorageShape(const aclTensor* tensor, int64_t** storageDims, uint64_t* storageDimsNum) {
  SIM_CALL(hand_out(kept(tensor).storage_shape, storageDims, storageDimsNum));
}

aclnnStatus aclGetViewStrides(const aclTensor* tensor, int64_t** stridesValue, uint64_t* stridesNum) {
  SIM_CALL(hand_out(kept(tensor).strides, stridesValue, stridesNum));
}

aclnnStatus aclGetViewOffset(const aclTensor* tensor, int64_t* offset) {
  SIM_CALL(given(offset, "offset") = kept(tensor).offset);
}

aclnnStatus aclGetFormat(const aclTensor* tensor, aclFormat* format) {
  SIM_CALL(given(format, "format") = kept(tensor).format);
}

aclnnStatus aclGetDataType(const aclTensor* tensor, aclDataType* dataType) {
  SIM_CALL(given(dataType, "dataType") = kept(tensor).dtype);
}

aclnnStatus aclSetAclOpExecutorRepeatable(aclOpExecutor* executor) {
  SIM_CALL({
    if (idle()) return;
    const auto plan = find_executor(executor);
    if (!plan->can_repeat)
      refuse(ACLNN_ERR_INNER, "this plan of ", plan->launch->name(), " cannot be repeated");
    plan->repeatable = true;
  });
}

aclnnStatus aclDestroyAclOpExecutor(aclOpExecutor* executor) {
  SIM_CALL(if (!idle()) destroy_executor(executor));
}

aclnnStatus aclSetTensorAddr(aclOpExecutor* executor, const size_t index, aclTensor* tensor, void* addr) {
  SIM_CALL(rebind(executor, index, tensor, addr, [](const Operand&) { return true; }));
}

aclnnStatus aclSetInputTensorAddr(aclOpExecutor* executor, const size_t index, aclTensor* tensor,
                                  void* addr) {
  SIM_CALL(rebind(executor, index, tensor, addr, [](const Operand& operand) { return !operand.written; }));
}

aclnnStatus aclSetOutputTensorAddr(aclOpExecutor* executor, const size_t index, aclTensor* tensor,
                                   void* addr) {
  SIM_CALL(rebind(executor, index, tensor, addr, [](const Operand& operand) { return operand.written; }));
}

aclnnStatus aclSetDynamicTensorAddr(aclOpExecutor* executor, size_t irIndex, const size_t relativeIndex,
                                    aclTensorList* tensors, void* addr) {
  SIM_CALL({
    if (idle()) return;
    const auto& list = required(tensors, "tensors", ACLNN_ERR_INNER_NULLPTR).values;
    if (relativeIndex >= list.size()) refuse(ACLNN_ERR_PARAM_INVALID, "relativeIndex is out of range");
    rebind(executor, relativeIndex, list[relativeIndex], addr,
           [&](const Operand& operand) { return static_cast<size_t>(operand.parameter) == irIndex; });
  });
}

// The software device's own control, for finding leaks.
extern "C" ACL_EXPORT int64_t ascendSimCountObjects() { return live_objects; }
