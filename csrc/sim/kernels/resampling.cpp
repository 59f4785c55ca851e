// Resizing, sampling on a grid, and shuffling channels.
#include "sim/kernels/spatial.h"

using namespace sim;

namespace {

// What an operator's page or source says beyond dtypes and ranks.
struct ResizeRules {
  int64_t ratio = 0;        // how many times longer than the result's an axis of the operand may be; 0: any
  unsigned ratio_on = ~0u;  // the families with that limit
  bool is_short = false;    // no axis is longer than 2^20
  bool refuses_negative_scales = false;
  bool needs_matching_scales = false;
  bool drops_scales_on_training = false;  // Atlas training goes by the sizes alone
};

template <auto resize, ResizeRules rules, bool is_gradient, class... Settings>
struct Resizer {
  static Kernel plan(In operand, IntArray size, Settings... settings, Out out) {
    const In &input = is_gradient ? out : operand, &output = is_gradient ? operand : out;
    require_positive(size, input.rank() - 2, "outputSize");
    require_filled_planes(input, size.size());
    require_planes(output, input, size);
    for (int64_t dim = 0; dim < input.rank(); ++dim) {
      require(rules.ratio == 0 || !is_soc(rules.ratio_on) || operand.size(dim) <= rules.ratio * out.size(dim),
              operand.name(), " may shrink by a factor of at most ", rules.ratio);
      require(!rules.is_short || std::max(input.size(dim), output.size(dim)) <= 1 << 20,
              "an axis is longer than 2^20");
    }
    int64_t dim = 2;
    const auto check = [&]<class T>(const T& setting) {
      if constexpr (std::is_same_v<T, IntArray>) require_shape(input, setting);
      if constexpr (std::is_floating_point_v<T>)
        require_scale(setting, input.size(dim), output.size(dim)), ++dim;
    };
    (check(settings), ...);
    return
        [=] { out.store(resize(in_full_precision(operand), at::IntArrayRef(size), for_aten(settings)...)); };
  }

  static void require_scale(double scale, int64_t from, int64_t to) {
    require(scale >= 0 || !rules.refuses_negative_scales, "a scale is negative");
    const bool matches = static_cast<int64_t>(from * (scale - 1e-5)) <= to && to <= from * (scale + 1e-5);
    require(scale <= 0 || matches || !rules.needs_matching_scales, "a scale of ", scale, " does not turn ",
            from, " into ", to);
  }

