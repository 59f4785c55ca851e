#include "in_place.h"

#include <cstdio>

#include "imports.h"
#include "paddle/phi/backends/context_pool.h"
#include "paddle/phi/core/dense_tensor.h"

namespace paddle::experimental {

// If the tensor is not contiguous, returns it and leaves a new one in its place. Otherwise null.
phi::DenseTensor* ProcessStrideBackup(phi::DenseTensor** tensor);
// Unless `to` is null, copies to it and deletes `from`.
void TransStride(phi::DeviceContext* context, phi::DenseTensor* from, phi::DenseTensor* to);

}  // namespace paddle::experimental

namespace plugin {
namespace {

using phi::DenseTensor;
using Targets = std::vector<DenseTensor*>;

// Where a contiguous tensor lay before its kernel ran. The memory lives on only if it has other views.
struct Home {
  std::weak_ptr<phi::Allocation> memory;
  phi::DenseTensorMeta meta;
};
thread_local std::map<const DenseTensor*, Home> homes;

bool lies_on_npu(const DenseTensor* tensor) {
  return tensor != nullptr && tensor->has_allocation() &&
         tensor->place().GetType() == phi::AllocationType::CUSTOM;
}

DenseTensor* before_kernel(DenseTensor** tensor) {
  DenseTensor* strided = paddle::experimental::ProcessStrideBackup(tensor);
  // A kernel that has thrown leaves its entry.
  std::erase_if(homes,
                [&](const auto& entry) { return entry.first == *tensor || entry.second.memory.expired(); });
  if (lies_on_npu(*tensor) && (*tensor)->Holder().use_count() > 1)
    homes.emplace(*tensor, Home{(*tensor)->Holder(), (*tensor)->meta()});
  return strided;
}

void after_kernel(phi::DeviceContext* context, DenseTensor* result, DenseTensor* target) {
  const auto home = homes.extract(result);
  const auto memory = home ? home.mapped().memory.lock() : nullptr;
  if (memory && result->initialized() && memory != result->Holder() &&
      result->dims() == home.mapped().meta.dims && result->dtype() == home.mapped().meta.dtype) {
    target = std::exchange(result, new DenseTensor(*result));
    target->ShareDataWith(DenseTensor(memory, home.mapped().meta));
  }
  paddle::experimental::TransStride(context, result, target);
}

Targets before_kernel_of_list(Targets* tensors) {
  Targets strided;
  for (DenseTensor*& tensor : *tensors) strided.push_back(before_kernel(&tensor));
  return strided;
}

void after_kernel_of_list(phi::DeviceContext* context, const Targets& results, const Targets& targets) {
  for (size_t i = 0; i < targets.size(); ++i) after_kernel(context, results[i], targets[i]);
}

}  // namespace

void let_move(const DenseTensor& result) { homes.erase(&result); }

void mend_in_place_fallbacks() {
  const std::string before = "_ZN6paddle12experimental19ProcessStrideBackupEP";
  const std::string after = "_ZN6paddle12experimental11TransStrideEPN3phi13DeviceContextE";
  if (!redirect(after + "PNS1_11DenseTensorE", after_kernel) ||
      !redirect(after + "RKSt6vector", after_kernel_of_list) ||
      !redirect(before + "PN3phi11DenseTensorE", before_kernel) ||
      !redirect(before + "St6vector", before_kernel_of_list)) {
    std::fputs("paddle_npu: in this Paddle, an in-place operation that falls back must not be given a view\n",
               stderr);
  }
}

}  // namespace plugin
