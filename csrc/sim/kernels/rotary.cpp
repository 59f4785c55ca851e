// Rotary position embeddings.
#include "sim/kernels/kernel.h"

using namespace sim;

namespace {

// Turns each pair (a, b) of features into (-b, a). Mode 0 pairs the two halves, mode 1 neighbours.
Tensor quarter_turn(const Tensor& x, int64_t mode) {
  const int64_t half = x.size(3) / 2, dim = 3 + mode;
  const Tensor pairs = mode == 0 ? x.unflatten(3, {2, half}) : x.unflatten(3, {half, 2});
  return at::stack({-pairs.select(dim, 1), pairs.select(dim, 0)}, dim).flatten(3);
}

void require_rotary(const In& x, const In& cos, const In& sin, int64_t mode, const In& out) {
  require(mode == 0 || mode == 1, "the software device has mode 0 and 1, not ", mode);
  require(x.size(3) % 2 == 0 && x.size(3) <= (config().soc.family == k950 ? 1024 : 895),
          "the last dimension is odd or too long");
  require(cos.size(3) == x.size(3), "cos must have the last dimension of ", x.name());
  require_expandable(cos, x.shape());
  require_dtype(cos, x.dtype());
  require_like(sin, cos);
  require_like(out, x);
}

}  // namespace

SIM_KERNEL(RotaryPositionEmbedding, In x, In cos, In sin, int64_t mode, Out out) {
  require_rotary(x, cos, sin, mode, out);
  return [=] {
    const Tensor wide = x.as(at::kFloat);
    out.store(wide * *cos + quarter_turn(wide, mode) * *sin);
  };
}

SIM_KERNEL(RotaryPositionEmbeddingGrad, In dy, In cos, In sin, OptionalIn x, int64_t mode, Out dx,
           OptionalOut dcos, OptionalOut dsin) {
  require_rotary(dy, cos, sin, mode, dx);
  const bool learns_angles = x && x.numel() > 0;
  if (learns_angles) {
    require_like(x, dy);
    for (const In& gradient : {dcos, dsin}) require_like(gradient, cos);
  }
  return [=] {
    const Tensor grad = dy.as(at::kFloat);
    dx.store(grad * *cos - quarter_turn(grad * *sin, mode));
    if (!learns_angles) return;
    dcos.store((grad * *x).sum_to_size(cos.shape()));
    dsin.store((grad * quarter_turn(*x, mode)).sum_to_size(cos.shape()));
  };
}