  static at::IntArrayRef for_aten(const IntArray& sizes) { return sizes; }
  static bool for_aten(bool align_corners) { return align_corners; }
  static std::optional<double> for_aten(double scale) {
    const bool counts = scale > 0 && !(rules.drops_scales_on_training && is_soc(kAtlasTraining));
    return counts ? std::optional(scale) : std::nullopt;
  }
};

constexpr ResizeRules kPlainResize{}, kShortResize{.is_short = true};
constexpr ResizeRules kNearest{.drops_scales_on_training = true};
constexpr ResizeRules kExactGradient{.ratio = 50, .refuses_negative_scales = true};
constexpr ResizeRules kExactVolumeGradient{.ratio = 50, .is_short = true};
constexpr ResizeRules kLinear{.needs_matching_scales = true};
constexpr ResizeRules kLinearGradient{
    .ratio = 500, .ratio_on = kA2 | kA3, .is_short = true, .drops_scales_on_training = true};
constexpr ResizeRules kBilinear{.refuses_negative_scales = true, .drops_scales_on_training = true};
constexpr ResizeRules kBilinearGradient{.is_short = true, .drops_scales_on_training = true};
constexpr ResizeRules kTrilinear{.ratio = 50, .is_short = true};
constexpr ResizeRules kBicubic{.is_short = true, .needs_matching_scales = true};
constexpr ResizeRules kSmoothLinear{.ratio = 50, .ratio_on = kA2 | kA3, .refuses_negative_scales = true};
constexpr ResizeRules kSmoothCubic{.ratio = 50, .ratio_on = kA2 | kA3, .is_short = true};

void require_sampled(const In& sampled, const In& input, const In& grid, int64_t interpolation,
                     int64_t padding) {
  const int64_t axes = input.rank() - 2;
  require(interpolation >= 0 && interpolation <= (axes == 2 ? 2 : 1) && padding >= 0 && padding <= 2,
          "interpolationMode or paddingMode is out of range");
  require(grid.size(0) == input.size(0) && grid.size(-1) == axes, "grid has shape ", grid.shape(), " beside ",
          input.shape());
  require_dtype(grid, input.dtype());
  const int64_t plane = c10::multiply_integers(plane_of(input, axes));
  require(plane > 0 && plane < INT32_MAX, "a plane of input is empty or too large");
  require_planes(sampled, input, grid.shape().slice(1, axes));
}

Kernel grid_sampling(In input, In grid, int64_t interpolation, int64_t padding, bool corners, Out out) {
  require_sampled(out, input, grid, interpolation, padding);
  require(interpolation != 2 || (!is_soc(kAtlasTraining) && input.dtype() != at::kDouble),
          "bicubic sampling is not for this chip or this dtype");
  return [=] {
    out.store(
        at::grid_sampler(in_full_precision(input), in_full_precision(grid), interpolation, padding, corners));
  };
}

Kernel grid_sampling_backward(In grad, In input, In grid, int64_t interpolation, int64_t padding,
                              bool corners, BoolArray wanted, Out of_input, Out of_grid) {
  require_sampled(grad, input, grid, interpolation, padding);
  require(wanted.size() == 2, "outputMask must have 2 elements");
  require_like(of_input, input);
  require_like(of_grid, grid);
  return [=] {
    const auto gradients = (input.rank() == 4 ? at::grid_sampler_2d_backward : at::grid_sampler_3d_backward)(
        in_full_precision(grad), in_full_precision(input), in_full_precision(grid), interpolation, padding,
        corners, {wanted[0], wanted[1]});
    if (wanted[0]) of_input.store(std::get<0>(gradients));
    if (wanted[1]) of_grid.store(std::get<1>(gradients));
  };
}

}  // namespace

// The types are those of the parameters between outputSize and the result.
#define SIM_RESIZER(Name, function, rules, is_gradient, ...)                                                 \
  static constexpr auto resize_##Name = [](const auto&... arguments) { return at::function(arguments...); }; \
  static constexpr auto plan_##Name = Resizer<resize_##Name, rules, is_gradient, __VA_ARGS__>::plan;         \
  SIM_PHASES(Name, In, IntArray, __VA_ARGS__, Out)
