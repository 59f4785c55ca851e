// In-place operations that fall back to the CPU.
//
// If the tensor is contiguous, Paddle uploads such a result into new memory, which its other views never see.
// It brackets every in-place kernel with ProcessStrideBackup and TransStride, so we have those copy the
// result home.
#pragma once

namespace plugin {

void mend_in_place_fallbacks();

}  // namespace plugin
