// The table of kernels. A plain one is a line:
//
//   KERNEL("Square", kFloats, c[0] * c[0]);
//   KERNEL("Tile", kMovable, tile(c[0], c.list(1))).on_host({"multiples"});
//
// Hardly any is registered for int32: TensorFlow keeps those tensors in host memory, and has kernels for
// them.
#pragma once

#include <algorithm>
#include <functional>

#include "call.h"

namespace plugin {

constexpr char kDeviceType[] = "NPU";
const char* type_of_this_load();

using acl::dtype_bit;
using acl::Dtypes;
constexpr Dtypes kFloats = dtype_bit(ACL_FLOAT) | dtype_bit(ACL_FLOAT16) | dtype_bit(ACL_BF16);
constexpr Dtypes kReals = kFloats | dtype_bit(ACL_DOUBLE);
constexpr Dtypes kNumbers = kReals | dtype_bit(ACL_INT64);
constexpr Dtypes kBool = dtype_bit(ACL_BOOL), kMovable = kNumbers | kBool;

struct Kernel {
  Kernel& on_host(std::initializer_list<const char*> inputs);
  // Names the attribute that `dtypes` speaks of. Null for an operation that has none.
  Kernel& typed_by(const char* attribute);
  // Leaves out the dtypes for which this chip or this CANN lacks the operator.
  Kernel& needs(const acl::Operator& op);
  // A second attribute that limits the kernel.
  Kernel& only_with(const char* attribute, Dtype dtype);

  std::function<void(Call&)> compute;
  Dtypes dtypes;
  const char* type_attribute = "T";
  std::vector<const char*> host_inputs{};
  std::pair<const char*, Dtype> constraint{};
  bool takes_variants = false;
};

Kernel& add_kernel(const std::string& op, Dtypes dtypes, std::function<void(Call&)> compute);

// `c` is the Call.
#define KERNEL(op, dtypes, ...) add_kernel(op, dtypes, [=](Call& c) { c.give(__VA_ARGS__); })

// One for each file of kernels/.
void add_activations();
void add_arithmetic();
void add_layers();
void add_movement();
void add_optimizers();
void add_random();
void add_reductions();
void add_slicing();
void add_spatial();
void add_variables();

// Tells TensorFlow of them all, the first time that it is called.
void register_kernels();

// True of an operation in the table, with a dtype that neither the table nor TensorFlow serves on the NPU.
bool lacks_kernel(const Node& node);

}  // namespace plugin
