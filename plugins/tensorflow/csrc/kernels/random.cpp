// Uniform numbers, which dropout is made of, with the very bits that the CPU gives for a seed.
#include <random>

#include "array/philox.h"
#include "registry.h"

namespace plugin {
namespace {

constexpr uint64_t kBlocksReservedPerNumber = 256;

void require_philox(int64_t algorithm) {
  constexpr int64_t kPhilox = 1, kAutomatic = 3;
  require(algorithm == kPhilox || algorithm == kAutomatic, "Unsupported algorithm id: ", algorithm);
}

// TensorFlow takes a word for each number, and its lowest bits for the mantissa.
Array uniform(const Philox& generator, const Dims& shape, Dtype dtype) {
  const int bits = dtype == ACL_FLOAT ? 23 : dtype == ACL_FLOAT16 ? 10 : 7;
  const Array mantissas =
      apply(op::BitwiseAndTensor, generator.words(count_of(shape)), full({}, ACL_INT32, (1 << bits) - 1));
  return reshape(cast(mantissas, ACL_FLOAT) * (1. / (1 << bits)), shape);
}

unsigned __int128 counter_of(uint64_t bottom, uint64_t top) {
  return static_cast<unsigned __int128>(top) << 64 | bottom;
}

Array stateless_uniform(Call& c) {
  require_philox(c.number(3));
  const Dims counter = c.list(2);
  require(counter.size() >= 2, "the counter must have at least 2 elements");
  return uniform({static_cast<uint64_t>(c.number(1)), counter_of(counter[0], counter[1])}, c.list(0),
                 c.output_dtype());
}

Array stateful_uniform(Call& c) {
  const Dims shape = c.list(0);
  uint64_t key = c.attribute("seed").integer, stream = c.attribute("seed2").integer;
  if (key == 0 && stream == 0) {
    thread_local std::mt19937_64 unseeded(std::random_device{}());
    key = unseeded(), stream = unseeded();
  }
  const uint64_t used = c.instance.random_blocks_used.fetch_add(count_of(shape) * kBlocksReservedPerNumber);
  return uniform({key, counter_of(used, stream)}, shape, c.output_dtype());
}

// The state of a tf.random.Generator is a variable: its counter and then its key. Gives what that was.
Array advance_generator(Call& c) {
  require_philox(c.number(1));
  const Array variable = c.variables(1, ACL_INT64)[0];
  require(variable.rank() == 1 && variable.size(0) >= 3, "a generator's state cannot have shape ",
          variable.shape);
  Dims state(3);
  current_device().download(state.data(), variable.data(), 3 * sizeof(int64_t));
  const auto counter = counter_of(state[0], state[1]) + c.number(2) * kBlocksReservedPerNumber;
  current_device().upload(variable.data(), &counter, sizeof counter);
  return upload(state);
}

}  // namespace

void add_random() {
  KERNEL("RngReadAndSkip", dtype_bit(ACL_INT64), advance_generator(c))
      .typed_by(nullptr)
      .on_host({"alg", "delta"});
  KERNEL("StatelessRandomUniformV2", kFloats, stateless_uniform(c))
      .typed_by("dtype")
      .on_host({"shape", "key", "counter", "alg"});
  KERNEL("RandomUniform", kFloats, stateful_uniform(c)).typed_by("dtype").on_host({"shape"});
}

}  // namespace plugin
