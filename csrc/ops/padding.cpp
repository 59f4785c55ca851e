// Padding by reflection and by replication. Torch composes the circular kind of copies.
#include <ATen/native/Padding.h>

#include "ops/spatial.h"

namespace npu {
namespace {

enum class Border { kReflection, kReplication };

template <int axes>
at::DimVector padded_shape(Border border, In self, IntArrayRef padding) {
  at::native::padding::check_valid_input<axes>(self, padding);
  at::DimVector shape(self.sizes());
  bool is_narrow = true;
  for (int pair = 0; pair < axes; ++pair) {
    const int64_t dim = self.dim() - 1 - pair, before = padding[2 * pair], after = padding[2 * pair + 1];
    is_narrow &= std::max(before, after) < shape[dim];
    TORCH_CHECK(is_narrow || border == Border::kReplication, "Argument #", 4 + 2 * pair,
                ": Padding size should be less than the corresponding input dimension, but got: padding (",
                before, ", ", after, ") at dimension ", dim, " of input ", self.sizes());
    shape[dim] += before + after;
  }
  const IntArrayRef plane = IntArrayRef(shape).slice(self.dim() - axes);
  TORCH_CHECK(std::ranges::max(plane) >= 1 && std::ranges::min(plane) >= 0, "input (", last_sizes(self, axes),
              ") is too small. Calculated output ", plane);
  decompose_unless(is_narrow && std::ranges::min(padding) >= 0,
                   "CANN's pages allow neither cropping nor a border as wide as the input");
  return shape;
}

template <int axes, class Operator>
Tensor pad_border(const Operator& op, Border border, In self, IntArrayRef padding) {
  const Tensor out =
      empty(padded_shape<axes>(border, self, padding), self.scalar_type(), format_of_planes(self, axes));
  if (out.numel() > 0) launch(op, self, padding, out);
  return out;
}

template <int axes, class Operator>
Tensor fold_border(const Operator& op, Border border, In grad, In self, IntArrayRef padding) {
  const at::DimVector shape = padded_shape<axes>(border, self, padding);
  TORCH_CHECK(grad.sizes().equals(shape), "grad_output size unexpected. Expected: ", shape,
              ", Got: ", grad.sizes());
  check_dtype_of(grad, self);
  const Tensor out = empty(self.sizes(), self.scalar_type(), format_of_planes(self, axes));
  if (out.numel() == 0) return out;
  // Over two axes, CANN has bfloat16 only for a border of up to 7.
  const bool widens = axes == 2 && self.scalar_type() == at::kBFloat16 && std::ranges::max(padding) > 7;
  const ScalarType dtype = widens ? at::kFloat : self.scalar_type();
  // Of `self`, only the shape is read.
  into(out, dtype, [&](Out result) {
    launch(op, cast(grad, dtype), widens ? empty_as(self, dtype) : self, padding, result);
  });
  return out;
}

}  // namespace

#define NPU_PADDING(name, Kind, axes)                                                                    \
  NPU_KERNEL(name)(In self, IntArrayRef padding) {                                                       \
    return pad_border<axes>(acl::op::Kind##Pad##axes##d, Border::k##Kind, self, padding);                \
  }                                                                                                      \
  NPU_KERNEL(name##_backward)(In grad, In self, IntArrayRef padding) {                                   \
    return fold_border<axes>(acl::op::Kind##Pad##axes##dBackward, Border::k##Kind, grad, self, padding); \
  }

NPU_PADDING(reflection_pad1d, Reflection, 1)
NPU_PADDING(reflection_pad2d, Reflection, 2)
NPU_PADDING(reflection_pad3d, Reflection, 3)
NPU_PADDING(replication_pad1d, Replication, 1)
NPU_PADDING(replication_pad2d, Replication, 2)
NPU_PADDING(replication_pad3d, Replication, 3)

}  // namespace npu
