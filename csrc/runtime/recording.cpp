#include "runtime/recording.h"

#include "runtime/allocator.h"
#include "runtime/profiler.h"
#include "runtime/waiting.h"

namespace npu {

at::Tensor tensor_over(c10::DataPtr data, size_t bytes, caffe2::TypeMeta dtype) {
  auto storage = c10::make_intrusive<c10::StorageImpl>(
      c10::StorageImpl::use_byte_size_t(), bytes, std::move(data), &device_allocator(), /*resizable=*/true);
  return at::detail::make_tensor<c10::TensorImpl>(std::move(storage),
                                                  c10::DispatchKeySet(c10::DispatchKey::PrivateUse1), dtype);
}

Plan::~Plan() {
  if (!is_running()) return;
  try {
    const Uninterruptible uninterruptible;
    for (const Step& step : steps_)
      submit(device_, [](const Word* w) { delete static_cast<acl::Launch*>(w[0]); }, {step.launch});
  } catch (const std::exception&) {
    // The executors are lost, and nothing else.
  }
}

void Plan::run(const Step& step, const std::vector<void*>& addresses, const Stream& stream) {
  // The addresses travel with the call and are bound just before it, so one executor can be queued many
  // times.
  const Handler rebind_and_run = [](const Word* w) {
    auto& launch = *static_cast<acl::Launch*>(w[0]);
    launch.rebind(w + 3);
    launch.run(w[1], w[2]);
  };
  c10::SmallVector<Word, 32> words{step.launch, addresses[step.workspace], stream.handle};
  for (const Slot slot : step.bindings) words.push_back(addresses[slot]);
  profiler::submit_work(stream, rebind_and_run, std::span(words.data(), words.size()));
}

void Plan::replay(std::vector<void*>& addresses, const Stream& stream, at::Tensor* results) const {
  c10::SmallVector<c10::DataPtr, 8> memory;
  for (const size_t bytes : allocations_)
    addresses.push_back(memory.emplace_back(allocate(bytes, stream)).get());
  for (const Step& step : steps_) run(step, addresses, stream);
  for (const Result& result : results_) {
    if (result.defined) {
      *results =
          tensor_over(std::move(memory[result.allocation]), allocations_[result.allocation], result.dtype);
      results->unsafeGetTensorImpl()->set_sizes_and_strides(result.sizes, result.strides, result.offset);
    }
    ++results;
  }
}

Recording::Recording(std::vector<void*> addresses, std::span<const at::TensorImpl* const> arguments,
                     const Stream& stream)
    : addresses_(std::move(addresses)),
      first_allocation_(addresses_.size()),
      arguments_(arguments.begin(), arguments.end()),
      layout_before_(layout_of_arguments()),
      stream_(stream),
      plan_(std::make_unique<Plan>(stream.device)) {
  for (size_t slot = 0; slot < addresses_.size(); ++slot) slots_.emplace(addresses_[slot], slot);
}

std::vector<int64_t> Recording::layout_of_arguments() const {
  std::vector<int64_t> layout;
  for (const at::TensorImpl* tensor : arguments_) {
    layout.insert(layout.end(), {reinterpret_cast<intptr_t>(tensor->storage().data()),
                                 tensor->storage_offset(), tensor->dim()});
    layout.insert(layout.end(), tensor->sizes().begin(), tensor->sizes().end());
    layout.insert(layout.end(), tensor->strides().begin(), tensor->strides().end());
  }
  return layout;
}

std::optional<Plan::Slot> Recording::slot_of(const void* address) const {
  const auto entry = slots_.find(address);
  return entry == slots_.end() ? std::nullopt : std::optional(entry->second);
}

void Recording::allocated(void* address, size_t bytes) {
  if (!plan_) return;
  // A replay holds all its temporaries at once, where the kernel may have freed each before the next.
  constexpr size_t kMostAllocations = 16;
  if (plan_->allocations_.size() >= kMostAllocations + arguments_.size() ||
      current_device() != stream_.device)
    return spoil();
  slots_[address] = addresses_.size();  // the allocator may have handed the address out before
  addresses_.push_back(address);
  plan_->allocations_.push_back(bytes);
}

bool Recording::take(std::unique_ptr<acl::Launch>& launch, void* workspace, const Stream& stream) {
  if (!plan_) return false;
  Plan::Step step{nullptr, slot_of(workspace).value_or(0), {}};
  for (const acl::Launch::Binding& binding : launch->bindings()) {
    if (const auto slot = slot_of(binding.address)) step.bindings.push_back(*slot);
  }
  if (&stream != &stream_ || step.bindings.size() != launch->bindings().size() ||
      !launch->make_repeatable()) {
    spoil();
    return false;
  }
  step.launch = launch.release();
  Plan::run(plan_->steps_.emplace_back(std::move(step)), addresses_, stream);
  return true;
}

std::unique_ptr<Plan> Recording::finish(std::span<const at::Tensor> results) {
  // A replay would not resize an `out` argument.
  if (!plan_ || layout_of_arguments() != layout_before_) return nullptr;
  std::vector<bool> taken(plan_->allocations_.size());
  for (const at::Tensor& tensor : results) {
    Plan::Result& result = plan_->results_.emplace_back();
    if (!tensor.defined()) continue;
    if (tensor.device() != c10::Device(kNPU, stream_.device) || tensor.is_conj() || tensor.is_neg())
      return nullptr;
    if (tensor.storage().nbytes() == 0) {
      result.allocation = plan_->allocations_.size();
      plan_->allocations_.push_back(0);
    } else {
      // Each result must have a whole allocation to itself.
      const Plan::Slot slot = slot_of(tensor.storage().data()).value_or(0);
      if (slot < first_allocation_ || taken[slot - first_allocation_]) return nullptr;
      taken[result.allocation = slot - first_allocation_] = true;
    }
    result.defined = true;
    result.dtype = tensor.dtype();
    result.sizes.assign(tensor.sizes().begin(), tensor.sizes().end());
    result.strides.assign(tensor.strides().begin(), tensor.strides().end());
    result.offset = tensor.storage_offset();
  }
  return std::move(plan_);
}

}  // namespace npu
