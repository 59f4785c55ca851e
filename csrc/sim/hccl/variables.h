// HCCL's environment variables. Each is read when a communicator is made, and refused outside its range.
#pragma once

#include <chrono>
#include <optional>
#include <string>

namespace sim::hccl {

using Limit = std::optional<std::chrono::milliseconds>;

// Where this process listens: HCCL_IF_IP, the first match of HCCL_SOCKET_IFNAME, or else loopback.
std::string listening_address();
std::chrono::milliseconds connect_timeout();
// A communicator's own setting, if it is not negative, goes before HCCL_EXEC_TIMEOUT.
Limit exec_timeout(int32_t configured_seconds);

}  // namespace sim::hccl
