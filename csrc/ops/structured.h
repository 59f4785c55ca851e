// NPU_STRUCTURED: one kernel for an operator's functional, in-place and out= forms.
//
//   NPU_STRUCTURED(mm, mm_out)(In self, In mat2, Out out) { ACLNN(Mm, self, mat2, out, kKeepDtype); }
//
// The first name is the functional form and the others are its variants, as in at::_ops. Torch's own meta
// function checks the arguments and shapes the outputs; the kernel fills them, and is not called if they are
// empty.
//
// NPU_POINTWISE also promotes: every device tensor reaches the kernel in the dtype that the operator computes
// in. The _WITH forms take a meta class of our own first, for an operator that torch has none for.
#pragma once

#include <ATen/TensorIterator.h>

#include "ops/kernel.h"

namespace npu {
namespace detail {

class Outputs {
 public:
  static constexpr size_t kMost = 2;
  enum class Form { kFunctional, kInPlace, kOut };

  explicit Outputs(Form form = Form::kFunctional, std::array<const Tensor*, kMost> given = {})
      : form_(form), given_(given) {}

  // `exact`: the kernel needs these very strides, and gets a stand-in if the caller's tensor has others.
  void set(size_t index, IntArrayRef sizes, IntArrayRef strides, at::TensorOptions options, bool exact);
  const Tensor& operator[](size_t index) const {
    return given_[index] && !made_[index].defined() ? *given_[index] : made_[index];
  }
  bool are_empty(size_t count) const { return (*this)[0].numel() == 0 && (*this)[count - 1].numel() == 0; }
  void copy_back() const;
  std::array<Tensor, kMost>& made() { return made_; }

 private:
  Form form_;
  std::array<const Tensor*, kMost> given_;
  std::array<Tensor, kMost> made_;
};

template <class Meta>
struct Inference final : Meta {
  explicit Inference(Outputs& outputs) : outputs(outputs) {}

  void set_output_strided(int64_t index, IntArrayRef sizes, IntArrayRef strides,
                          at::TensorOptions options) override {
    set(index, sizes, strides, options, true);
  }
  void set_output_raw_strided(int64_t index, IntArrayRef sizes, IntArrayRef strides,
                              at::TensorOptions options) override {
    set(index, sizes, strides, options, false);
  }
  const Tensor& maybe_get_output(int64_t index) override { return outputs[index]; }

  void set(int64_t index, IntArrayRef sizes, IntArrayRef strides, at::TensorOptions options, bool exact) {
    outputs.set(index, sizes, strides, options, exact);
    if constexpr (std::is_base_of_v<at::TensorIteratorBase, Meta>)
      Meta::set_output_raw_strided(index, sizes, strides, options);
  }

  Outputs& outputs;
};

// Meta functions take optional arguments as references.
template <class T>
const T& for_meta(const T& argument) {
  return argument;
}
inline at::OptionalScalarRef for_meta(const std::optional<Scalar>& scalar) {
  return scalar ? at::OptionalScalarRef(*scalar) : at::OptionalScalarRef();
}
inline at::OptionalTensorRef for_meta(const std::optional<Tensor>& tensor) {
  return is_given(tensor) ? at::OptionalTensorRef(*tensor) : at::OptionalTensorRef();
}

// Brings the arguments of a pointwise operator to the dtype that it computes in. A result with more
// dimensions than CANN takes is computed as a vector, from operands that have been stretched and flattened.
struct Promotion {
  Tensor operator()(const Tensor& tensor) const {
    return is_host_scalar(tensor) ? tensor : flat(cast(tensor, dtype));
  }
  std::optional<Tensor> operator()(const std::optional<Tensor>& tensor) const {
    return is_given(tensor) ? std::optional((*this)(*tensor)) : std::nullopt;
  }
  template <class T>
  const T& operator()(const T& argument) const {
    return argument;
  }

  bool flattens() const { return shape.size() > acl::kMaxRank; }
  Tensor flat(Tensor tensor) const { return flattens() ? dense(tensor.expand(shape)).view(-1) : tensor; }

  ScalarType dtype;
  IntArrayRef shape;
};

// Calls `run(promotion, out)`, with an `out` of the promotion's dtype or of bool. That is `dtype`, or a wider
// one if the kernel lacks it.
void run_promoted(ScalarType dtype, const Tensor& out,
                  c10::function_ref<void(const Promotion&, const Tensor&)> run);

template <class Function>
struct Structured;
template <class R, class First, class... Rest>
struct Structured<R(First, Rest...)> {
  static constexpr size_t kCount = Results<R>::kNew;
  using Body = std::conditional_t<kCount == 1, void(First, Rest..., Out), void(First, Rest..., Out, Out)>;
  using Run = void (*)(Outputs&, First, Rest...);

