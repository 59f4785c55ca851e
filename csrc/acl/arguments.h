// An aclnn call as data: what a launch writes down of itself, and what a stored graph calls an operator with.
#pragma once

#include <array>
#include <string>
#include <variant>
#include <vector>

#include "acl/launch.h"

namespace acl {

// As TensorView.
struct TensorArgument {
  void* storage;
  int64_t storage_size;
  int64_t offset;
  std::vector<int64_t> sizes, strides;
  aclDataType dtype;
};

struct ScalarArgument {
  aclDataType dtype;
  std::array<uint64_t, 2> bits;
};

// Null, a plain number (a bool and a dtype are integers), text, or one of aclnn's descriptors.
using Argument =
    std::variant<std::monostate, int64_t, double, std::string, TensorArgument, std::vector<TensorArgument>,
                 ScalarArgument, std::vector<ScalarArgument>, std::vector<int64_t>, std::vector<bool>>;

struct Transcript {
  std::vector<Argument> arguments;
};

// Of an element. Zero for a dtype that no operator of ours takes.
size_t size_of(aclDataType dtype);

// Null unless operators.def has a row for `name`, which starts with "aclnn".
const Operator* find_operator(std::string_view name);

// The first phase. Throws Error if the arguments, which must outlive the launch, do not fit the prototype.
void plan(Launch& launch, std::span<const Argument> arguments);

}  // namespace acl
