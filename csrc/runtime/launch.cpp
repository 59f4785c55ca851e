#include "runtime/launch.h"

#include "include/torch_npu/dtypes.h"
#include "runtime/allocator.h"
#include "runtime/external_event.h"
#include "runtime/profiler.h"
#include "runtime/recording.h"
#include "runtime/settings.h"
#include "runtime/task_groups.h"
#include "runtime/waiting.h"

namespace npu {

aclDataType acl_dtype(at::ScalarType dtype) { return c10_npu::detail::acl_dtype_or_undefined(dtype); }

void refuse_mixed_devices(c10::Device first, c10::Device second) {
  TORCH_CHECK(false, "Expected all tensors to be on the same device, but found at least two devices, ", first,
              " and ", second, "!");
}

std::unique_ptr<acl::Launch> begin_launch(const acl::Operator& op) {
  lazy_init();
  bind(current_device());
  auto launch = std::make_unique<acl::Launch>(op);
  if (Watcher* watcher = this_thread.watcher) watcher->begun(*launch);
  return launch;
}

}  // namespace npu

namespace acl {

using namespace npu;

aclTensor* convert(To<aclTensor*>, Launch& launch, const at::Tensor& tensor) {
  if (!tensor.defined()) return launch.absent_tensor();
  // Whatever path led here, no address of the host or of another device goes further.
  const c10::Device here(kNPU, current_device());
  if (tensor.device() != here) refuse_mixed_devices(here, tensor.device());
  const auto address = reinterpret_cast<uintptr_t>(tensor.storage().data());
  TORCH_CHECK(address != 0 || tensor.numel() == 0,
              "The tensor has a non-zero number of elements, but its data is not allocated.");
  // CANN wants the base aligned. A slice of a storage, or memory from another library, may not be.
  const size_t item = tensor.itemsize(), slack = address % 32;
  TORCH_CHECK(slack % item == 0, "the storage of a ", tensor.scalar_type(),
              " tensor is not aligned to its elements");
  return launch.tensor({.storage = reinterpret_cast<void*>(address - slack),
                        .storage_size = static_cast<int64_t>((tensor.storage().nbytes() + slack) / item),
                        .offset = tensor.storage_offset() + static_cast<int64_t>(slack / item),
                        .sizes = {tensor.sizes().data(), tensor.sizes().size()},
                        .strides = tensor.strides().data(),
                        .dtype = acl_dtype(tensor.scalar_type())});
}

aclTensor* convert(To<aclTensor*> to, Launch& launch, const std::optional<at::Tensor>& tensor) {
  return tensor ? convert(to, launch, *tensor) : launch.absent_tensor();
}

aclTensorList* convert(To<aclTensorList*>, Launch& launch, at::TensorList tensors) {
  for (const at::Tensor& tensor : tensors) {
    TORCH_CHECK(tensor.defined(), "a list of tensors holds an undefined one");
    convert(To<aclTensor*>{}, launch, tensor);
  }
  return launch.tensor_list(tensors.size());
}

aclScalar* convert(To<aclScalar*>, Launch& launch, const at::Scalar& scalar) {
  if (!scalar.isBoolean()) return launch.scalar(scalar.data_ptr(), acl_dtype(scalar.type()));
  const bool value = scalar.toBool();
  return launch.scalar(&value, ACL_BOOL);
}

aclScalarList* convert(To<aclScalarList*>, Launch& launch, at::ArrayRef<at::Scalar> scalars) {
  for (const at::Scalar& scalar : scalars) convert(To<aclScalar*>{}, launch, scalar);
  return launch.scalar_list(scalars.size());
}

}  // namespace acl

namespace npu {

// Note [Workspace lifetime]
// The workspace goes back to the allocator as soon as the launch has been submitted. That is safe for the
// reason that freeing any tensor is: see Note [Block reuse].
void run(std::unique_ptr<acl::Launch> launch) {
  const c10::DataPtr workspace = allocate(launch->workspace_size(), current_stream());
  run_in(std::move(launch), workspace.get());
}

void run_in(std::unique_ptr<acl::Launch> launch, void* workspace) {
  const Stream& stream = current_stream();
  Watcher* watcher = this_thread.watcher;
  if (watcher == nullptr || !watcher->take(launch, workspace, stream)) {
    const Handler run_once = [](const Word* w) {
      std::unique_ptr<acl::Launch>(static_cast<acl::Launch*>(w[0]))->run(w[1], w[2]);
    };
    profiler::submit_work(stream, run_once, std::array<Word, 3>{launch.release(), workspace, stream.handle});
  }
  if (settings.launch_blocking && stream.capture == 0 && (watcher == nullptr || watcher->lets_run()) &&
      !has_debts()) [[unlikely]]
    finish(stream);
}

std::vector<int64_t> run_for_shape(std::unique_ptr<acl::Launch> launch, size_t output_binding) {
  const Stream& stream = current_stream();
  spoil_recording("has a result whose shape depends on the data");
  if (stream.capture != 0) stream.synchronize();  // which refuses
  const c10::DataPtr workspace = allocate(launch->workspace_size(), stream);
  bind(stream.device);
  {
    profiler::Span span("", stream);
    launch->run(workspace.get(), stream.share());
    span.rename(acl::last_launched);
  }
  stream.synchronize();
  return launch->result_shape(output_binding);
}

}  // namespace npu