#define SIM_RESIZE(Name, function, rules, ...) SIM_RESIZER(Name, function, rules, false, __VA_ARGS__)
#define SIM_RESIZE_BACKWARD(Name, function, rules, ...) \
  SIM_RESIZER(Name, function##_backward, rules, true, IntArray, __VA_ARGS__)

SIM_RESIZE(UpsampleNearest1dV2, upsample_nearest1d, kNearest, float)
SIM_RESIZE(UpsampleNearest2dV2, upsample_nearest2d, kNearest, float, float)
SIM_RESIZE(UpsampleNearest3d, upsample_nearest3d, kPlainResize, double, double, double)
SIM_RESIZE(UpsampleNearestExact1d, _upsample_nearest_exact1d, kPlainResize, double)
SIM_RESIZE(UpsampleNearestExact2d, _upsample_nearest_exact2d, kPlainResize, double, double)
SIM_RESIZE(UpsampleNearestExact3d, _upsample_nearest_exact3d, kPlainResize, double, double, double)
SIM_RESIZE(UpsampleLinear1d, upsample_linear1d, kLinear, bool, double)
SIM_RESIZE(UpsampleBilinear2d, upsample_bilinear2d, kBilinear, bool, double, double)
SIM_RESIZE(UpsampleTrilinear3d, upsample_trilinear3d, kTrilinear, bool, double, double, double)
SIM_RESIZE(UpsampleBicubic2d, upsample_bicubic2d, kBicubic, bool, double, double)
SIM_RESIZE(UpsampleBilinear2dAA, _upsample_bilinear2d_aa, kSmoothLinear, bool, double, double)
SIM_RESIZE(UpsampleBicubic2dAA, _upsample_bicubic2d_aa, kSmoothCubic, bool, double, double)

SIM_RESIZE_BACKWARD(UpsampleNearest1dBackward, upsample_nearest1d, kNearest, double)
SIM_RESIZE_BACKWARD(UpsampleNearest2dBackward, upsample_nearest2d, kNearest, double, double)
SIM_RESIZE_BACKWARD(UpsampleNearest3dBackward, upsample_nearest3d, kShortResize, double, double, double)
SIM_RESIZE_BACKWARD(UpsampleNearestExact1dBackward, _upsample_nearest_exact1d, kExactGradient, double)
SIM_RESIZE_BACKWARD(UpsampleNearestExact2dBackward, _upsample_nearest_exact2d, kExactGradient, double, double)
SIM_RESIZE_BACKWARD(UpsampleNearestExact3dBackward, _upsample_nearest_exact3d, kExactVolumeGradient, double,
                    double, double)
SIM_RESIZE_BACKWARD(UpsampleLinear1dBackward, upsample_linear1d, kLinearGradient, bool, double)
SIM_RESIZE_BACKWARD(UpsampleBilinear2dBackwardV2, upsample_bilinear2d, kBilinearGradient, bool, double,
                    double)
SIM_RESIZE_BACKWARD(UpsampleTrilinear3dBackward, upsample_trilinear3d, kShortResize, bool, double, double,
                    double)
SIM_RESIZE_BACKWARD(UpsampleBicubic2dBackward, upsample_bicubic2d, kPlainResize, bool, double, double)
SIM_RESIZE_BACKWARD(UpsampleBilinear2dAABackward, _upsample_bilinear2d_aa, kSmoothLinear, bool, double,
                    double)
SIM_RESIZE_BACKWARD(UpsampleBicubic2dAAGrad, _upsample_bicubic2d_aa, kSmoothCubic, bool, double, double)

SIM_SERVED_BY(GridSampler2D, grid_sampling, In, In, int64_t, int64_t, bool, Out)
SIM_SERVED_BY(GridSampler3D, grid_sampling, In, In, int64_t, int64_t, bool, Out)
SIM_SERVED_BY(GridSampler2DBackward, grid_sampling_backward, In, In, In, int64_t, int64_t, bool, BoolArray,
              Out, Out)
SIM_SERVED_BY(GridSampler3DBackward, grid_sampling_backward, In, In, In, int64_t, int64_t, bool, BoolArray,
              Out, Out)

SIM_KERNEL(AffineGrid, In theta, IntArray size, bool corners, Out out) {
  require(size.size() == 4 || size.size() == 5, "size must have 4 or 5 elements");
  const int64_t axes = size.size() - 2;
  Shape shape = size;
  shape.erase(shape.begin() + 1);
  require(std::ranges::min(shape) > 0 && std::ranges::max(shape) <= 100'000, "size is out of range");
  shape.push_back(axes);
  require_shape(theta, {size[0], axes, axes + 1});
  require_shape(out, shape);
  return [=] { out.store(at::affine_grid_generator(in_full_precision(theta), size, corners)); };
}

SIM_KERNEL(ChannelShuffle, In self, int64_t groups, Out out) {
  require(groups > 0 && self.size(1) % groups == 0, "groups must divide the number of channels");
  require_like(out, self);
  return
      [=] { out.store((*self).unflatten(1, {groups, self.size(1) / groups}).transpose(1, 2).flatten(1, 2)); };
}
