#include "acl/arguments.h"

#include <algorithm>
#include <memory>
#include <unordered_map>

#include "acl/plan.h"

namespace acl {
namespace {

template <class T>
const T& held(const Launch& launch, const Argument& argument) {
  if (const T* value = std::get_if<T>(&argument)) return *value;
  throw Error(std::string(launch.op().name()) + " was given an argument of the wrong kind");
}

bool is_null(const Argument& argument) { return argument.index() == 0; }

aclTensor* describe(Launch& launch, const TensorArgument& t) {
  return launch.tensor({t.storage, t.storage_size, t.offset, t.sizes, t.strides.data(), t.dtype});
}

// Not inlined, or each of the prototypes would carry a copy.
template <class T>
  requires std::is_arithmetic_v<T> || std::is_enum_v<T>
[[gnu::noinline]] T take(To<T>, Launch& launch, const Argument& argument) {
  if constexpr (std::is_floating_point_v<T>) {
    if (const double* value = std::get_if<double>(&argument)) return static_cast<T>(*value);
  }
  return static_cast<T>(held<int64_t>(launch, argument));
}

[[gnu::noinline]] char* take(To<char*>, Launch& launch, const Argument& argument) {
  return is_null(argument) ? nullptr : launch.text(held<std::string>(launch, argument).c_str());
}

[[gnu::noinline]] aclTensor* take(To<aclTensor*>, Launch& launch, const Argument& argument) {
  return is_null(argument) ? launch.absent_tensor()
                           : describe(launch, held<TensorArgument>(launch, argument));
}

[[gnu::noinline]] aclTensorList* take(To<aclTensorList*>, Launch& launch, const Argument& argument) {
  if (is_null(argument)) return nullptr;
  const auto& tensors = held<std::vector<TensorArgument>>(launch, argument);
  for (const TensorArgument& tensor : tensors) describe(launch, tensor);
  return launch.tensor_list(tensors.size());
}

[[gnu::noinline]] aclScalar* take(To<aclScalar*>, Launch& launch, const Argument& argument) {
  if (is_null(argument)) return nullptr;
  const auto& scalar = held<ScalarArgument>(launch, argument);
  return launch.scalar(scalar.bits.data(), scalar.dtype);
}

[[gnu::noinline]] aclScalarList* take(To<aclScalarList*>, Launch& launch, const Argument& argument) {
  if (is_null(argument)) return nullptr;
  const auto& scalars = held<std::vector<ScalarArgument>>(launch, argument);
  for (const ScalarArgument& scalar : scalars) launch.scalar(scalar.bits.data(), scalar.dtype);
  return launch.scalar_list(scalars.size());
}

[[gnu::noinline]] aclIntArray* take(To<aclIntArray*>, Launch& launch, const Argument& argument) {
  return is_null(argument) ? nullptr : launch.ints(held<std::vector<int64_t>>(launch, argument));
}

[[gnu::noinline]] aclBoolArray* take(To<aclBoolArray*>, Launch& launch, const Argument& argument) {
  if (is_null(argument)) return nullptr;
  const auto& packed = held<std::vector<bool>>(launch, argument);
  const auto values = std::make_unique<bool[]>(packed.size());
  std::ranges::copy(packed, values.get());
  return launch.bools({values.get(), packed.size()});
}

template <class Prototype>
struct Caller;

template <class... Parameters>
struct Caller<aclnnStatus(Parameters...)> {
  static constexpr size_t kCount = sizeof...(Parameters) - 2;

  static void call(Launch& launch, const Argument* arguments) {
    [&]<size_t... index>(std::index_sequence<index...>) {
      FirstPhase<Parameters...>{launch,
                                take(ToParameter<std::tuple_element_t<index, std::tuple<Parameters...>>>{},
                                     launch, arguments[index])...,
                                launch.workspace_size_slot(), launch.executor_slot()};
    }(std::make_index_sequence<kCount>{});
  }
};

struct Row {
  const Operator* op;
  size_t count;
  void (*call)(Launch&, const Argument*);
};

template <class Prototype>
constexpr Row row(const Typed<Prototype>& op) {
  return {&op, Caller<Prototype>::kCount, Caller<Prototype>::call};
}

constexpr Row kRows[]{
#define OPERATOR(Name, ...) row(op::Name),
#include "acl/operators.def"
#undef OPERATOR
};

const Row* find_row(std::string_view name) {
  static const auto& rows = *[] {
    auto* by_name = new std::unordered_map<std::string_view, const Row*>;
    for (const Row& row : kRows) by_name->emplace(row.op->name(), &row);
    return by_name;
  }();
  const auto entry = rows.find(name);
  return entry == rows.end() ? nullptr : entry->second;
}

}  // namespace

const Operator* find_operator(std::string_view name) {
  const Row* row = find_row(name);
  return row ? row->op : nullptr;
}

void plan(Launch& launch, std::span<const Argument> arguments) {
  const Row& row = *find_row(launch.op().name());
  if (arguments.size() != row.count) {
    throw Error(std::string(row.op->name()) + " takes " + std::to_string(row.count) + " arguments, not " +
                std::to_string(arguments.size()));
  }
  // Describing a tensor finds the operator's functions, so an operator without one has to be asked.
  if (launch.op().dtypes() == 0) launch.op().refuse();
  row.call(launch, arguments.data());
}

}  // namespace acl
