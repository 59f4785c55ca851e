// Telling Paddle of the kernels.
#pragma once

namespace plugin {

// Opens CANN's operator library, since which kernels there are depends on the chip and on CANN's version.
void register_kernels();

}  // namespace plugin
