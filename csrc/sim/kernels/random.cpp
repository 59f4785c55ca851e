// Random numbers. A seed and an offset fix the result, as in CANN; the numbers are not a card's.
#include <ATen/CPUGeneratorImpl.h>
#include <ATen/core/PhiloxRNGEngine.h>

#include "sim/kernels/kernel.h"

using namespace sim;

namespace {

// ATen's CPU kernels draw from a Mersenne twister. Philox fills its whole state, since seeding it in the
// usual way would keep only 32 bits of the seed and the offset.
at::Generator generator_for(uint64_t seed, uint64_t offset) {
  at::Philox4_32 philox(seed, offset);
  at::mt19937 engine;
  at::mt19937_data_pod state = engine.data();
  std::ranges::generate(state.state_, std::ref(philox));
  engine.set_data(state);
  at::Generator generator = at::make_generator<at::CPUGeneratorImpl>(seed);
  generator.get<at::CPUGeneratorImpl>()->set_engine(engine);
  return generator;
}

// Drawn in the order of the elements, whatever their layout.
template <class Draw>
Kernel sample(Out out, uint64_t seed, uint64_t offset, ScalarType dtype, Draw draw) {
  require(offset % 4 == 0 || config().soc.family != k950, "offset must be a multiple of 4");
  return [=] { out.write_contiguous(dtype, [&](Tensor& y) { draw(y, generator_for(seed, offset)); }); };
}

}  // namespace

SIM_KERNEL(InplaceNormal, Out self, float mean, float deviation, int64_t seed, int64_t offset) {
  return sample(self, seed, offset, self.dtype(),
                [=](Tensor& y, at::Generator g) { y.normal_(mean, deviation, g); });
}

SIM_KERNEL(InplaceUniform, Out self, double from, double to, uint64_t seed, uint64_t offset) {
  require(from <= to, "from is greater than to");
  return sample(self, seed, offset, floating(self.dtype()),
                [=](Tensor& y, at::Generator g) { y.uniform_(from, to, g); });
}

SIM_KERNEL(InplaceRandom, Out self, int64_t from, int64_t to, int64_t seed, int64_t offset) {
  require(from < to, "from is not less than to");
  const ScalarType dtype = at::isFloatingType(self.dtype()) ? self.dtype() : at::kLong;
  return sample(self, seed, offset, dtype, [=](Tensor& y, at::Generator g) { y.random_(from, to, g); });
}

SIM_KERNEL(InplaceBernoulli, Out self, Scalar probability, int64_t seed, int64_t offset) {
  const double p = probability.toDouble();
  require(p >= 0 && p <= 1, "prob must be in [0, 1]");
  return sample(self, seed, offset, self.dtype(), [=](Tensor& y, at::Generator g) { y.bernoulli_(p, g); });
}

SIM_KERNEL(Randperm, int64_t n, int64_t seed, int64_t offset, Out out) {
  require_shape(out, n);
  return sample(out, seed, offset, at::kLong, [=](Tensor& y, at::Generator g) { at::randperm_out(y, n, g); });
}

SIM_KERNEL(Multinomial, In self, int64_t samples, bool replacement, int64_t seed, int64_t offset, Out out) {
  require(self.rank() == 1 || self.rank() == 2, "self must have 1 or 2 dimensions");
  require(self.size(-1) <= 1 << 24, "there are more than 2^24 categories");
  require(samples > 0 && (replacement || samples <= self.size(-1)), "numsamples is out of range");
  Shape shape = self.dims();
  shape.back() = samples;
  require_shape(out, shape);
  return sample(out, seed, offset, at::kLong,
                [=](Tensor& y, at::Generator g) { at::multinomial_out(y, *self, samples, replacement, g); });
}
