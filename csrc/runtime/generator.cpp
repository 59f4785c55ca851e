#include "runtime/generator.h"

#include <cstring>

#include "acl/soc.h"
#include "runtime/graph.h"
#include "runtime/graph_links.h"
#include "runtime/recording.h"

namespace npu {
namespace {

class Generator final : public c10::GeneratorImpl {
 public:
  explicit Generator(DeviceIndex device, uint64_t seed = c10::default_rng_seed_val)
      : GeneratorImpl({kNPU, device}, c10::DispatchKeySet(c10::DispatchKey::PrivateUse1)),
        state_(new Philox{seed, 0}) {}
  static c10::DeviceType device_type() { return kNPU; }

  void set_current_seed(uint64_t seed) override {
    if (!offset_in_capture(*this)) {
      *state_ = {seed, 0};
    } else if (seed != state_->seed) {
      refuse_in_capture("Changing a generator's seed");
    }
  }

  uint64_t current_seed() const override { return state_->seed; }

  uint64_t get_offset() const override {
    const uint64_t* captured = offset_in_capture(*this);
    return captured ? *captured : state_->offset;
  }

  void set_offset(uint64_t offset) override {
    TORCH_CHECK(offset % 4 == 0, "offset must be a multiple of 4");
    uint64_t* captured = offset_in_capture(*this);
    (captured ? *captured : state_->offset) = offset;
  }

  uint64_t seed() override {
    set_current_seed(c10::detail::getNonDeterministicRandom(true));
    return state_->seed;
  }

  // Sixteen bytes, the seed and then the offset: existing checkpoints hold this, and DTensor slices it.
  c10::intrusive_ptr<c10::TensorImpl> get_state() const override {
    const at::Tensor bytes = at::detail::empty_cpu({sizeof(Philox)}, at::kByte);
    const Philox state{state_->seed, get_offset()};
    std::memcpy(bytes.data_ptr(), &state, sizeof state);
    return bytes.getIntrusivePtr();
  }

  void set_state(const c10::TensorImpl& bytes) override {
    at::detail::check_rng_state(bytes);
    TORCH_CHECK(bytes.numel() == sizeof(Philox) || bytes.numel() == sizeof(uint64_t),
                "an NPU generator's state has 16 bytes, or 8 for a seed alone, not ", bytes.numel());
    Philox state{};
    std::memcpy(&state, bytes.data(), bytes.numel());
    TORCH_CHECK(state.offset % 4 == 0, "offset must be a multiple of 4");
    set_current_seed(state.seed);
    set_offset(state.offset);
  }

  c10::intrusive_ptr<c10::GeneratorImpl> graphsafe_get_state() const override {
    auto twin = c10::make_intrusive<Generator>(device().index());
    twin->state_ = state_;
    return twin;
  }

  void graphsafe_set_state(const c10::intrusive_ptr<c10::GeneratorImpl>& other) override {
    state_ = at::check_generator<Generator>(at::Generator(other))->state_;
  }

  bool shares_state(const Generator& other) const { return state_ == other.state_; }

  Philox advance(uint64_t step) {
    return {state_->seed, std::exchange(state_->offset, state_->offset + step)};
  }

 private:
  Generator* clone_impl() const override {
    auto* copy = new Generator(device().index());
    *copy->state_ = *state_;
    return copy;
  }

  std::shared_ptr<Philox> state_;
};

struct DefaultGenerators {
  std::mutex mutex;
  std::array<at::Generator, kMaxDevices> by_device;
  std::optional<uint64_t> seed;  // for those that do not exist yet
};
DefaultGenerators& defaults = *new DefaultGenerators;

}  // namespace

at::Generator new_generator(DeviceIndex device) { return at::make_generator<Generator>(device); }

const at::Generator& default_generator(DeviceIndex device) {
  TORCH_CHECK(device >= 0 && device < kMaxDevices, "there is no npu:", int{device});
  const std::lock_guard lock(defaults.mutex);
  at::Generator& generator = defaults.by_device[device];
  if (!generator.defined()) {
    generator = at::make_generator<Generator>(
        device, defaults.seed ? *defaults.seed : c10::detail::getNonDeterministicRandom(true));
  }
  return generator;
}

void seed_default_generators(uint64_t seed) {
  const std::lock_guard lock(defaults.mutex);
  for (at::Generator& generator : defaults.by_device) {
    if (!generator.defined()) continue;
    const std::lock_guard generator_lock(generator.mutex());
    generator.set_current_seed(seed);
  }
  defaults.seed = seed;
}

// Before the 950 family, CANN makes a separate stream of numbers from each offset, and the step is the
// vendor's 12. On the 950 some kernels count on from the offset, by 4 for each round in which their 159,744
// threads make two or four numbers each, and the next operator must start beyond that.
uint64_t offset_step(int64_t count) {
  constexpr int64_t kLeastPerRound = 2 * 159744;
  return 12 + (count >= kLeastPerRound && acl::soc_family() == acl::k950 ? 4 * (count / kLeastPerRound) : 0);
}

at::Generator generator_or_default(const std::optional<at::Generator>& generator) {
  if (!generator || !generator->defined()) return default_generator(current_device());
  at::check_generator<Generator>(generator);
  return *generator;
}

bool share_state(const at::Generator& first, const at::Generator& second) {
  return first.get<Generator>()->shares_state(*second.get<Generator>());
}

Philox skip_philox(const at::Generator& generator, uint64_t step) {
  auto* chosen = generator.get<Generator>();
  const std::lock_guard lock(chosen->mutex_);
  return chosen->advance(step);
}

Philox next_philox(const std::optional<at::Generator>& generator, int64_t count) {
  if (current_stream().capture != 0)
    refuse_in_capture("A random operator whose seed CANN takes from the host");
  spoil_recording("draws random numbers");
  return skip_philox(generator_or_default(generator), offset_step(count));
}

}  // namespace npu
