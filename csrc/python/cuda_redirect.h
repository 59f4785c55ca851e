#pragma once

namespace npu {

// The native half of transfer_to_npu. Call it once, with the GIL.
void redirect_cuda();

}  // namespace npu
