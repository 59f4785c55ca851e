// A compiled graph, as torch_npu/_graph/program.py encodes it.
#pragma once

#include <string_view>

#include "acl/arguments.h"

namespace graph {

// A number of bytes into one of a call's blocks of memory.
struct Place {
  size_t slot, offset;
};

struct Step {
  enum Kind { kLaunch, kJump, kBranch, kRepeat };
  Kind kind;

  // kLaunch. The tensors among the arguments have no address; `places` has one for each, in order.
  const acl::Operator* op = nullptr;
  std::vector<acl::Argument> arguments;
  std::vector<Place> places;
  size_t workspace = 0;  // from here on the scratch memory is free

  // kJump goes to the one target. kBranch reads an unsigned number of `count` bytes at places[0], and goes to
  // that target, or to the last. kRepeat lets `count` passes through, and sends the next to its target.
  std::vector<size_t> targets;
  size_t count = 0;
};

struct Program {
  // Throws acl::Error unless every step stays inside the memory and the program.
  explicit Program(std::string_view encoded);

  std::vector<size_t> slot_sizes;  // see Slot
  size_t input_count;
  std::vector<std::pair<size_t, std::string>> literals;  // each with its offset among the constants
  size_t setup_steps;                                    // the first ones, which run only once
  std::vector<Step> steps;
};

}  // namespace graph
