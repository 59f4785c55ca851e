// For extensions: calls into the CANN that the process uses, in order with torch's own work.
//
//   EXEC_NPU_CMD(aclnnAdd, self, other, alpha, out);     both phases of an operator, with torch's types
//   NPU_CALL(aclrtMemsetAsync, address, ..., stream);    any other function that returns a status
//
// Both check their arguments against the function's declaration when they are compiled, find the function
// when they first run, and throw if it fails. See docs/extensions.md.
#pragma once

#include <ATen/core/Tensor.h>
#include <ATen/core/dispatch/Dispatcher.h>
#include <c10/core/DeviceGuard.h>
#include <dlfcn.h>

#include <memory>
#include <tuple>
#include <vector>

#include "acl/aclnn.h"
#include "torch_npu/csrc/core/npu/NPUStream.h"
#include "torch_npu/dtypes.h"

#define TORCH_NPU_FUNCTION(name)                                                                          \
  [] {                                                                                                    \
    static const auto found = reinterpret_cast<decltype(&name)>(::c10_npu::detail::find_function(#name)); \
    return found;                                                                                         \
  }()

#define NPU_CALL(name, ...) ::c10_npu::detail::check(#name, TORCH_NPU_FUNCTION(name)(__VA_ARGS__))

#define EXEC_NPU_CMD(name, ...)                                                                          \
  ::c10_npu::detail::launch(#name, TORCH_NPU_FUNCTION(name##GetWorkspaceSize), TORCH_NPU_FUNCTION(name), \
                            __VA_ARGS__)

namespace c10_npu::detail {

// In CANN, or else in what the extension is linked with, such as a library of custom operators.
inline void* find_function(const char* name) {
  const auto finder = c10::Dispatcher::singleton().findSchema({"npu::_cann_function", ""});
  TORCH_CHECK(finder, "import torch_npu before using an extension of it");
  torch::jit::Stack stack{name};
  finder->callBoxed(stack);
  void* address = reinterpret_cast<void*>(stack[0].toInt());
  if (address == nullptr) address = dlsym(RTLD_DEFAULT, name);
  TORCH_CHECK(address != nullptr, "neither the installed CANN nor the extension's libraries have ", name);
  return address;
}

inline void check(const char* name, int status, const char* phase = "") {
  if (status == ACL_SUCCESS) return;
  const char* message = TORCH_NPU_FUNCTION(aclGetRecentErrMsg)();
  TORCH_CHECK(false, name, phase, " failed with code ", status, ": ",
              message ? message : "CANN gives no reason");
}

inline aclDataType acl_dtype(at::ScalarType dtype) {
  const aclDataType canns = acl_dtype_or_undefined(dtype);
  TORCH_CHECK_TYPE(canns != ACL_DT_UNDEFINED, "CANN has no dtype for ", dtype);
  return canns;
}

// Turns torch's types into CANN's for one call, and owns the descriptors.
class Arguments {
 public:
  // That of the tensors converted so far.
  std::optional<c10::Device> device;

  template <class Parameter, class Value>
  Parameter as(const Value& value) {
    using Handle = std::remove_const_t<std::remove_pointer_t<Parameter>>;
    if constexpr (std::is_same_v<Parameter, aclDataType> && std::is_same_v<Value, at::ScalarType>) {
      return acl_dtype(value);
    } else if constexpr (std::is_same_v<Parameter, char*> && std::is_convertible_v<Value, const char*>) {
      return const_cast<char*>(static_cast<const char*>(value));
    } else if constexpr (std::is_convertible_v<Value, Parameter>) {
      return value;
    } else if constexpr (std::is_same_v<Value, std::nullopt_t>) {
      return nullptr;
    } else if constexpr (requires { value.has_value(); }) {
      return value.has_value() ? as<Parameter>(*value) : nullptr;
    } else {
      return own(make(static_cast<Handle*>(nullptr), value));
    }
  }

 private:
  aclTensor* make(aclTensor*, const at::Tensor& tensor) {
    if (!tensor.defined()) return nullptr;
    TORCH_CHECK(tensor.is_privateuseone() && tensor.device() == device.value_or(tensor.device()),
                "expected all tensors on one NPU, but got one on ", tensor.device());
    TORCH_CHECK(!tensor.is_conj() && !tensor.is_neg(), "call resolve_conj() and resolve_neg() first");
    device = tensor.device();
    // CANN wants the base aligned, which a storage from elsewhere may not be.
    const auto address = reinterpret_cast<uintptr_t>(tensor.storage().data());
    const size_t item = tensor.itemsize(), slack = address % 32;
    TORCH_CHECK((address != 0 || tensor.numel() == 0) && slack % item == 0,
                "the tensor's data is not allocated, or not aligned to its elements");
    const int64_t rank = tensor.dim(), elements = (tensor.storage().nbytes() + slack) / item;
    const aclFormat format = rank == 3   ? ACL_FORMAT_NCL
                             : rank == 4 ? ACL_FORMAT_NCHW
                             : rank == 5 ? ACL_FORMAT_NCDHW
                                         : ACL_FORMAT_ND;
    return TORCH_NPU_FUNCTION(aclCreateTensor)(tensor.sizes().data(), rank, acl_dtype(tensor.scalar_type()),
                                               tensor.strides().data(),
                                               tensor.storage_offset() + slack / item, format, &elements, 1,
                                               reinterpret_cast<void*>(address - slack));
  }

  aclTensorList* make(aclTensorList*, at::TensorList tensors) {
    std::vector<const aclTensor*> handles;
    const size_t first = owned_.size();
    for (const at::Tensor& tensor : tensors) handles.push_back(as<aclTensor*>(tensor));
    aclTensorList* list = TORCH_NPU_FUNCTION(aclCreateTensorList)(handles.data(), handles.size());
    // Destroying a list destroys its tensors.
    for (size_t i = first; list != nullptr && i < owned_.size(); ++i) (void)owned_[i].release();
    return list;
  }

  aclScalar* make(aclScalar*, const at::Scalar& scalar) {
    bool truth = scalar.isBoolean() && scalar.toBool();
    void* value = scalar.isBoolean() ? &truth : const_cast<void*>(scalar.data_ptr());
    return TORCH_NPU_FUNCTION(aclCreateScalar)(value, acl_dtype(scalar.type()));
  }

  aclIntArray* make(aclIntArray*, at::IntArrayRef values) {
    return TORCH_NPU_FUNCTION(aclCreateIntArray)(values.data(), values.size());
  }

  aclFloatArray* make(aclFloatArray*, at::ArrayRef<float> values) {
    return TORCH_NPU_FUNCTION(aclCreateFloatArray)(values.data(), values.size());
  }

  aclBoolArray* make(aclBoolArray*, at::ArrayRef<bool> values) {
    return TORCH_NPU_FUNCTION(aclCreateBoolArray)(values.data(), values.size());
  }

  static void destroy(aclTensor* handle) { TORCH_NPU_FUNCTION(aclDestroyTensor)(handle); }
  static void destroy(aclTensorList* handle) { TORCH_NPU_FUNCTION(aclDestroyTensorList)(handle); }
  static void destroy(aclScalar* handle) { TORCH_NPU_FUNCTION(aclDestroyScalar)(handle); }
  static void destroy(aclIntArray* handle) { TORCH_NPU_FUNCTION(aclDestroyIntArray)(handle); }
  static void destroy(aclFloatArray* handle) { TORCH_NPU_FUNCTION(aclDestroyFloatArray)(handle); }
  static void destroy(aclBoolArray* handle) { TORCH_NPU_FUNCTION(aclDestroyBoolArray)(handle); }

  template <class Handle>
  Handle* own(Handle* handle) {
    owned_.emplace_back(handle, [](void* owned) { destroy(static_cast<Handle*>(owned)); });
    return handle;
  }

  std::vector<std::unique_ptr<void, void (*)(void*)>> owned_;
};

template <class... Parameters, class... Values>
void launch(const char* name, aclnnStatus (*first_phase)(Parameters...), aclnnLaunch* second_phase,
            const Values&... values) {
  static_assert(sizeof...(Values) + 2 == sizeof...(Parameters),
                "wrong number of arguments for this operator");
  Arguments arguments;
  uint64_t size = 0;
  aclOpExecutor* executor = nullptr;
  const auto converted = [&]<size_t... index>(std::index_sequence<index...>) {
    return std::tuple{arguments.as<std::tuple_element_t<index, std::tuple<Parameters...>>>(values)..., &size,
                      &executor};
  }(std::index_sequence_for<Values...>{});

  const c10::OptionalDeviceGuard guard(arguments.device);
  // Before the first phase, since this also gives the thread the device's context.
  const aclrtStream stream = getCurrentNPUStream().stream();
  check(name, std::apply(first_phase, converted), "GetWorkspaceSize");
  // Freed on return, which is safe as it is for a tensor: only later work on this stream can get the block.
  const c10::DataPtr workspace = c10::GetAllocator(c10::kPrivateUse1)->allocate(size);
  check(name, second_phase(workspace.get(), size, executor, stream));
}

}  // namespace c10_npu::detail
