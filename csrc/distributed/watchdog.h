// A thread that polls every communicator, so that one fails on time even while the program waits for it.
#pragma once

#include "distributed/communicator.h"

namespace npu::hccl {

// For communicators that are dropped, and not destroyed: gives what they have in flight a little time.
void let_go(const std::vector<std::shared_ptr<Communicator>>& communicators) noexcept;

void watch(std::shared_ptr<Communicator> communicator);
// Closes what is still open and ends the thread. Must come before the runtime's `shut_down`.
void stop_watching() noexcept;

}  // namespace npu::hccl
