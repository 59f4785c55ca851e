// NPU_FUSED: registers the function that follows as the NPU kernel of an operator in torch.ops.npu.
//
//   NPU_FUSED(Tensor, npu_swiglu, In self, int64_t dim) {
//     only_if(self.dim() > 0 && ...);
//     ...
//   }
//
// The operator itself is defined in torch_npu/_fused, with a composition of ordinary operators. That takes
// every call for which the kernel throws acl::Unsupported, and is what words the errors: a kernel only has to
// say which calls are CANN's. Both are replayed from plans, as with NPU_KERNEL.
#pragma once

#include "ops/kernel.h"

namespace npu {

using TensorPair = std::tuple<Tensor, Tensor>;
using TensorTriple = std::tuple<Tensor, Tensor, Tensor>;

inline Tensor dense_if_given(OptionalIn tensor) { return is_given(tensor) ? dense(*tensor) : Tensor(); }
inline bool holds_indices(In tensor) {
  return tensor.scalar_type() == at::kInt || tensor.scalar_type() == at::kLong;
}

// Leaves the call to the composition unless `holds`.
inline void only_if(bool holds) {
  if (!holds) throw acl::Unsupported{"CANN's fused kernel does not take these arguments"};
}

// `name` is without the namespace, and with the overload if it has one.
bool register_fused(const char* name, torch::CppFunction kernel);
// The results of the operator's composition, as one value: a tuple if there are several.
c10::IValue compose(const char* name, torch::jit::Stack arguments);

namespace detail {

template <class R, class... A>
Kernel<R(A...)> fused_kernel(const char* name, R (*function)(A...)) {
  return {{name, "", false, reinterpret_cast<void (*)()>(function)},
          [](const KernelInfo& self, A... arguments) -> R {
            try {
              return reinterpret_cast<R (*)(A...)>(self.inner)(arguments...);
            } catch (const acl::Unsupported&) {
              return compose(self.name, box(arguments...)).template to<R>();
            }
          }};
}

}  // namespace detail
}  // namespace npu

// `Result` is a Tensor or a tuple of them. For any other, split off the part that makes tensors as a
// detail::Kernel, and give `register_fused` a function that calls it, or `compose`.
#define NPU_FUSED(Result, op, ...)                                                                   \
  static Result op##_kernel(__VA_ARGS__);                                                            \
  static const bool op##_registered =                                                                \
      ::npu::register_fused(#op, torch::CppFunction(::npu::detail::fused_kernel(#op, op##_kernel))); \
  static Result op##_kernel(__VA_ARGS__)
