// Padding by reflection and by replication.
#include "sim/kernels/spatial.h"
#include "sim/kernels/uses.h"

using namespace sim;

namespace {

// The pages ask replication too for a border narrower than the input. CANN's sources ask only reflection.
void require_padded(const In& padded, const In& self, const IntArray& padding, size_t axes, bool reflects) {
  require(padding.size() == 2 * axes, "padding must have ", 2 * axes, " elements");
  require_filled_planes(self, axes);
  std::vector<int64_t> plane = plane_of(self, axes).vec();
  for (size_t pair = 0; pair < axes; ++pair) {
    int64_t& length = plane[axes - 1 - pair];
    require(!reflects || std::max(padding[2 * pair], padding[2 * pair + 1]) < length,
            "padding must be smaller than the axis of self");
    length += padding[2 * pair] + padding[2 * pair + 1];
  }
  require_planes(padded, self, plane);
}

void require_border_gradient(const In& self, const IntArray& padding, const In& out) {
  require_like(out, self);
  if (padding.size() != 4 || self.dtype() != at::kBFloat16) return;
  const auto [least, most] = std::ranges::minmax(padding);
  require(least >= 0 && (most <= 7 || (padding[2] == 0 && padding[3] == 0)),
          "bfloat16 takes a padding of 0 to 7");
}

// ATen pads numbers only.
Tensor as_numbers(const In& self) { return self.as(self.dtype() == at::kBool ? at::kByte : self.dtype()); }

}  // namespace

#define SIM_PADDING(Name, function, axes, reflects)                     \
  SIM_KERNEL(Name, In self, IntArray padding, Out out) {                \
    require_padded(out, self, padding, axes, reflects);                 \
    return [=] { out.store(at::function(as_numbers(self), padding)); }; \
  }
#define SIM_PADDING_BACKWARD(Name, function, axes, reflects)                                            \
  SIM_KERNEL(Name, In grad, In self, IntArray padding, Out out) {                                       \
    require_padded(grad, self, padding, axes, reflects);                                                \
    require_border_gradient(self, padding, out);                                                        \
    use_as(Use::kIgnore, self);                                                                         \
    if (grad.numel() == 0) return [=] { (*out).zero_(); };                                              \
    return [=] { out.store(at::function(in_full_precision(grad), in_full_precision(self), padding)); }; \
  }

SIM_PADDING(ReflectionPad1d, reflection_pad1d, 1, true)
SIM_PADDING(ReflectionPad2d, reflection_pad2d, 2, true)
SIM_PADDING(ReflectionPad3d, reflection_pad3d, 3, true)
SIM_PADDING(ReplicationPad1d, replication_pad1d, 1, false)
SIM_PADDING(ReplicationPad2d, replication_pad2d, 2, false)
SIM_PADDING(ReplicationPad3d, replication_pad3d, 3, false)
SIM_PADDING_BACKWARD(ReflectionPad1dBackward, reflection_pad1d_backward, 1, true)
SIM_PADDING_BACKWARD(ReflectionPad2dBackward, reflection_pad2d_backward, 2, true)
SIM_PADDING_BACKWARD(ReflectionPad3dBackward, reflection_pad3d_backward, 3, true)
SIM_PADDING_BACKWARD(ReplicationPad1dBackward, replication_pad1d_backward, 1, false)
SIM_PADDING_BACKWARD(ReplicationPad2dBackward, replication_pad2d_backward, 2, false)
SIM_PADDING_BACKWARD(ReplicationPad3dBackward, replication_pad3d_backward, 3, false)
