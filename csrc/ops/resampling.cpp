// Resizing, sampling on a grid, and shuffling channels.
#include <ATen/native/GridSamplerUtils.h>

#include "ops/spatial.h"

namespace npu {
namespace {

using ScaleFactor = std::optional<double>;

// Note [Scale factors]
// Torch places samples by the scale factor that the caller gave, which may differ from the ratio of the
// sizes. CANN's sources fall back on that ratio in silence: on Atlas training, for extreme factors, for a
// factor that does not give the output's size, and for an axis that keeps or doubles its size. Some round the
// factor to float32 first, which could pick other pixels. So a factor goes to CANN only where none of that
// happens, is left out where it says nothing new, and is otherwise the decomposition's business.
struct Resizing {
  void add(IntArrayRef) {}
  void add(bool align_corners) { aligns_corners = align_corners; }
  void add(ScaleFactor given) {
    const int64_t from = input[axis], to = output[axis];
    const double factor = given.value_or(0);
    const bool is_ratio = factor <= 0 || aligns_corners || from * factor == to;
    const bool is_ordinary = acl::soc_family() != acl::kAtlasTraining && factor > 1. / 30 && factor < 30 &&
                             to != from && to != 2 * from;
    needs_factors |= !is_ratio;
    takes_factors &= factor > 0 && static_cast<float>(factor) == factor &&
                     static_cast<int64_t>(from * factor) == to && (is_ratio || is_ordinary);
    ++axis;
  }

  double passed(ScaleFactor factor) const { return takes_factors ? *factor : 0; }
  template <class T>
  T passed(T setting) const {
    return setting;
  }

  IntArrayRef input, output;
  size_t axis = 2;
  bool aligns_corners = false, needs_factors = false, takes_factors = true;
};

constexpr int64_t kAnyRatio = 1 << 20;

// An operator that resizes, or its gradient. CANN's parameters are torch's, in the same order. `ratio` is how
// many times longer than its result's an axis of the operand may be.
template <const auto& op, int64_t ratio, bool is_gradient, class Function>
struct Resize;
template <const auto& op, int64_t ratio, bool is_gradient, class... Settings>
struct Resize<op, ratio, is_gradient, Tensor(In, Settings...)> {
  static void run(In operand, Settings... settings, Out out) {
    Resizing resizing{(is_gradient ? out : operand).sizes(), (is_gradient ? operand : out).sizes()};
    (resizing.add(settings), ...);
    decompose_unless(resizing.takes_factors || !resizing.needs_factors,
                     "CANN would not keep to this scale factor");
    const auto is_within = [](int64_t from, int64_t to) {
      return from <= ratio * to && std::max(from, to) <= kAnyRatio;
    };
    decompose_unless(std::ranges::equal(operand.sizes(), out.sizes(), is_within),
                     "the sizes, or their ratio, are too large for CANN");
    widening(out, [&](const auto& widen, Out result) {
      launch(op, widen(operand), resizing.passed(settings)..., result);
    });
  }
};

void check_sampling(In input, In grid, int64_t axes, int64_t interpolation, int64_t padding) {
  at::native::check_grid_sampler_common(input, grid);
  axes == 2 ? at::native::check_grid_sampler_2d(input, grid)
            : at::native::check_grid_sampler_3d(input, grid, interpolation);
  check_dtype_of(grid, input);
  TORCH_CHECK(interpolation >= 0 && interpolation <= 2 && padding >= 0 && padding <= 2,
              "grid_sampler(): invalid interpolation or padding mode");
  decompose_unless(c10::multiply_integers(last_sizes(input, axes)) < INT32_MAX,
                   "a plane is too large for CANN");
}

template <class Operator>
Tensor sample_grid(const Operator& op, int64_t axes, In input, In grid, int64_t interpolation,
                   int64_t padding, bool corners) {
  check_sampling(input, grid, axes, interpolation, padding);
  decompose_unless(interpolation != 2 || acl::soc_family() != acl::kAtlasTraining,
                   "this chip has no bicubic sampling");
  const Tensor out = empty(shape_ending_in(input, grid.sizes().slice(1, axes)), input.scalar_type());
  if (out.numel() > 0) launch(op, input, grid, interpolation, padding, corners, out);
  return out;
}

template <class Operator>
std::tuple<Tensor, Tensor> sample_grid_backward(const Operator& op, int64_t axes, In grad, In input, In grid,
                                                int64_t interpolation, int64_t padding, bool corners,
                                                std::array<bool, 2> wanted) {
  check_sampling(input, grid, axes, interpolation, padding);
  // CANN wants both tensors in any case, and torch always returns the grid's.
  const Tensor of_input = empty(input.sizes(), input.scalar_type()),
               of_grid = empty(grid.sizes(), grid.scalar_type());
  if (grad.numel() > 0) {
    launch(op, grad, input, grid, interpolation, padding, corners, std::array{wanted[0], true}, of_input,
           of_grid);
  } else {
    for (In zeros : {of_input, of_grid}) fill_with(zeros, 0);
  }
  return {wanted[0] ? of_input : Tensor(), of_grid};
}

}  // namespace

#define NPU_RESIZE_FORM(name, Name, ratio, is_gradient)                        \
  using name##_forms = detail::Structured<NPU_SCHEMA(name)::Function>;         \
  static const bool name##_registered = name##_forms::add_all<at::_ops::name>( \
      name##_forms::run<at::meta::structured_##name,                           \
                        Resize<acl::op::Name, ratio, is_gradient, NPU_SCHEMA(name)::Function>::run, false>);
