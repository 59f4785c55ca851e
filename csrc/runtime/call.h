// One call of a kernel: finds its device, checks that the arguments agree on it, and replays a plan if this
// thread has one for the call. See Note [Plans].
#pragma once

#include <ATen/core/IListRef.h>
#include <ATen/core/ivalue.h>

#include "runtime/recording.h"

namespace npu {

class PlanCache;

class Call {
 public:
  // `kernel` tells operators apart. Unless `mixes_devices`, only a tensor without dimensions may be on the
  // host.
  Call(const void* kernel, bool mixes_devices);
  Call(const Call&) = delete;
  ~Call();

  // Every argument, in order.
  void add(const at::Tensor& tensor);
  void add(const at::Scalar& scalar);
  void add(at::IntArrayRef values);
  void add(at::TensorList tensors);
  void add(const at::ITensorListRef& tensors);
  void add(const c10::List<std::optional<at::Tensor>>& tensors);
  void add(at::ArrayRef<at::Scalar> scalars);
  void add(std::string_view text);
  void add(double value) { add_word(std::bit_cast<uint64_t>(value)); }
  template <size_t count>
  void add(const std::array<bool, count>& mask) {
    for (const bool wanted : mask) add_word(wanted);
  }
  void add(const at::Generator&) { plannable_ = false; }
  void add(at::OptionalIntArrayRef values) { add_optional(values); }
  template <class T>
  void add(const std::optional<T>& value) {
    add_optional(value);
  }
  template <class T>
    requires std::is_integral_v<T> || std::is_enum_v<T>
  void add(T value) {
    add_word(static_cast<uint64_t>(value));
  }

  void add_boxed(const c10::IValue& value);

  // Makes the arguments' device current. True if a plan has done the work, and has filled `results`.
  bool replay(at::Tensor* results);
  // Otherwise the kernel runs. If that is being recorded, `finish` must be given the new tensors that it
  // returns.
  bool is_recording() const { return recording_ != nullptr; }
  void finish(std::span<const at::Tensor> results);

 private:
  template <class Optional>
  void add_optional(const Optional& value) {
    add_word(value.has_value());
    if (value.has_value()) add(*value);
  }

  void add_word(uint64_t word);
  void add_host_tensor(const at::Tensor& tensor);

  PlanCache& cache_;
  ThreadState& thread_;
  const bool mixes_devices_;
  const DeviceIndex previous_device_;
  bool plannable_;
  DeviceIndex device_ = -1;
  std::optional<c10::Device> stranger_;  // the device of an argument that does not belong
  std::unique_ptr<Recording> recording_;
  std::vector<uint64_t> recorded_key_;
};

}  // namespace npu
