#include "sim/core/executor.h"

#include "sim/core/config.h"
#include "sim/core/device.h"
#include "sim/core/handles.h"
#include "sim/core/memory.h"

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
