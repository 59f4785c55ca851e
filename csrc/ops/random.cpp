// Random numbers.
#include <ATen/native/Resize.h>

#include <numbers>

#include "ops/kernel.h"
#include "runtime/generator.h"
#include "runtime/graph.h"

namespace npu {
namespace {

using OptionalGenerator = std::optional<at::Generator>;

bool is_in_graph() { return current_stream().capture != 0; }

// Each operator that fills a tensor, and its twin that reads the seed from the device.
constexpr auto kUniform = std::tie(acl::op::InplaceUniform, acl::op::InplaceUniformTensor);
constexpr auto kNormal = std::tie(acl::op::InplaceNormal, acl::op::InplaceNormalTensor);
constexpr auto kIntegers = std::tie(acl::op::InplaceRandom, acl::op::InplaceRandomTensor);
constexpr auto kBernoulli = std::tie(acl::op::InplaceBernoulli);

// The operators take the seed and the offset after their settings.
template <class... Operators, class... Settings>
void draw(const std::tuple<Operators...>& ops, Out self, const OptionalGenerator& generator,
          const Settings&... settings) {
  if (self.numel() == 0) return;
  at::assert_no_internal_overlap(self);
  if (self.dim() > static_cast<int64_t>(acl::kMaxRank)) {
    const Tensor flat = empty(self.numel(), self.scalar_type());
    draw(ops, flat, generator, settings...);
    return assign(self, flat.view(self.sizes()));
  }
  if constexpr (sizeof...(Operators) == 2) {
    if (is_in_graph()) {
      const DevicePhilox philox = next_device_philox(generator, self.numel());
      return launch(std::get<1>(ops), self, settings..., philox.seed, philox.base, philox.offset);
    }
  }
  const Philox philox = next_philox(generator, self.numel());
  launch(std::get<0>(ops), self, settings..., philox.seed, philox.offset);
}

Tensor unit_uniform(In like, const OptionalGenerator& generator) {
  const Tensor numbers = empty(like.sizes(), c10::promoteTypes(like.scalar_type(), at::kFloat));
  draw(kUniform, numbers, generator, 0.0, 1.0);
  return numbers;
}

// Never exactly zero, since samplers divide by it.
Tensor unit_exponential(In like, double rate, const OptionalGenerator& generator) {
  return unit_uniform(like, generator).clamp_min_(0x1p-24).neg_().log1p_().div_(-rate);
}

void check_continuous(In self, const char* distribution) {
  TORCH_CHECK(
      self.is_floating_point(), distribution,
      " distribution is a continuous probability distribution. dtype must be a floating point but you "
      "specified ",
      self.scalar_type());
}

// Waits for the device, as with CUDA.
void check_deviations(In deviation) {
  TORCH_CHECK(!deviation.is_complex(), "normal expects standard deviation to be non-complex");
  TORCH_CHECK(deviation.numel() == 0 || deviation.ge(0).all().item<bool>(),
              "normal expects all elements of std >= 0.0");
}

// The least integer that `dtype` holds exactly, and one past the greatest, as far as int64 reaches.
std::pair<int64_t, int64_t> integer_range(ScalarType dtype) {
  const auto exact = [](int digits) {
    return std::pair(-(int64_t{1} << digits), (int64_t{1} << digits) + 1);
  };
  switch (dtype) {
    case at::kBool:
      return {0, 2};
    case at::kByte:
      return {0, 256};
    case at::kChar:
      return {INT8_MIN, INT8_MAX + 1};
    case at::kShort:
      return {INT16_MIN, INT16_MAX + 1};
    case at::kInt:
      return {INT32_MIN, int64_t{INT32_MAX} + 1};
    case at::kLong:
      return {INT64_MIN, INT64_MAX};
    case at::kHalf:
      return exact(11);
    case at::kBFloat16:
      return exact(8);
    case at::kFloat:
      return exact(24);
    case at::kDouble:
      return exact(53);
    default:
      acl::op::InplaceRandom.refuse();
  }
}

}  // namespace

NPU_KERNEL(normal_)(Tensor& self, double mean, double deviation, OptionalGenerator generator) {
  TORCH_CHECK(deviation >= 0, "normal expects std >= 0.0, but found std ", deviation);
  TORCH_CHECK_NOT_IMPLEMENTED(!at::isIntegralType(self.scalar_type(), true),
                              "normal_ is not implemented for ", self.scalar_type());
  if (self.is_complex()) {
    at::view_as_real(self).normal_(mean, deviation / std::sqrt(2.0), generator);
  } else if (self.scalar_type() == at::kDouble) {
    // CANN takes both parameters in single precision.
    draw(kNormal, self, generator, 0, 1);
    self.mul_(deviation).add_(mean);
  } else {
    draw(kNormal, self, generator, mean, deviation);
  }
  return self;
}

// CANN's pages have the operators that take tensors only for the 950 family.
NPU_KERNEL(normal_Tensor_float)(In mean, double deviation, OptionalGenerator generator) {
  return empty(mean.sizes(), mean.scalar_type()).normal_(0, deviation, generator).add_(mean);
}

NPU_KERNEL(normal_float_Tensor)(double mean, In deviation, OptionalGenerator generator) {
  check_deviations(deviation);
  return empty(deviation.sizes(), deviation.scalar_type())
      .normal_(0, 1, generator)
      .mul_(deviation)
      .add_(mean);
}

NPU_KERNEL(normal_Tensor_Tensor)(In mean, In deviation, OptionalGenerator generator) {
  check_deviations(deviation);
  const Tensor noise = empty(at::infer_size(mean.sizes(), deviation.sizes()), mean.scalar_type());
  return noise.normal_(0, 1, generator).mul_(deviation).add_(mean);
}

NPU_KERNEL(uniform_)(Tensor& self, double from, double to, OptionalGenerator generator) {
  TORCH_CHECK(from <= to, "uniform_ expects to return a [from, to) range, but found from=", from,
              " > to=", to);
  draw(kUniform, self.is_complex() ? at::view_as_real(self) : self, generator, from, to);
  return self;
}

NPU_KERNEL(random__from)(Tensor& self, int64_t from, std::optional<int64_t> to, OptionalGenerator generator) {
  const auto [least, end] = integer_range(self.scalar_type());
  const int64_t stop = to.value_or(end);
  TORCH_CHECK(from < stop, "random_ expects 'from' to be less than 'to', but got from=", from,
              " >= to=", stop);
  TORCH_CHECK(self.is_floating_point() || (from >= least && stop <= end), from < least ? "from" : "to - 1",
              " is out of bounds for ", self.dtype());
  draw(kIntegers, self, generator, from, stop);
  return self;
}

NPU_PLAIN(random__to)(Tensor& self, int64_t to, OptionalGenerator generator) {
  return self.random_(0, to, generator);
}

NPU_PLAIN(random_)(Tensor& self, OptionalGenerator generator) {
  return self.random_(0, std::nullopt, generator);
}

NPU_KERNEL(bernoulli__float)(Tensor& self, double p, OptionalGenerator generator) {
  TORCH_CHECK(0 <= p && p <= 1, "bernoulli_ expects p to be in [0, 1], but got p=", p);
  if (is_in_graph()) return self.copy_(unit_uniform(self, generator).lt(p));
  draw(kBernoulli, self, generator, p);
  return self;
}

NPU_MIXED_KERNEL(bernoulli__Tensor)(Tensor& self, In p, OptionalGenerator generator) {
  TORCH_CHECK(p.is_floating_point(), "expected probabilities tensor to have floating type, got ",
              p.scalar_type());
  const Tensor odds = p.to({kNPU, current_device()}).expand(self.sizes());
  return self.copy_(unit_uniform(odds, generator).lt(odds));
}

NPU_PLAIN(bernoulli_out)(In p, OptionalGenerator generator, Tensor& out) {
  out.resize_(p.sizes());
  return out.bernoulli_(p, generator);
}

NPU_KERNEL(exponential_)(Tensor& self, double rate, OptionalGenerator generator) {
  TORCH_CHECK(rate > 0, "exponential_ expects lambda > 0.0, but found lambda=", rate);
  check_continuous(self, "Exponential");
  return self.copy_(unit_exponential(self, rate, generator));
}

NPU_KERNEL(geometric_)(Tensor& self, double p, OptionalGenerator generator) {
  TORCH_CHECK(0 < p && p < 1, "geometric_ expects p to be in (0, 1), but got p=", p);
  TORCH_CHECK_NOT_IMPLEMENTED(!self.is_complex() && self.scalar_type() != at::kBool,
                              "geometric_ is not implemented for ", self.scalar_type());
  return self.copy_(unit_exponential(self, -std::log1p(-p), generator).ceil_());
}

NPU_KERNEL(cauchy_)(Tensor& self, double median, double sigma, OptionalGenerator generator) {
  TORCH_CHECK(sigma > 0, "cauchy_ expects sigma > 0.0, but found sigma=", sigma);
  check_continuous(self, "Cauchy");
  const Tensor angle = unit_uniform(self, generator).sub_(0.5).mul_(std::numbers::pi);
  return self.copy_(angle.tan_().mul_(sigma).add_(median));
}

NPU_KERNEL(log_normal_)(Tensor& self, double mean, double deviation, OptionalGenerator generator) {
  TORCH_CHECK(deviation > 0, "log_normal_ expects std > 0.0, but found std=", deviation);
  check_continuous(self, "Log-normal");
  const Tensor exponent = empty(self.sizes(), c10::promoteTypes(self.scalar_type(), at::kFloat));
  return self.copy_(exponent.normal_(mean, deviation, generator).exp_());
}

NPU_KERNEL(randperm_generator_out)(int64_t n, OptionalGenerator generator, Tensor& out) {
  TORCH_CHECK(n >= 0, "n must be non-negative, got", n);
  TORCH_CHECK(n <= integer_range(out.scalar_type()).second, "n cannot be greater than ",
              integer_range(out.scalar_type()).second, " for ", out.scalar_type(), " type.");
  out.resize_({n});
  if (is_in_graph()) return out.copy_(empty({n}, at::kInt).random_(generator).argsort());
  const Philox philox = next_philox(generator, n);
  if (n > 0) ACLNN(Randperm, n, philox.seed, philox.offset, out);
  return out;
}

NPU_KERNEL(multinomial)(In self, int64_t samples, bool replacement, OptionalGenerator generator) {
  TORCH_CHECK(self.dim() == 1 || self.dim() == 2, "prob_dist must be 1 or 2 dim");
  TORCH_CHECK(self.is_floating_point(),
              "multinomial only supports floating-point dtypes for input, got: ", self.scalar_type());
  TORCH_CHECK(samples > 0, "cannot sample n_sample <= 0 samples");
  TORCH_CHECK(replacement || samples <= self.size(-1),
              "cannot sample n_sample > prob_dist.size(-1) samples without replacement");
  TORCH_CHECK(self.size(-1) <= 1 << 24, "number of categories cannot exceed 2^24");
  std::vector<int64_t> shape = self.sizes().vec();
  shape.back() = samples;
  const Tensor out = empty(shape, at::kLong);
  const int64_t count = std::max(self.numel(), out.numel());
  if (is_in_graph()) {
    const DevicePhilox state = next_device_philox(generator, count);
    if (out.numel() > 0)
      ACLNN(MultinomialTensor, self, samples, replacement, state.seed, state.base, state.offset, out);
    return out;
  }
  const Philox philox = next_philox(generator, count);
  if (out.numel() > 0) ACLNN(Multinomial, self, samples, replacement, philox.seed, philox.offset, out);
  return out;
}

NPU_PLAIN(multinomial_out)(In self, int64_t samples, bool replacement, OptionalGenerator generator,
                           Tensor& out) {
  TORCH_CHECK(out.scalar_type() == at::kLong,
              "multinomial expects Long tensor out, got: ", out.scalar_type());
  TORCH_CHECK(out.device() == self.device(), "multinomial arguments must have the same device");
  const Tensor drawn = self.multinomial(samples, replacement, generator);
  at::native::resize_output(out, drawn.sizes());
  return out.copy_(drawn);
}

// With a mask of bools, as ATen's operator promises, and not CANN's packed one.
NPU_KERNEL(native_dropout)(In self, double p, std::optional<bool> train) {
  if (!train.value_or(true)) return {self.clone(), full(self.sizes(), true, at::kBool)};
  const Tensor kept = empty_as(self, at::kBool).bernoulli_(1 - p);
  return {at::native_dropout_backward(self, kept, p == 1 ? 0 : 1 / (1 - p)), kept};
}

NPU_KERNEL(native_dropout_backward)(In grad, In kept, double scale) { return grad.mul(kept).mul(scale); }

}  // namespace npu
