#include "sim/core/executor.h"

#include "sim/core/config.h"
#include "sim/core/device.h"
#include "sim/core/handles.h"
#include "sim/core/memory.h"
#include "sim/core/operand_uses.h"

namespace sim {
namespace {

Handles<Plan>& executors() {
  static auto& table = *new Handles<Plan>(0x40);
  return table;
}

std::byte* reach(const void* address, size_t first, size_t end, int device, const char* name, int code) {
  try {
    const Place place = locate(static_cast<const std::byte*>(address) + first, end - first);
    if (place.kind != Place::kDevice) refuse(code, address, " is not a device address");
    if (place.device != device) refuse(code, address, " belongs to device ", place.device, ", not ", device);
    return place.bytes;
  } catch (const Refusal& refusal) {
    refuse(code, name, ": ", refusal.message);
  }
}

// Where the host reaches the first element of each operand. Valid until this thread's next call.
std::byte* const* reach_operands(const Plan& plan, const std::vector<std::byte*>& addresses, int device,
                                 int code) {
  thread_local std::vector<std::byte*> data;
  data.resize(addresses.size());
  for (size_t i = 0; i < addresses.size(); ++i) {
    const Operand& operand = plan.operands[i];
    const bool empty = operand.first == operand.end;
    data[i] = empty ? nullptr : reach(addresses[i], operand.first, operand.end, device, operand.name, code);
  }
  return data.data();
}

Use use_of(const Plan& plan, const Operand& operand) {
  const bool in_place = std::string_view(plan.launch->name()).starts_with("aclnnInplace");
  Use use = !operand.written ? Use::kRead : in_place ? Use::kUpdate : Use::kWrite;
  for (const auto& [name, unusual] : static_cast<const PlanWithUses&>(plan).unusual) {
    if (name == operand.name) use = unusual;
  }
  if (!operand.written) return use;
  return use == Use::kPick ? Use::kAmend : use == Use::kCarry ? Use::kWrite : use;
}

std::vector<Access> accesses_of(const Plan& plan, const void* workspace) {
  std::vector<Access> accesses;
  accesses.reserve(plan.operands.size() + 1);
  for (const Operand& operand : plan.operands) {
    if (operand.first == operand.end) continue;
    const aclTensor& tensor = *operand.tensor;
    const size_t item = size_of(tensor.dtype), rank = tensor.shape.span().size();
    std::vector<Step> steps(rank);
    for (size_t dim = 0; dim < rank; ++dim)
      steps[dim] = {static_cast<size_t>(tensor.shape.span()[dim]), tensor.strides.span()[dim] * item};
    accesses.push_back({operand.name, use_of(plan, operand),
                        static_cast<std::byte*>(tensor.address) + operand.first, item, std::move(steps)});
  }
  if (plan.workspace > 0) accesses.push_back({"its workspace", Use::kWrite, workspace, plan.workspace});
  return accesses;
}

Work prepare(std::shared_ptr<Plan> plan, void* workspace, uint64_t size, int device) {
  if (size < plan->workspace) {
    refuse(ACLNN_ERR_PARAM_INVALID, "the workspace has ", size, " of ", plan->workspace, " bytes");
  }
  if (plan->workspace > 0) {
    if (workspace == nullptr) refuse(ACLNN_ERR_PARAM_NULLPTR, "workspace is null");
    reach(workspace, 0, plan->workspace, device, "workspace", ACLNN_ERR_PARAM_INVALID);
  }
  // Copied now: the client may rebind or destroy the descriptors as soon as the launch returns.
  std::vector<std::byte*> addresses;
  addresses.reserve(plan->operands.size());
  for (const Operand& operand : plan->operands) {
    void* address = operand.tensor ? operand.tensor->address : nullptr;
    addresses.push_back(static_cast<std::byte*>(address));
    if (operand.tensor && operand.tensor->destroyed) {
      refuse(ACLNN_ERR_PARAM_INVALID, "the descriptor of ", operand.name, " was destroyed before the launch");
    }
    if (operand.first == operand.end) continue;
    if (reinterpret_cast<uintptr_t>(address) % 32 != 0) {
      refuse(ACLNN_ERR_PARAM_INVALID, operand.name, ": ", address, " is not aligned to 32 bytes");
    }
    reach(address, operand.first, operand.end, device, operand.name, ACLNN_ERR_PARAM_INVALID);
  }
  Work work{plan->launch->name(), {}};
  if (checking()) work.accesses = accesses_of(*plan, workspace);
  work.task = [plan = std::move(plan), addresses = std::move(addresses), device] {
    try {
      // Looked up again, since the memory may have been freed while the task waited.
      plan->kernel(reach_operands(*plan, addresses, device, ACL_ERROR_RT_VECTOR_CORE_EXCEPTION));
    } catch (const Refusal& fault) {
      refuse(ACL_ERROR_RT_VECTOR_CORE_EXCEPTION, "the kernel of ", plan->launch->name(),
             " failed: ", fault.message);
    }
  };
  return work;
}

}  // namespace

void busy_wait(std::chrono::nanoseconds duration) {
  for (const auto until = Clock::now() + duration; Clock::now() < until;) {
  }
}

aclOpExecutor* add_executor(std::shared_ptr<Plan> plan) {
  return static_cast<aclOpExecutor*>(executors().add(std::move(plan)));
}

std::shared_ptr<Plan> find_executor(aclOpExecutor* executor) {
  if (executor == nullptr) refuse(ACLNN_ERR_INNER_NULLPTR, "executor is null");
  auto plan = executors().find(executor);
  if (!plan) refuse(ACLNN_ERR_PARAM_INVALID, "the executor has already been launched or destroyed");
  return plan;
}

void destroy_executor(aclOpExecutor* executor) {
  if (!executors().remove(executor)) find_executor(executor);
}

aclnnStatus launch(Site& site, void* workspace, uint64_t size, aclOpExecutor* executor,
                   aclrtStream handle) noexcept {
  try {
    const int injected = site.enter();
    if (executor == nullptr) refuse(ACLNN_ERR_PARAM_NULLPTR, "executor is null");
    const Config& settings = config();
    if (settings.launch_cost.count() > 0) busy_wait(settings.launch_cost);
    std::shared_ptr<Plan> plan;
    if (settings.kernels) {
      plan = find_executor(executor);
      if (plan->launch != &site)
        refuse(ACLNN_ERR_PARAM_INVALID, "the executor is one of ", plan->launch->name());
      if (!plan->repeatable) destroy_executor(executor);
    } else if (executor != idle_executor(site)) {
      refuse(ACLNN_ERR_PARAM_INVALID, "the executor is not one of this operator");
    } else if (!injected) {
      return ACLNN_SUCCESS;
    }
    const auto stream = stream_for_work(handle);
    if (injected) {
      stream->submit({site.name(), [&site, injected] {
                        refuse(injected, "the kernel of ", site.name(), " failed: ", kInjected);
                      }});
    } else {
      stream->submit(prepare(std::move(plan), workspace, size, stream->device()));
    }
    return ACLNN_SUCCESS;
  } catch (...) {
    return site.failed();
  }
}

}  // namespace sim
