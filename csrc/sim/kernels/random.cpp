// Random numbers. A seed and an offset fix the result, as in CANN; the numbers are not a card's.
#include <ATen/CPUGeneratorImpl.h>
#include <ATen/core/PhiloxRNGEngine.h>

#include "sim/kernels/dropout.h"
#include "sim/kernels/uses.h"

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
  use_as(Use::kWrite, out);
  require(offset % 4 == 0 || config().soc.family != k950, "offset must be a multiple of 4");
  return [=] { out.write_contiguous(dtype, [&](Tensor& y) { draw(y, generator_for(seed, offset)); }); };
}

// `plan` makes the kernel for a seed and an offset.
template <class Plan>
Kernel seeded_later(In seed, In base, uint64_t offset, Plan plan) {
  require(seed.numel() == 1 && base.numel() == 1, "seedTensor and offsetTensor must have one element each");
  plan(0, offset);  // for its checks
  return [=] { plan((*seed).item<int64_t>(), (*base).item<int64_t>() + offset).run(); };
}

void require_dropout(int64_t count, double probability, const In& mask) {
  require(probability >= 0 && probability <= 1, "the probability must be in [0, 1]");
  const int64_t bytes = (count + 127) / 128 * 16;
  require(mask.numel() == bytes, mask.name(), " has ", mask.numel(), " bytes, not ", bytes);
}

Tensor bit_values() { return at::tensor({1, 2, 4, 8, 16, 32, 64, 128}, at::kByte); }

Tensor pack(const Tensor& kept) { return (kept.view({-1, 8}) * bit_values()).sum(1, false, at::kByte); }

Tensor masked(const In& self, const Tensor& kept, double scale) {
  return at::where(kept.view(self.shape()), *self * scale, 0);
}

}  // namespace

Tensor sim::draw_kept(int64_t count, double drop_probability, uint64_t seed, uint64_t offset) {
  return at::empty(count, at::kBool).bernoulli_(1 - drop_probability, generator_for(seed, offset));
}

Tensor sim::unpack_kept(const Tensor& mask, int64_t count) {
  return mask.reshape({-1, 1}).bitwise_and(bit_values()).to(at::kBool).view(-1).narrow(0, 0, count);
}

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

SIM_KERNEL(DropoutGenMask, IntArray shape, double probability, int64_t seed, int64_t offset, Out out) {
  require_dropout(c10::multiply_integers(shape), probability, out);
  return [=] { out.store(pack(draw_kept(out.numel() * 8, probability, seed, offset))); };
}

// `dtype` has no effect: the probability is used unrounded.
SIM_KERNEL(DropoutGenMaskV2, IntArray shape, double probability, int64_t seed, int64_t offset,
           ScalarType dtype, Out out) {
  require(dtype == at::kFloat || dtype == at::kHalf || dtype == at::kBFloat16, "probDataType cannot be ",
          dtype);
  return plan_DropoutGenMask(std::move(shape), probability, seed, offset, out);
}

SIM_KERNEL(DropoutDoMask, In self, In mask, double probability, Out out) {
  require_dropout(self.numel(), probability, mask);
  require_shape(out, self.shape());
  return [=] {
    if (probability == 0) return out.store(*self);
    if (probability == 1) return void((*out).zero_());
    out.store(masked(self, unpack_kept(*mask, self.numel()), 1 / (1 - probability)));
  };
}

SIM_KERNEL(DropoutV3, In self, OptionalIn noise_shape, double probability, int64_t seed, int64_t offset,
           Out out, Out mask) {
  require(!noise_shape, "optionalNoiseShape is reserved and must be null");
  require(offset % 4 == 0, "offset must be a multiple of 4");
  return [=, apply = plan_DropoutDoMask(self, mask, probability, out).run] {
    if (probability > 0 && probability < 1)
      mask.store(pack(draw_kept(mask.numel() * 8, probability, seed, offset)));
    apply();
  };
}

SIM_KERNEL(DropoutV3Grad, In grad, In mask, double scale, Out out) {
  require_dropout(grad.numel(), 0, mask);
  require_shape(out, grad.shape());
  return [=] { out.store(masked(grad, unpack_kept(*mask, grad.numel()), scale)); };
}

SIM_KERNEL(InplaceBernoulliTensor, Out self, In probability, int64_t seed, int64_t offset) {
  require_expandable(probability, self.shape());
  return sample(self, seed, offset, self.dtype(),
                [=](Tensor& y, at::Generator g) { y.bernoulli_(*probability, g); });
}

// For captured graphs: the seed and a base for the offset are read from the device when the kernel runs.
SIM_KERNEL(InplaceNormalTensor, Out self, float mean, float deviation, In seed, In base, int64_t offset) {
  return seeded_later(seed, base, offset, [=](uint64_t s, uint64_t o) {
    return plan_InplaceNormal(self, mean, deviation, s, o);
  });
}

SIM_KERNEL(InplaceUniformTensor, Out self, double from, double to, In seed, In base, uint64_t offset) {
  return seeded_later(seed, base, offset,
                      [=](uint64_t s, uint64_t o) { return plan_InplaceUniform(self, from, to, s, o); });
}

SIM_KERNEL(InplaceRandomTensor, Out self, int64_t from, int64_t to, In seed, In base, int64_t offset) {
  return seeded_later(seed, base, offset,
                      [=](uint64_t s, uint64_t o) { return plan_InplaceRandom(self, from, to, s, o); });
}

SIM_KERNEL(MultinomialTensor, In self, int64_t samples, bool replacement, In seed, In base, int64_t offset,
           Out out) {
  return seeded_later(seed, base, offset, [=](uint64_t s, uint64_t o) {
    return plan_Multinomial(self, samples, replacement, s, o, out);
  });
}

SIM_KERNEL(DropoutGenMaskV2Tensor, IntArray shape, double probability, In seed, In base, int64_t offset,
           ScalarType dtype, Out out) {
  return seeded_later(seed, base, offset, [=, shape = std::move(shape)](uint64_t s, uint64_t o) {
    return plan_DropoutGenMaskV2(shape, probability, s, o, dtype, out);
  });
}
