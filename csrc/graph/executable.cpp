#include "graph/executable.h"

#include <algorithm>

#include "graph/replays.h"

namespace graph {
namespace {

// Below this a replay saves nothing, and above it a loop makes too large a capture.
constexpr size_t kFewestReplayed = 3, kMostReplayed = size_t{1} << 14;

void* address_of(Place place, std::span<void* const> slots) {
  return static_cast<std::byte*>(slots[place.slot]) + place.offset;
}

bool suits_replay(const Program& program) {
  double launches = 0;
  std::vector<std::pair<size_t, double>> loops{{SIZE_MAX, 1}};  // where each ends, and how often it runs
  for (size_t index = program.setup_steps; index < program.steps.size(); ++index) {
    const Step& step = program.steps[index];
    while (loops.back().first <= index) loops.pop_back();
    if (step.kind == Step::kBranch) return false;
    if (step.kind == Step::kRepeat) loops.emplace_back(step.targets[0], loops.back().second * step.count);
    if (step.kind == Step::kLaunch) launches += loops.back().second;
  }
  return kFewestReplayed <= launches && launches <= kMostReplayed;
}

size_t read_number(const Step& step, std::span<void* const> slots, aclrtStream stream) {
  uint64_t number = 0;
  ACL_CHECK(aclrtSynchronizeStream, stream);
  ACL_CHECK(aclrtMemcpy, &number, sizeof number, address_of(step.places[0], slots), step.count,
            ACL_MEMCPY_DEVICE_TO_HOST);
  return number;
}

}  // namespace

struct Executable::Built {
  std::unique_ptr<acl::Launch> launch;  // null once it has run, if CANN would not make it repeatable
  bool is_repeatable = false;
};

Executable::Executable(std::string_view encoded)
    : program_(encoded), scratch_bytes_(program_.slot_sizes[kScratch]), built_(program_.steps.size()) {
  if (suits_replay(program_)) replays_ = std::make_unique<Replays>();
}

Executable::~Executable() = default;

void Executable::build(size_t index, std::span<void* const> slots) {
  Step& step = program_.steps[index];
  auto place = step.places.begin();
  for (acl::Argument& argument : step.arguments) {
    if (auto* tensor = std::get_if<acl::TensorArgument>(&argument))
      tensor->storage = address_of(*place++, slots);
    if (auto* list = std::get_if<std::vector<acl::TensorArgument>>(&argument)) {
      for (acl::TensorArgument& tensor : *list) tensor.storage = address_of(*place++, slots);
    }
  }
  auto launch = std::make_unique<acl::Launch>(*step.op);
  acl::plan(*launch, step.arguments);
  const bool is_repeatable = launch->make_repeatable();
  built_[index] = {std::move(launch), is_repeatable};
}

void Executable::prepare(std::span<void* const> slots, aclrtStream stream) {
  const std::lock_guard lock(mutex_);
  for (size_t index = 0; index < program_.steps.size(); ++index) {
    const Step& step = program_.steps[index];
    if (step.kind != Step::kLaunch) continue;
    build(index, slots);
    scratch_bytes_ = std::max(scratch_bytes_, step.workspace + built_[index].launch->workspace_size());
    // Its executor is bound to addresses that no call need have.
    if (!built_[index].is_repeatable) built_[index].launch.reset();
  }
  // Earlier work may still be using the memory that the literals go to.
  if (!program_.literals.empty()) ACL_CHECK(aclrtSynchronizeStream, stream);
  for (const auto& [offset, data] : program_.literals) {
    ACL_CHECK(aclrtMemcpy, address_of({kConstants, offset}, slots), data.size(), data.data(), data.size(),
              ACL_MEMCPY_HOST_TO_DEVICE);
  }
  program_.literals = {};
}

void Executable::launch(size_t index, std::span<void* const> slots, aclrtStream stream) {
  const Step& step = program_.steps[index];
  Built& built = built_[index];
  if (built.launch) {
    addresses_.clear();
    auto place = step.places.begin();
    for (const acl::Launch::Binding& binding : built.launch->bindings())
      addresses_.push_back(binding.tensor ? address_of(*place++, slots) : nullptr);
    built.launch->rebind(addresses_.data());
  } else {
    build(index, slots);
  }
  const std::unique_ptr<acl::Launch> spent = built.is_repeatable ? nullptr : std::move(built.launch);
  acl::Launch& launch = spent ? *spent : *built.launch;
  launch.run(launch.workspace_size() > 0 ? address_of({kScratch, step.workspace}, slots) : nullptr, stream);
}

void Executable::run_steps(size_t index, size_t end, std::span<void* const> slots, aclrtStream stream) {
  std::vector<size_t> passes;  // of each kRepeat
  while (index < end) {
    const Step& step = program_.steps[index];
    switch (step.kind) {
      case Step::kLaunch:
        launch(index++, slots, stream);
        break;
      case Step::kJump:
        index = step.targets[0];
        break;
      case Step::kBranch:
        index = step.targets[std::min(read_number(step, slots, stream), step.targets.size() - 1)];
        break;
      case Step::kRepeat:
        passes.resize(end);
        if (passes[index]++ < step.count) {
          ++index;
        } else {
          passes[index] = 0;
          index = step.targets[0];
        }
        break;
    }
  }
}

void Executable::run(std::span<void* const> slots, aclrtStream stream, bool may_replay) {
  const std::lock_guard lock(mutex_);
  if (!is_set_up_ && program_.setup_steps > 0) {
    run_steps(0, program_.setup_steps, slots, stream);
    ACL_CHECK(aclrtSynchronizeStream, stream);  // later calls may come on other streams
    is_set_up_ = true;
  }
  const auto launch_all = [&](aclrtStream on) {
    run_steps(program_.setup_steps, program_.steps.size(), slots, on);
  };
  if (!may_replay || !replays_ || !replays_->replay(slots, stream, launch_all)) launch_all(stream);
}

}  // namespace graph