#define NPU_RESIZE(name, Forward, forward_ratio, Backward, backward_ratio) \
  NPU_RESIZE_FORM(name, Upsample##Forward, forward_ratio, false)           \
  NPU_RESIZE_FORM(name##_backward, Upsample##Backward, backward_ratio, true)

NPU_RESIZE(upsample_nearest1d, Nearest1dV2, kAnyRatio, Nearest1dBackward, kAnyRatio)
NPU_RESIZE(upsample_nearest2d, Nearest2dV2, kAnyRatio, Nearest2dBackward, kAnyRatio)
NPU_RESIZE(upsample_nearest3d, Nearest3d, kAnyRatio, Nearest3dBackward, kAnyRatio)
NPU_RESIZE(_upsample_nearest_exact1d, NearestExact1d, kAnyRatio, NearestExact1dBackward, 50)
NPU_RESIZE(_upsample_nearest_exact2d, NearestExact2d, kAnyRatio, NearestExact2dBackward, 50)
NPU_RESIZE(_upsample_nearest_exact3d, NearestExact3d, kAnyRatio, NearestExact3dBackward, 50)
NPU_RESIZE(upsample_linear1d, Linear1d, kAnyRatio, Linear1dBackward, 500)
NPU_RESIZE(upsample_bilinear2d, Bilinear2d, kAnyRatio, Bilinear2dBackwardV2, kAnyRatio)
NPU_RESIZE(upsample_trilinear3d, Trilinear3d, 50, Trilinear3dBackward, kAnyRatio)
NPU_RESIZE(upsample_bicubic2d, Bicubic2d, kAnyRatio, Bicubic2dBackward, kAnyRatio)
NPU_RESIZE(_upsample_bilinear2d_aa, Bilinear2dAA, 50, Bilinear2dAABackward, 50)
NPU_RESIZE(_upsample_bicubic2d_aa, Bicubic2dAA, 50, Bicubic2dAAGrad, 50)

#define NPU_GRID_SAMPLER(axes)                                                                             \
  NPU_KERNEL(grid_sampler_##axes##d)(In input, In grid, int64_t interpolation, int64_t padding,            \
                                     bool corners) {                                                       \
    return sample_grid(acl::op::GridSampler##axes##D, axes, input, grid, interpolation, padding, corners); \
  }                                                                                                        \
  NPU_KERNEL(grid_sampler_##axes##d_backward)(In grad, In input, In grid, int64_t interpolation,           \
                                              int64_t padding, bool corners, std::array<bool, 2> wanted) { \
    return sample_grid_backward(acl::op::GridSampler##axes##DBackward, axes, grad, input, grid,            \
                                interpolation, padding, corners, wanted);                                  \
  }

NPU_GRID_SAMPLER(2)
NPU_GRID_SAMPLER(3)

NPU_KERNEL(affine_grid_generator)(In theta, IntArrayRef size, bool corners) {
  TORCH_CHECK(size.size() == 4 || size.size() == 5,
              "AffineGridGenerator needs 4d (spatial) or 5d (volumetric) inputs.");
  const int64_t axes = size.size() - 2;
  TORCH_CHECK(theta.sizes().equals({size[0], axes, axes + 1}), "Expected a batch of ", axes,
              "D affine matrices for size ", size, ". Got ", theta.sizes(), ".");
  // Torch puts a lone pixel at 0, where the formula with aligned corners has no answer.
  if (size[0] == 0 || std::ranges::min(size.slice(2)) <= corners || std::ranges::max(size) > 100'000 ||
      !supports(acl::op::AffineGrid, theta.scalar_type()))
    return at::native::affine_grid_generator(theta, size, corners);
  at::DimVector shape{size[0]};
  shape.append(size.begin() + 2, size.end());
  shape.push_back(axes);
  const Tensor out = empty(shape, theta.scalar_type());
  ACLNN(AffineGrid, theta, size, corners, out);
  return out;
}

NPU_KERNEL(channel_shuffle)(In self, int64_t groups) {
  TORCH_CHECK(self.dim() > 2, "channel_shuffle expects input with > 2 dims, but got input with sizes ",
              self.sizes());
  TORCH_CHECK(groups > 0,
              "Number of groups to divide channels in must be positive. Value of groups:", groups);
  TORCH_CHECK(self.size(1) % groups == 0, "Number of channels must be divisible by groups. Got ",
              self.size(1), " channels and ", groups, " groups.");
  decompose_unless(self.dim() <= 7, "aclnnChannelShuffle takes at most 7 dimensions");
  const Tensor out = empty(self.sizes(), self.scalar_type(), self.suggest_memory_format());
  if (out.numel() > 0) ACLNN(ChannelShuffle, self, groups, out);
  return out;
}

}  // namespace npu
