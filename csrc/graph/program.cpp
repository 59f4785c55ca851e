#include "graph/program.h"

#include <cstring>
#include <utility>

#include "graph/executable.h"

namespace graph {
namespace {

constexpr int64_t kVersion = 1;
constexpr int64_t kMostBytes = int64_t{1} << 48;

void expect(bool holds) {
  if (!holds) throw acl::Error("the compiled program is damaged");
}

// Words of 64 bits. A list or a text starts with its length.
class Reader {
 public:
  Reader(std::string_view encoded, const Program& program) : rest_(encoded), program_(program) {}

  bool is_done() const { return rest_.empty(); }

  template <class T = int64_t>
  T word() {
    T value;
    std::memcpy(&value, take(sizeof value).data(), sizeof value);
    return value;
  }

  size_t up_to(size_t most) {
    const auto value = word<uint64_t>();
    expect(value <= most);
    return value;
  }

  std::string text() {
    const size_t size = up_to(rest_.size());
    return std::string(take((size + 7) / 8 * 8).substr(0, size));
  }

  template <class Read>
  auto list(Read read) {
    std::vector<decltype(read())> values;
    for (size_t count = up_to(rest_.size() / 8); count > 0; --count) values.push_back(read());
    return values;
  }

  // With room for `bytes`.
  Place place(size_t bytes) {
    const size_t slot = up_to(program_.slot_sizes.size() - 1);
    expect(bytes <= program_.slot_sizes[slot]);
    return {slot, up_to(program_.slot_sizes[slot] - bytes)};
  }

  Step step(size_t step_count) {
    Step step;
    step.kind = static_cast<Step::Kind>(up_to(Step::kRepeat));
    if (step.kind == Step::kLaunch) {
      const std::string name = text();
      step.op = acl::find_operator(name);
      if (step.op == nullptr) throw acl::Error("the compiled program calls " + name + ", which is unknown");
      step.workspace = up_to(program_.slot_sizes[kScratch]);
      step.arguments = list([&] { return argument(step.places); });
      return step;
    }
    step.count = up_to(step.kind == Step::kBranch ? sizeof(uint64_t) : INT64_MAX);
    if (step.kind == Step::kBranch) step.places.push_back(place(step.count));
    step.targets = list([&] { return up_to(step_count); });
    expect(!step.targets.empty());
    return step;
  }

 private:
  std::string_view take(size_t bytes) {
    expect(bytes <= rest_.size());
    return std::exchange(rest_, rest_.substr(bytes)).substr(0, bytes);
  }

  aclDataType dtype() {
    const auto dtype = static_cast<aclDataType>(up_to(ACL_BF16));
    expect(acl::size_of(dtype) > 0);
    return dtype;
  }

  acl::TensorArgument tensor(std::vector<Place>& places) {
    const auto extent = [&] { return static_cast<int64_t>(up_to(kMostBytes)); };
    acl::TensorArgument tensor{};
    tensor.dtype = dtype();
    const size_t bytes = extent();
    places.push_back(place(bytes));
    tensor.storage_size = bytes / acl::size_of(tensor.dtype);
    tensor.offset = extent();
    tensor.sizes = list(extent);
    __int128 last = tensor.offset;
    bool is_empty = false;
    for (const int64_t size : tensor.sizes) {
      last += __int128{size - 1} * tensor.strides.emplace_back(extent());
      is_empty |= size == 0;
    }
    expect(is_empty || last < tensor.storage_size);
    return tensor;
  }

  acl::ScalarArgument scalar() { return {dtype(), {word<uint64_t>(), word<uint64_t>()}}; }

  // Numbered as the alternatives of acl::Argument.
  acl::Argument argument(std::vector<Place>& places) {
    switch (up_to(std::variant_size_v<acl::Argument> - 1)) {
      case 0:
        return {};
      case 1:
        return word();
      case 2:
        return word<double>();
      case 3:
        return text();
      case 4:
        return tensor(places);
      case 5:
        return list([&] { return tensor(places); });
      case 6:
        return scalar();
      case 7:
        return list([&] { return scalar(); });
      case 8:
        return list([&] { return word(); });
      default:
        return list([&] { return word() != 0; });
    }
  }

  std::string_view rest_;
  const Program& program_;
};

}  // namespace

Program::Program(std::string_view encoded) {
  Reader in(encoded, *this);
  if (const int64_t version = in.word(); version != kVersion)
    throw acl::Error("the compiled program has the unknown version " + std::to_string(version));
  slot_sizes = in.list([&] { return in.up_to(kMostBytes); });
  expect(slot_sizes.size() >= kFirstInput);
  input_count = in.up_to(slot_sizes.size() - kFirstInput);
  literals = in.list([&] {
    std::string data = in.text();
    const Place place = in.place(data.size());
    expect(place.slot == kConstants);
    return std::pair(place.offset, std::move(data));
  });
  const size_t count = in.up_to(encoded.size());
  setup_steps = in.up_to(count);
  while (steps.size() < count) steps.push_back(in.step(count));
  expect(in.is_done());
}

}  // namespace graph
