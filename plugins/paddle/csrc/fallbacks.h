// Noting the kernels that Paddle runs on the CPU in place of the NPU.
//
// Paddle has no hook for that. It asks its KernelFactory: by SelectKernelOrThrowError in eager mode, by
// HasKernel for a static graph, and by SelectKernel for a legacy operator. Paddle's libraries call these
// through their tables of imports, where we put functions that call the originals and look at the answer.
#pragma once

namespace plugin {

void watch_fallbacks();

}  // namespace plugin
