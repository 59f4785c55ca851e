// Autograd for the operators of torch.ops.npu: one kernel and one node for all, steered by a table.
#pragma once

#include <optional>
#include <string>
#include <tuple>
#include <vector>

namespace npu {

// The backward operator; for each of its results, the forward argument whose gradient that is; and where each
// of its arguments comes from. See Gradient in torch_npu/_fused/_define.py, which makes it.
using Derivative = std::tuple<std::string, std::vector<size_t>, std::vector<std::pair<std::string, size_t>>>;

// A backward pass raises if it asks for a gradient that `derivative` does not give.
void register_autograd(const std::string& name, const std::optional<Derivative>& derivative);

}  // namespace npu
