// Recording what one call of a kernel does, so that the next like it can do the same without running the
// kernel.
//
// Note [Plans]
// Given the same shapes, strides, dtypes, scalars and aliasing among its arguments, a kernel makes the same
// allocations and the same launches, and only addresses differ. A plan holds those: the sizes to allocate, a
// repeatable executor for each launch, and for each of its tensors a slot that says where the address comes
// from. Replaying skips torch's meta function, the kernel's own code, the descriptors and GetWorkspaceSize.
//
// Whatever else a kernel may do to the device (copy, wait, draw random numbers, fall back to the CPU) calls
// `spoil_recording`, and that call is never planned. Kernels need know nothing of all this.
#pragma once

#include <ATen/core/Tensor.h>

#include <memory>
#include <vector>

#include "acl/launch.h"
#include "runtime/stream.h"

namespace npu {

class Plan {
 public:
  explicit Plan(DeviceIndex device) : device_(device) {}
  Plan(const Plan&) = delete;
  ~Plan();

  // `addresses` holds null and then the storage of each tensor argument; the plan appends its allocations.
  void replay(std::vector<void*>& addresses, const Stream& stream, at::Tensor* results) const;

 private:
  friend class Recording;
  using Slot = uint32_t;  // an index into those addresses

  struct Step {
    acl::Launch* launch;  // owned, but destroyed through the launch queue, which may still hold it
    Slot workspace;
    std::vector<Slot> bindings;
  };

  struct Result {
    bool defined = false;
    size_t allocation = 0;
    caffe2::TypeMeta dtype;
    at::DimVector sizes, strides;
    int64_t offset = 0;
  };

  static void run(const Step& step, const std::vector<void*>& addresses, const Stream& stream);

  DeviceIndex device_;
  std::vector<size_t> allocations_;  // in bytes
  std::vector<Step> steps_;
  std::vector<Result> results_;
};

// Hears what this thread does to the device, for as long as it lives.
class Watcher {
 public:
  Watcher() { this_thread.watcher = this; }
  Watcher(const Watcher&) = delete;
  virtual ~Watcher() { this_thread.watcher = nullptr; }

  // See `spoil_recording`.
  virtual void spoil(const char* deed) = 0;
  virtual void allocated(void* address, size_t bytes) = 0;
  // Before the launch is given its arguments.
  virtual void begun(acl::Launch&) {}
  // In place of the second phase. False leaves `launch` to the caller.
  virtual bool take(std::unique_ptr<acl::Launch>& launch, void* workspace, const Stream& stream) = 0;
  // Whether the launches that it takes reach the device.
  virtual bool lets_run() const { return true; }
};

class Recording final : public Watcher {
 public:
  Recording(std::vector<void*> addresses, std::span<const at::TensorImpl* const> arguments,
            const Stream& stream);

  void spoil(const char* = nullptr) override { plan_.reset(); }
  void allocated(void* address, size_t bytes) override;
  // Runs the launch, unless it cannot be part of a plan.
  bool take(std::unique_ptr<acl::Launch>& launch, void* workspace, const Stream& stream) override;
  // Null if the call cannot be replayed. `results` are the new tensors that the kernel returned.
  std::unique_ptr<Plan> finish(std::span<const at::Tensor> results);

 private:
  std::optional<Plan::Slot> slot_of(const void* address) const;
  std::vector<int64_t> layout_of_arguments() const;

  std::vector<void*> addresses_;
  std::unordered_map<const void*, Plan::Slot> slots_;
  const size_t first_allocation_;
  const std::vector<const at::TensorImpl*> arguments_;
  const std::vector<int64_t> layout_before_;
  const Stream& stream_;
  std::unique_ptr<Plan> plan_;
};

// With a `deed`, which says what the operator is about to do, a watcher may throw to prevent it.
inline void spoil_recording(const char* deed = nullptr) {
  if (Watcher* watcher = this_thread.watcher) watcher->spoil(deed);
}

// A tensor over memory from `allocate`.
at::Tensor tensor_over(c10::DataPtr data, size_t bytes, caffe2::TypeMeta dtype);

}  // namespace npu
