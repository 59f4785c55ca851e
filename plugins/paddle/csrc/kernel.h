// Writing a kernel as a function of arrays:
//
//   kernel("relu", floats(op::Relu), [](In x, Out out) { out = apply(op::Relu, x); });
//
// The parameters stand for those of Paddle's kernel of that name, in order. One function serves every dtype,
// and needs none of Paddle's headers, which keeps the build short.
#pragma once

#include "array/reduction.h"

namespace phi {
class DenseTensor;
class DeviceContext;
enum class DataType;
}  // namespace phi

namespace plugin {

using namespace array;

// A result. It is false if Paddle does not want it. Paddle has worked out its shape and dtype beforehand.
class Out {
 public:
  explicit Out(phi::DenseTensor* tensor) : tensor_(tensor) {}

  explicit operator bool() const { return tensor_ != nullptr; }
  Dims shape() const;
  Dtype dtype() const;
  // True in an in-place operation, and in a graph that has run before.
  bool has_memory() const;
  // Its shape and dtype, in an array that has no memory.
  Array outline() const { return Array::over(nullptr, nullptr, shape(), dtype()); }
  // The memory to write to, which in an in-place operation is an argument's.
  Array array() const;
  // Takes over the value's memory if it can, and copies otherwise. The shape stays if it has as many
  // elements.
  void operator=(In value) const;
  // With the value's shape and dtype, and never in the memory that the tensor had.
  void replace(In value) const;
  phi::DenseTensor& tensor() const { return *tensor_; }

 private:
  phi::DenseTensor* tensor_;
};

// A tensor that Paddle passes as it is: on either device, and with any strides.
struct Raw {
  explicit operator bool() const { return tensor != nullptr; }

  const phi::DenseTensor* tensor;
};
struct OptionalRaw : Raw {};

// Paddle's Scalar.
struct Number {
  Scalar as(Dtype dtype) const { return is_floating(dtype) ? Scalar(real) : Scalar(integer); }
  static bool is_floating(Dtype dtype);

