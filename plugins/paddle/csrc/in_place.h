// In-place operations that fall back to the CPU.
//
// If the tensor is contiguous, Paddle uploads such a result into new memory, which its other views never see.
// It brackets every in-place kernel with ProcessStrideBackup and TransStride, so we have those copy the
// result home.
#pragma once

namespace phi {
class DenseTensor;
}

namespace plugin {

void mend_in_place_fallbacks();
// For a kernel whose very purpose is to give its result other memory.
void let_move(const phi::DenseTensor& result);

}  // namespace plugin
