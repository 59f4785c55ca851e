// Rotary position embeddings.
#include "sim/kernels/kernel.h"

using namespace sim;

namespace {

// Returns B * N, or 0 on the 950 family, which has no limits by layout.
int64_t require_rotation(const In& x, const In& cos, const In& sin, int64_t mode) {
  require(mode == 0 || mode == 1, "mode must be 0 or 1");
  require_dtype(cos, x.dtype());
  require_like(sin, cos);
  const int64_t width = x.size(3);
  const bool any_layout = config().soc.family == k950;
  require(width % 2 == 0 && width <= (any_layout ? 1024 : 895) && cos.size(3) == width,
          "the last axes differ, or are odd or too long");
  require_expandable(cos, x.shape());
  if (any_layout) return 0;
  for (const auto [b, n, s] : {std::array{0, 1, 2}, std::array{0, 2, 1}, std::array{1, 2, 0}}) {
    const std::pair table(cos.size(b), cos.size(n)), whole(x.size(b), x.size(n));
    const int64_t rows = whole.first * whole.second;
    const bool shared = table.first == 1 && table.second == 1;
    const bool per_batch = table.first == whole.first && table.second == 1;
    const bool fits =
        mode == 1 ? shared && rows < 1000
                  : (shared || per_batch || table == whole) && whole.first < 1000 && whole.second < 1000;
    if (fits && cos.size(s) == x.size(s)) return rows;
  }
  refuse(ACLNN_ERR_PARAM_INVALID, "no layout has ", x.name(), " ", x.shape(), " and cos ", cos.shape());
}

void require_worthwhile_rotation(const In& x, const In& cos) {
  if (x.size(0) == cos.size(0) || x.size(1) == cos.size(1) || cos.numel() == cos.size(3)) return;
  const int64_t rows = x.size(0) * x.size(1), positions = x.size(2), cores = config().soc.vector_cores;
  const bool aligned = x.size(3) / 2 * c10::elementSize(x.dtype()) % 32 == 0;
  require(aligned ? rows <= 8 * positions : x.size(3) >= 80 || 2 * rows <= (positions + cores - 1) / cores,
          "with the layout BNSD, B * N is too large for S, or D is not aligned");
}

// Each pair (a, b) becomes (-b, a).
Tensor quarter_turn(const Tensor& x, int64_t mode) {
  const int64_t axis = mode == 0 ? 3 : 4, half = x.size(3) / 2;
  const Tensor pairs = mode == 0 ? x.unflatten(3, {2, half}) : x.unflatten(3, {half, 2});
  return at::stack({-pairs.select(axis, 1), pairs.select(axis, 0)}, axis).flatten(3);
}

}  // namespace

SIM_KERNEL(RotaryPositionEmbedding, In x, In cos, In sin, int64_t mode, Out out) {
  require_like(out, x);
  if (x.numel() == 0) return [] {};
  require_rotation(x, cos, sin, mode);
  if (mode == 0 && config().soc.family != k950) require_worthwhile_rotation(x, cos);
  return [=] {
    const Tensor wide = x.as(at::kFloat);
    out.store(quarter_turn(wide, mode).mul_(*sin).add_(wide * *cos));
  };
}

SIM_KERNEL(RotaryPositionEmbeddingGrad, In grad, In cos, In sin, OptionalIn x, int64_t mode, Out dx, Out dcos,
           Out dsin) {
  const int64_t rows = require_rotation(grad, cos, sin, mode);
  require(!x || rows <= 1024, "B * N must be at most 1024 for the gradients of cos and sin");
  require_like(x, grad);
  require_like(dx, grad);
  require_like(dcos, cos);
  require_like(dsin, cos);
  return Kernel([=] {
           const Tensor dy = grad.as(at::kFloat);
           dx.store(dy * *cos - quarter_turn(dy * *sin, mode));
           if (!x) return;
           dcos.store((dy * *x).sum_to_size(cos.shape()));
           dsin.store((dy * quarter_turn(*x, mode)).sum_to_size(cos.shape()));
         })
      .with_workspace();
}