  double real;
  int64_t integer;
  const void* scalar;
};

using Optional = const std::optional<Array>&;
using List = const std::vector<Array>&;
using Outs = const std::vector<Out>&;
using Text = const std::string&;
struct Summands : std::vector<Array> {};  // a list of TensorBase
struct IntArray : Dims {};
struct Ints : Dims {};  // a vector of int

// Throws acl::Unsupported for a dtype that no operator takes.
Dtype known_dtype_of(phi::DataType dtype);
// Of a dense tensor, which is uploaded if it is on the CPU.
Array on_device(Raw x);
// For one float32 that stays on the device that it is on, as Adam's powers of beta do.
void multiply_in_place(Raw x, double factor, Out out);
// Waits for the device.
Dims integers_of(In x);
// Drawn from Paddle's generator for the device, unless `fixed` is not zero.
int64_t next_seed(int64_t fixed = 0);
// Adds up over the axes along which `shape` was broadcast.
Array sum_to(In x, const Dims& shape);

// The dtypes to offer a kernel for: those of a class that the chip has for the kernel's main operator.
acl::Dtypes floats(const acl::Operator& op);
acl::Dtypes numbers(const acl::Operator& op);  // with int32 and int64
acl::Dtypes reals(const acl::Operator& op);    // with bool too
// For kernels that only move elements, and see those of a dtype that CANN lacks as integers.
constexpr acl::Dtypes kEveryDtype = ~acl::Dtypes{0};

// ---- What follows passes Paddle's arguments on. ----

// clang-format off
enum class Kind {
  kTensor, kOptional, kRaw, kOptionalRaw, kList, kSummands,
  kBool, kInt, kInt64, kFloat, kDouble, kDataType, kText, kInts, kDims, kIntArray, kNumber, kNumbers,
  kOut, kOuts,
};
// clang-format on

struct Kernel {
  const char* name;
  acl::Dtypes dtypes;
  std::span<const Kind> kinds;
  void (*body)();
  // Calls the body. Each argument is the address of one of Paddle's.
  void (*invoke)(void (*body)(), const void* const* arguments);
  // What Paddle calls in eager mode.
  void* entry;
  std::atomic<int64_t> calls = 0;
};

void offer(Kernel& kernel);
void run(Kernel& kernel, const phi::DeviceContext& context, const void* const* arguments);

// Stands for whatever Paddle passes by reference.
struct Referent;

template <class T>
struct Parameter;
#define PARAMETER(Type, Passed_, kind_)       \
  template <>                                 \
  struct Parameter<Type> {                    \
    using Passed = Passed_;                   \
    static constexpr Kind kind = Kind::kind_; \
    static Type from(const void* argument);   \
  }
PARAMETER(Array, const Referent&, kTensor);
PARAMETER(std::optional<Array>, const Referent&, kOptional);
PARAMETER(Raw, const Referent&, kRaw);
PARAMETER(OptionalRaw, const Referent&, kOptionalRaw);
PARAMETER(std::vector<Array>, const Referent&, kList);
PARAMETER(Summands, const Referent&, kSummands);
PARAMETER(Ints, const std::vector<int>&, kInts);
PARAMETER(IntArray, const Referent&, kIntArray);
PARAMETER(Number, const Referent&, kNumber);
PARAMETER(std::vector<Number>, const Referent&, kNumbers);
PARAMETER(Dtype, phi::DataType, kDataType);
PARAMETER(Out, phi::DenseTensor*, kOut);
PARAMETER(std::vector<Out>, std::vector<phi::DenseTensor*>, kOuts);
#undef PARAMETER

template <class T, Kind kind_>
struct Plain {
  using Passed = std::conditional_t<std::is_scalar_v<T>, T, const T&>;
  static constexpr Kind kind = kind_;
  static const T& from(const void* argument) { return *static_cast<const T*>(argument); }
};
// clang-format off
template <> struct Parameter<bool> : Plain<bool, Kind::kBool> {};
template <> struct Parameter<int> : Plain<int, Kind::kInt> {};
template <> struct Parameter<int64_t> : Plain<int64_t, Kind::kInt64> {};
template <> struct Parameter<float> : Plain<float, Kind::kFloat> {};
template <> struct Parameter<double> : Plain<double, Kind::kDouble> {};
template <> struct Parameter<std::string> : Plain<std::string, Kind::kText> {};
template <> struct Parameter<Dims> : Plain<Dims, Kind::kDims> {};
template <> struct Parameter<phi::DataType> : Plain<phi::DataType, Kind::kDataType> {};
// clang-format on

template <class T>
using ParameterFor = Parameter<std::remove_cvref_t<T>>;

template <class... P>
void invoke(void (*body)(), const void* const* arguments) {
  [&]<size_t... index>(std::index_sequence<index...>) {
    reinterpret_cast<void (*)(P...)>(body)(ParameterFor<P>::from(arguments[index])...);
  }(std::index_sequence_for<P...>{});
}

// Paddle calls a plain function, so each kernel needs one of its own. The lambda's type tells them apart.
template <class Lambda, class... P>
void define(const char* name, acl::Dtypes dtypes, void (*body)(P...)) {
  static constexpr Kind kKinds[]{ParameterFor<P>::kind...};
  static Kernel kernel{name, dtypes, kKinds, reinterpret_cast<void (*)()>(body), invoke<P...>, nullptr};
  kernel.entry = reinterpret_cast<void*>(
      +[](const phi::DeviceContext& context, typename ParameterFor<P>::Passed... passed) {
        const void* arguments[]{std::addressof(passed)...};
        run(kernel, context, arguments);
      });
  offer(kernel);
}

template <class Lambda>
void kernel(const char* name, acl::Dtypes dtypes, Lambda body) {
  define<Lambda>(name, dtypes, +body);
}

// One for each file of kernels.
void offer_activations();
void offer_arithmetic();
void offer_losses();
void offer_movement();
void offer_normalization();
void offer_optimizers();
void offer_products();
void offer_random();
void offer_reductions();
void offer_spatial();
void offer_storage();

}  // namespace plugin
