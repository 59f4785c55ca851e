// Noting the kernels that Paddle runs on the CPU in place of the NPU.
//
// Paddle asks its KernelFactory: by SelectKernelOrThrowError in eager mode, by HasKernel for a static graph,
// and by SelectKernel for a legacy operator. We look at the answers.
#pragma once

namespace plugin {

void watch_fallbacks();

}  // namespace plugin
