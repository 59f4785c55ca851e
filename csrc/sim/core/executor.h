// Executors: what an operator's first phase plans and its second phase queues.
#pragma once

#include <chrono>
#include <functional>
#include <memory>

#include "sim/core/descriptors.h"

namespace sim {

struct Operand {
  TensorReference tensor;  // null if an optional one was left out
  const char* name;
  bool written;
  int parameter;  // its place among the operator's tensor and tensor-list parameters
  size_t first;   // the view's bytes, as distances from its address
  size_t end;
};

struct Plan {
  const Site* launch;             // the second phase that takes it
  std::vector<Operand> operands;  // in the order of the parameters, lists spread out
  uint64_t workspace = 0;
  bool can_repeat = true;
  bool repeatable = false;
  // Given where the host reaches each operand's first element.
  std::function<void(std::byte* const* data)> kernel;
};

// Note [Kernels off]
// ASCEND_SIM_KERNELS=off measures clients, and any cost here would count against the one that calls most.
// So on an operator's path nothing is allocated, locked or checked: an executor only names its operator, and
// descriptors are not kept.
inline aclOpExecutor* idle_executor(const Site& launch) {
  return reinterpret_cast<aclOpExecutor*>(const_cast<Site*>(&launch));
}

// Spends the time that ASCEND_SIM_CALL_US asks for, on the CPU as CANN would.
SIM_SHARED void busy_wait(std::chrono::nanoseconds duration);

SIM_SHARED aclOpExecutor* add_executor(std::shared_ptr<Plan> plan);
// Refuses an executor that has been launched or destroyed.
SIM_SHARED std::shared_ptr<Plan> find_executor(aclOpExecutor* executor);
SIM_SHARED void destroy_executor(aclOpExecutor* executor);

// The second phase of every operator.
SIM_SHARED aclnnStatus launch(Site& site, void* workspace, uint64_t size, aclOpExecutor* executor,
                              aclrtStream stream) noexcept;

}  // namespace sim
