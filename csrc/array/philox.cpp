#include "array/philox.h"

namespace array {
namespace {

constexpr int kRounds = 10;
constexpr int64_t kMultipliers[]{0xD2511F53, 0xCD9E8D57};
constexpr uint32_t kKeySteps[]{0x9E3779B9, 0xBB67AE85};

// Halves of int64, as views.
Array low(In x) { return x.bits_as(ACL_INT32).at(-1, 0); }
Array high(In x) { return x.bits_as(ACL_INT32).at(-1, 1); }

void set_to_xor(In out, In a, In b) { launch(op::BitwiseXorTensor, a, b, out); }

}  // namespace

Array Philox::words(int64_t count) const {
  const int64_t blocks = (count + 3) / 4;
  const Array out = empty({blocks, 4}, ACL_INT32);
  if (count == 0) return reshape(out, {0});

  // The numbers come as data, so that no executor depends on them.
  const uint64_t bottom = counter, top = counter >> 64;
  Dims numbers{kMultipliers[0], kMultipliers[1], static_cast<int64_t>(bottom), static_cast<int64_t>(top),
               static_cast<int64_t>(top + 1)};
  for (uint32_t round = 0; round < kRounds; ++round) {
    for (const int half : {0, 1})
      numbers.push_back(static_cast<uint32_t>((key >> 32 * half) + round * kKeySteps[half]));
  }
  const Array table = upload(numbers),
              keys = low(reshape(table.narrowed(0, 5, 2 * kRounds), {kRounds, 2, 1}));

  // A row for each half of the counter, whose low word is to be multiplied and whose high word is not.
  const Array counters = empty({2, blocks}, ACL_INT64);
  const int64_t before_carry = ~bottom < static_cast<uint64_t>(blocks) ? ~bottom + 1 : blocks;
  launch(op::Add, positions(blocks), table.at(0, 2), 1, counters.at(0, 0));
  assign(counters.at(0, 1).narrowed(0, 0, before_carry), table.at(0, 3));
  assign(counters.at(0, 1).narrowed(0, before_carry, blocks - before_carry), table.at(0, 4));

  // Words 0 and 2 stay widened to 64 bits. Words 1 and 3 are the low halves of the last round's products.
  const Array even = full({2, blocks}, ACL_INT64, 0), multipliers = table.narrowed(0, 0, 2).with_axis(1);
  assign(low(even), low(counters));
  Array odd[]{high(counters).at(0, 0), high(counters).at(0, 1)};
  for (int round = 0; round < kRounds; ++round) {
    const Array products = even * multipliers;
    for (const int row : {0, 1}) {
      set_to_xor(low(even).at(0, row), high(products).at(0, 1 - row), odd[row]);
      odd[row] = low(products).at(0, 1 - row);
    }
    set_to_xor(low(even), low(even), keys.at(0, round));
  }
  for (const int row : {0, 1}) {
    assign(out.at(1, 2 * row), low(even).at(0, row));
    assign(out.at(1, 2 * row + 1), odd[row]);
  }
  return reshape(out, {4 * blocks}).narrowed(0, 0, count);
}

}  // namespace array
