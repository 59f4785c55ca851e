// What a kernel is given in place of the ABI's descriptors.
//
// Note [Two phases]
// The body of a kernel runs in GetWorkspaceSize, on the caller's thread, where only shapes and dtypes are
// known. It returns a function that runs on the stream, perhaps many times and at other addresses each time.
// So that function captures by value, and only it may dereference a tensor.
#pragma once

#include <ATen/core/Tensor.h>

#include "sim/core/descriptors.h"

namespace sim {

using at::ScalarType;
using at::Tensor;
using Shape = at::DimVector;

class In {
 public:
  In(aclTensor* descriptor, int slot, const char* name) : descriptor_(descriptor), slot_(slot), name_(name) {}

  explicit operator bool() const { return descriptor_ != nullptr; }
  const char* name() const { return name_; }
  ScalarType dtype() const;
  aclFormat format() const { return descriptor_->format; }
  at::IntArrayRef shape() const {
    return {descriptor_->shape.span().data(), descriptor_->shape.span().size()};
  }
  Shape dims() const;  // a copy of the shape
  int64_t rank() const { return shape().size(); }
  int64_t size(int64_t dim) const { return rank() == 0 ? 1 : shape()[dim < 0 ? dim + rank() : dim]; }
  int64_t stride(int64_t dim) const { return descriptor_->strides.span()[dim < 0 ? dim + rank() : dim]; }
  int64_t numel() const { return c10::multiply_integers(shape()); }
  bool is_contiguous() const;
  bool shares_address_with(const In& other) const {
    return descriptor_->address == other.descriptor_->address;
  }

  // On the stream only. A tensor over the device's own bytes; undefined if this one was left out.
  Tensor operator*() const;
  Tensor as(ScalarType dtype) const;

 protected:
  aclTensor* descriptor_;

 private:
  int slot_;
  const char* name_;
};

// A tensor that the kernel writes, and may read. All of these are for the stream only.
class Out : public In {
 public:
  using In::In;
  using Writer = c10::function_ref<void(Tensor&)>;

  void store(const Tensor& value) const;
  // Lets `writer` fill a tensor of `dtype`: the device's own bytes where they have that dtype.
  void write(ScalarType dtype, Writer writer) const;
  // The same, for ATen kernels that take their output to be contiguous.
  void write_contiguous(ScalarType dtype, Writer writer) const;
  // For a result whose shape depends on the data: stores it, and leaves the shape for aclGetViewShape.
  void store_with_shape(const Tensor& value) const;
};

// May be null.
struct OptionalIn : In {
  using In::In;
};
struct OptionalOut : Out {
  using Out::Out;
};

using InList = std::vector<In>;
using OutList = std::vector<Out>;
using OptionalOutList = std::optional<OutList>;
// Empty if it is null.
struct OptionalInList : InList {};
using Scalar = at::Scalar;
using OptionalScalar = std::optional<Scalar>;
using Scalars = std::vector<Scalar>;
using IntArray = Shape;
using OptionalIntArray = std::optional<Shape>;
using BoolArray = std::vector<bool>;
using Text = std::string;
using OptionalText = std::optional<Text>;

// For the few operators that mind which dtype a scalar was made with.
struct TypedScalar {
  Scalar value;
  ScalarType dtype;
};

ScalarType scalar_type(aclDataType dtype);

// Points this thread's `In`s at the operands of the task that it is about to run.
void bind_operands(std::byte* const* data);

}  // namespace sim