  template <class Meta, Body* body, bool promotes>
  static void run(Outputs& outputs, First first, Rest... rest) {
    Inference<Meta> inference(outputs);
    inference.meta(for_meta(first), for_meta(rest)...);
    if (outputs.are_empty(kCount)) return;
    if constexpr (promotes) {
      run_promoted(inference.common_dtype(), outputs[0],
                   [&](const Promotion& promote, Out out) { body(promote(first), promote(rest)..., out); });
    } else if constexpr (kCount == 1) {
      body(first, rest..., outputs[0]);
    } else {
      body(first, rest..., outputs[0], outputs[1]);
    }
    outputs.copy_back();
  }

  static void run_with(const KernelInfo& info, Outputs&& outputs, First first, Rest... rest) {
    reinterpret_cast<Run>(info.inner)(outputs, first, rest...);
  }

  static R functional(const KernelInfo& info, First first, Rest... rest) {
    Outputs outputs;
    run_with(info, std::move(outputs), first, rest...);
    return Results<R>::make(outputs.made(), nullptr);
  }

  static Tensor& in_place(const KernelInfo& info, Tensor& self, Rest... rest) {
    run_with(info, Outputs(Outputs::Form::kInPlace, {&self}), self, rest...);
    return self;
  }

  static Tensor& one_out(const KernelInfo& info, First first, Rest... rest, Tensor& out) {
    run_with(info, Outputs(Outputs::Form::kOut, {&out}), first, rest...);
    return out;
  }

  static std::tuple<Tensor&, Tensor&> two_outs(const KernelInfo& info, First first, Rest... rest, Tensor& a,
                                               Tensor& b) {
    run_with(info, Outputs(Outputs::Form::kOut, {&a, &b}), first, rest...);
    return {a, b};
  }

  template <class Op>
  static bool add(Run run) {
    using Function = typename Concrete<typename Op::schema>::Function;
    const KernelInfo info{Op::name, Op::overload_name, false, reinterpret_cast<void (*)()>(run)};
    if constexpr (std::is_same_v<Function, R(First, Rest...)>) {
      return Kernel<Function>::add(info, functional);
    } else if constexpr (std::is_same_v<Function, Tensor&(Tensor&, Rest...)>) {
      return Kernel<Function>::add(info, in_place);
    } else if constexpr (kCount == 1) {
      return Kernel<Function>::add(info, one_out);
    } else {
      return Kernel<Function>::add(info, two_outs);
    }
  }

  template <class... Ops>
  static bool add_all(Run run) {
    return (add<Ops>(run) && ...);
  }
};

}  // namespace detail
}  // namespace npu

#define NPU_OPS_1(a) at::_ops::a
#define NPU_OPS_2(a, b) at::_ops::a, at::_ops::b
#define NPU_OPS_3(a, b, c) at::_ops::a, at::_ops::b, at::_ops::c
#define NPU_OPS_PICK(a, b, c, count, ...) NPU_OPS_##count
#define NPU_OPS(...) NPU_OPS_PICK(__VA_ARGS__, 3, 2, 1)(__VA_ARGS__)

#define NPU_FORMS(Meta, promotes, op, ...)                                                         \
  using op##_forms = ::npu::detail::Structured<NPU_SCHEMA(op)::Function>;                          \
  static op##_forms::Body op##_kernel;                                                             \
  static const bool op##_registered = op##_forms::add_all<NPU_OPS(op __VA_OPT__(, ) __VA_ARGS__)>( \
      op##_forms::run<Meta, op##_kernel, promotes>);                                               \
  static void op##_kernel

#define NPU_STRUCTURED(op, ...) NPU_FORMS(at::meta::structured_##op, false, op, __VA_ARGS__)
#define NPU_POINTWISE(op, ...) NPU_FORMS(at::meta::structured_##op, true, op, __VA_ARGS__)
#define NPU_STRUCTURED_WITH(Meta, ...) NPU_FORMS(Meta, false, __VA_ARGS__)
#define NPU_POINTWISE_WITH(Meta, ...) NPU_FORMS(Meta, true, __VA_ARGS__)

#define NPU_UNARY(op, Name) \
  NPU_POINTWISE(op, op##_, op##_out)(In self, Out out) { ACLNN(Name, self, out); }
