// The gated activations. They compute in float32 and round once.
#include "sim/kernels/kernel.h"

using namespace sim;

namespace {

void require_halves(const In& whole, int64_t dim, std::initializer_list<In> halves) {
  require(whole.rank() > 0, whole.name(), " must have a dimension");
  Shape shape = whole.dims();
  int64_t& size = shape[wrap_dim(dim, whole)];
  require(size % 2 == 0, whole.name(), " must have an even size along dim");
  size /= 2;
  for (const In& half : halves) {
    require_shape(half, shape);
    require_dtype(half, whole.dtype());
  }
}

// The half that is activated, and the other.
std::pair<Tensor, Tensor> gate_and_value(const In& x, int64_t dim, bool gate_first) {
  const std::vector<Tensor> halves = x.as(at::kFloat).tensor_split(2, dim);
  return {halves[!gate_first], halves[gate_first]};
}

const char* geglu_form(int64_t approximate) {
  require(approximate == 0 || approximate == 1, "approximate must be 0 or 1");
  return approximate ? "tanh" : "none";
}

}  // namespace

SIM_KERNEL(SwiGlu, In x, int64_t dim, Out out) {
  require_halves(x, dim, {out});
  return [=] {
    const auto [gate, value] = gate_and_value(x, dim, true);
    out.store(at::silu(gate).mul_(value));
  };
}

SIM_KERNEL(SwiGluGrad, In grad, In x, int64_t dim, Out out) {
  require_halves(x, dim, {grad});
  require_like(out, x);
  return [=] {
    const auto [gate, value] = gate_and_value(x, dim, true);
    out.store(at::cat({at::silu_backward(value * *grad, gate), at::silu(gate).mul_(*grad)}, dim));
  };
}

SIM_KERNEL(GeGluV3, In self, int64_t dim, int64_t approximate, bool left, Out out, Out gelu) {
  require_halves(self, dim, {out, gelu});
  return [=, form = geglu_form(approximate)] {
    const auto [gate, value] = gate_and_value(self, dim, left);
    const Tensor activated = at::gelu(gate, form);
    gelu.store(activated);
    out.store(activated * value);
  };
}

SIM_KERNEL(GeGluV3Backward, In grad, In self, In gelu, int64_t dim, int64_t approximate, bool left, Out out) {
  require_halves(self, dim, {grad, gelu});
  require_like(out, self);
  return [=, form = geglu_form(approximate)] {
    const auto [gate, value] = gate_and_value(self, dim, left);
    const Tensor dgate = at::gelu_backward(value * *grad, gate, form), dvalue = grad.as(at::kFloat) * *gelu;
    out.store(left ? at::cat({dgate, dvalue}, dim) : at::cat({dvalue, dgate}, dim));
  };
}
