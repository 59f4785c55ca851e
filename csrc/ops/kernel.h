// NPU_KERNEL: registers the function that follows as the kernel of an ATen operator, named as in at::_ops.
//
//   NPU_KERNEL(flip)(In self, IntArrayRef dims) { ... return out; }
//
// The kernel runs with its arguments' device current and after the same-device check. If it throws
// acl::Unsupported the operator goes to its decomposition or to the CPU, so it must not write to an argument
// before its last call that may. Repeated calls are replayed without it: see Note [Plans].
#pragma once

#include "ops/fallback.h"
#include "ops/tensors.h"
#include "runtime/call.h"
#include "runtime/launch.h"

namespace npu {

// Registers for the NPU's dispatch key.
void register_kernel(const char* name, const char* overload, torch::CppFunction kernel);

namespace detail {

// Kernels take plain integers where the schema has SymInts; the dispatcher converts.
template <class Schema>
struct Concrete;
template <class R, class... A>
struct Concrete<R(A...)> {
  using Result = R;
  using Function = R(typename c10::remove_symint<A>::type...);
};

// How a kernel's result is taken apart, and put together again from new tensors or from its own arguments.
template <size_t count>
struct Fixed {
  static constexpr size_t kNew = count;
  static std::array<Tensor, count> room(const auto&...) { return {}; }
};
template <class R>
struct Results;
template <>
struct Results<void> : Fixed<0> {
  static void make(auto&, Tensor* const*) {}
};
template <>
struct Results<Tensor> : Fixed<1> {
  static Tensor make(auto& made, Tensor* const*) { return std::move(made[0]); }
  static std::span<const Tensor> parts(const Tensor& result) { return {&result, 1}; }
};
template <>
struct Results<Tensor&> : Fixed<0> {
  static Tensor& make(auto&, Tensor* const* written) { return **written; }
};
template <class... T>
struct Results<std::tuple<T...>> : Fixed<(std::is_reference_v<T> || ...) ? 0 : sizeof...(T)> {
  static std::tuple<T...> make(auto& made, Tensor* const* written) {
    return [&]<size_t... i>(std::index_sequence<i...>) {
      return std::tuple<T...>(static_cast<T&&>(std::is_reference_v<T> ? *written[i] : made.data()[i])...);
    }(std::index_sequence_for<T...>{});
  }
  static auto parts(const std::tuple<T...>& result) {
    return std::apply([](const auto&... part) { return std::array{part...}; }, result);
  }
};
// One for each tensor of the first argument.
template <>
struct Results<std::vector<Tensor>> {
  static constexpr size_t kNew = std::dynamic_extent;
  static std::vector<Tensor> room(at::TensorList first, const auto&...) {
    return std::vector<Tensor>(first.size());
  }
  static std::vector<Tensor> make(auto& made, Tensor* const*) { return std::move(made); }
  static std::span<const Tensor> parts(const std::vector<Tensor>& result) { return result; }
};

template <class Declared, class Argument>
void note_written(Tensor**& next, Argument& argument) {
  if constexpr (std::is_same_v<Declared, Tensor&>) *next++ = &argument;
}

// Torch counts writes to a tensor by itself, but leaves those to a list of tensors to the kernel.
inline void note_updated(at::TensorList updated, const auto&...) {
  for (const Tensor& tensor : updated) tensor.unsafeGetTensorImpl()->bump_version();
}

struct KernelInfo {
  const char* name;
  const char* overload;
  bool mixes_devices = false;
  void (*inner)() = nullptr;  // for a function that serves many operators
};

// One instantiation serves every operator with this signature, which is what keeps the build short.
template <class Function>
class Kernel;
template <class R, class... A>
class Kernel<R(A...)> {
 public:
  using Body = R (*)(const KernelInfo&, A...);

  [[gnu::noinline]] static bool add(KernelInfo info, Body body) {
    register_kernel(info.name, info.overload, torch::CppFunction(Kernel(info, body)));
    return true;
  }

  Kernel(KernelInfo info, Body body) : info_(info), body_(body) {}

  R operator()(A... arguments) const {
    Call call(this, info_.mixes_devices);
    (call.add(arguments), ...);
    auto made = Results<R>::room(arguments...);
    if (!call.replay(made.data())) {
      // Autocast has had its say, and must not have another in the operators that the kernel calls.
      const c10::impl::ExcludeDispatchKeyGuard below_autocast(c10::DispatchKey::AutocastPrivateUse1);
      try {
        if constexpr (Results<R>::kNew > 0) {
          R result = body_(info_, arguments...);
          if (call.is_recording()) call.finish(Results<R>::parts(result));
          return result;
        } else {
          body_(info_, arguments...);
          if (call.is_recording()) call.finish({});
        }
      } catch (const acl::Unsupported& unsupported) {
        run_without_kernel(info_.name, info_.overload, unsupported.reason, box(arguments...), made);
        if (call.is_recording()) call.finish(made);
      }
    }
    if constexpr (std::is_void_v<R>) note_updated(arguments...);
    Tensor* written[sizeof...(A)];
    Tensor** next = written;
    (note_written<A>(next, arguments), ...);
    return Results<R>::make(made, written);
  }

 private:
  KernelInfo info_;
  Body body_;
};

template <class R, class... A>
bool add_kernel(KernelInfo info, R (*function)(A...)) {
  info.inner = reinterpret_cast<void (*)()>(function);
  return Kernel<R(A...)>::add(info, [](const KernelInfo& self, A... arguments) -> R {
    return reinterpret_cast<R (*)(A...)>(self.inner)(arguments...);
  });
}

}  // namespace detail

// For a function that the dispatcher calls as it is: one that needs no device, or sees to it by itself.
template <class Op>
bool register_plain(typename detail::Concrete<typename Op::schema>::Function* function) {
  register_kernel(Op::name, Op::overload_name, torch::CppFunction(function));
  return true;
}

}  // namespace npu

#define NPU_SCHEMA(op) ::npu::detail::Concrete<at::_ops::op::schema>

#define NPU_REGISTER(op, mixes_devices)                                               \
  static NPU_SCHEMA(op)::Function op##_kernel;                                        \
  static const bool op##_registered = ::npu::detail::add_kernel(                      \
      {at::_ops::op::name, at::_ops::op::overload_name, mixes_devices}, op##_kernel); \
  static NPU_SCHEMA(op)::Result op##_kernel

#define NPU_KERNEL(op) NPU_REGISTER(op, false)
// For an operator that takes tensors from several devices.
#define NPU_MIXED_KERNEL(op) NPU_REGISTER(op, true)

#define NPU_PLAIN(op)                                                                   \
  static NPU_SCHEMA(op)::Function op##_kernel;                                          \
  static const bool op##_registered = ::npu::register_plain<at::_ops::op>(op##_kernel); \
  static NPU_SCHEMA(op)::Result op##_kernel
