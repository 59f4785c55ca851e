// SIM_KERNEL: defines both phases of an aclnn operator, with the prototypes that third_party/acl declares.
//
//   SIM_KERNEL(LeakyRelu, In self, Scalar slope, Out out) {
//     require_shape(out, self.shape());
//     return [=] { out.store(at::leaky_relu(*self, slope)); };
//   }
//
// Null arguments, dtypes, ranks, layouts and the SoC are checked from limits.h before the body runs.
// See Note [Two phases].
#pragma once

#include <functional>
#include <tuple>

#include "acl/aclnn.h"
#include "sim/core/executor.h"
#include "sim/kernels/arguments.h"
#include "sim/kernels/checks.h"
#include "sim/kernels/limits.h"

namespace sim {

struct Kernel {
  template <class Run>
  Kernel(Run run) : run(std::move(run)) {}

  // On a card these need scratch memory. Asking for some here keeps a client's handling of it honest.
  Kernel&& with_workspace() && {
    workspace = 1024;
    return std::move(*this);
  }
  Kernel&& unrepeatable(bool is = true) && {
    can_repeat = !is;
    return std::move(*this);
  }

  std::function<void()> run;
  uint64_t workspace = 0;
  bool can_repeat = true;
};

template <class T>
struct As {};

// Turns the ABI's arguments into a kernel's, in order, refusing what the operator's limits rule out.
class Planner {
 public:
  Planner(Plan& plan, const Limits& limits);

  In take(As<In>, const aclTensor* tensor);
  Out take(As<Out>, const aclTensor* tensor);
  OptionalIn take(As<OptionalIn>, const aclTensor* tensor);
  OptionalOut take(As<OptionalOut>, const aclTensor* tensor);
  InList take(As<InList>, const aclTensorList* list);
  OptionalInList take(As<OptionalInList>, const aclTensorList* list);
  OutList take(As<OutList>, const aclTensorList* list);
  OptionalOutList take(As<OptionalOutList>, const aclTensorList* list);
  Scalar take(As<Scalar>, const aclScalar* scalar);
  OptionalScalar take(As<OptionalScalar>, const aclScalar* scalar);
  TypedScalar take(As<TypedScalar>, const aclScalar* scalar);
  Scalars take(As<Scalars>, const aclScalarList* list);
  IntArray take(As<IntArray>, const aclIntArray* array);
  OptionalIntArray take(As<OptionalIntArray>, const aclIntArray* array);
  BoolArray take(As<BoolArray>, const aclBoolArray* array);
  Text take(As<Text>, const char* text);
  OptionalText take(As<OptionalText>, const char* text) { return text ? OptionalText(text) : std::nullopt; }
  ScalarType take(As<ScalarType>, aclDataType dtype) { return scalar_type(dtype); }
  template <class T>
    requires std::is_arithmetic_v<T>
  T take(As<T>, T value) {
    return value;
  }

  void check_linked_dtypes() const;

 private:
  template <class T>
  T tensor(const aclTensor* descriptor, bool optional, bool in_list = false);
  template <class T>
  std::vector<T> tensors(const aclTensorList* list);

  Plan& plan_;
  const Limits& limits_;
  int parameter_ = 0;
};

// The first phase of every operator.
aclnnStatus plan(Site& site, const Site& launch, const Limits& limits, uint64_t* workspace_size,
                 aclOpExecutor** executor, c10::function_ref<Kernel(Planner&)> body) noexcept;

template <class... Parameters, class... Raw>
aclnnStatus plan(Site& site, const Site& launch, const Limits& limits, Kernel (*kernel)(Parameters...),
                 uint64_t* workspace_size, aclOpExecutor** executor, Raw... raw) {
  return plan(site, launch, limits, workspace_size, executor, [&](Planner& planner) {
    // Braces, so that the arguments are taken from left to right.
    const auto run = [&](Parameters... arguments) {
      planner.check_linked_dtypes();
      return kernel(std::move(arguments)...);
    };
    return std::apply(run, std::tuple<Parameters...>{planner.take(As<Parameters>{}, raw)...});
  });
}

template <auto kernel, class... Rest>
struct InPlace {
  static Kernel plan(Out self, Rest... rest) { return kernel(self, rest..., self); }
};

template <class Function>
struct Parameters;
template <class... Types>
struct Parameters<aclnnStatus(Types...)> {
  template <size_t index>
  using At = std::tuple_element_t<index, std::tuple<Types...>>;
};

}  // namespace sim

// The entry point's parameter list, spelled from its declaration: one `each(Name, i)` for every kernel
// parameter.
#define SIM_EACH_1(each, Name) each(Name, 0)
#define SIM_EACH_2(each, Name) SIM_EACH_1(each, Name), each(Name, 1)
#define SIM_EACH_3(each, Name) SIM_EACH_2(each, Name), each(Name, 2)
#define SIM_EACH_4(each, Name) SIM_EACH_3(each, Name), each(Name, 3)
#define SIM_EACH_5(each, Name) SIM_EACH_4(each, Name), each(Name, 4)
#define SIM_EACH_6(each, Name) SIM_EACH_5(each, Name), each(Name, 5)
#define SIM_EACH_7(each, Name) SIM_EACH_6(each, Name), each(Name, 6)
#define SIM_EACH_8(each, Name) SIM_EACH_7(each, Name), each(Name, 7)
#define SIM_EACH_9(each, Name) SIM_EACH_8(each, Name), each(Name, 8)
#define SIM_EACH_10(each, Name) SIM_EACH_9(each, Name), each(Name, 9)
#define SIM_EACH_11(each, Name) SIM_EACH_10(each, Name), each(Name, 10)
#define SIM_EACH_12(each, Name) SIM_EACH_11(each, Name), each(Name, 11)
#define SIM_EACH_13(each, Name) SIM_EACH_12(each, Name), each(Name, 12)
#define SIM_EACH_14(each, Name) SIM_EACH_13(each, Name), each(Name, 13)
#define SIM_EACH_15(each, Name) SIM_EACH_14(each, Name), each(Name, 14)
#define SIM_EACH_16(each, Name) SIM_EACH_15(each, Name), each(Name, 15)
#define SIM_EACH_17(each, Name) SIM_EACH_16(each, Name), each(Name, 16)
#define SIM_EACH_18(each, Name) SIM_EACH_17(each, Name), each(Name, 17)
#define SIM_EACH_19(each, Name) SIM_EACH_18(each, Name), each(Name, 18)
#define SIM_EACH_20(each, Name) SIM_EACH_19(each, Name), each(Name, 19)
#define SIM_EACH_21(each, Name) SIM_EACH_20(each, Name), each(Name, 20)
#define SIM_EACH_22(each, Name) SIM_EACH_21(each, Name), each(Name, 21)
#define SIM_EACH_23(each, Name) SIM_EACH_22(each, Name), each(Name, 22)
#define SIM_EACH_24(each, Name) SIM_EACH_23(each, Name), each(Name, 23)
#define SIM_EACH_25(each, Name) SIM_EACH_24(each, Name), each(Name, 24)
#define SIM_EACH_26(each, Name) SIM_EACH_25(each, Name), each(Name, 25)
#define SIM_EACH_27(each, Name) SIM_EACH_26(each, Name), each(Name, 26)
#define SIM_EACH_28(each, Name) SIM_EACH_27(each, Name), each(Name, 27)
#define SIM_EACH_29(each, Name) SIM_EACH_28(each, Name), each(Name, 28)
#define SIM_EACH_30(each, Name) SIM_EACH_29(each, Name), each(Name, 29)
#define SIM_EACH_31(each, Name) SIM_EACH_30(each, Name), each(Name, 30)
#define SIM_EACH_32(each, Name) SIM_EACH_31(each, Name), each(Name, 31)
#define SIM_EACH_33(each, Name) SIM_EACH_32(each, Name), each(Name, 32)
#define SIM_EACH_34(each, Name) SIM_EACH_33(each, Name), each(Name, 33)
#define SIM_EACH_35(each, Name) SIM_EACH_34(each, Name), each(Name, 34)
#define SIM_EACH_36(each, Name) SIM_EACH_35(each, Name), each(Name, 35)
#define SIM_EACH_37(each, Name) SIM_EACH_36(each, Name), each(Name, 36)
#define SIM_EACH_38(each, Name) SIM_EACH_37(each, Name), each(Name, 37)
#define SIM_EACH_39(each, Name) SIM_EACH_38(each, Name), each(Name, 38)
#define SIM_EACH_40(each, Name) SIM_EACH_39(each, Name), each(Name, 39)
#define SIM_EACH_41(each, Name) SIM_EACH_40(each, Name), each(Name, 40)
#define SIM_EACH_42(each, Name) SIM_EACH_41(each, Name), each(Name, 41)
#define SIM_EACH_43(each, Name) SIM_EACH_42(each, Name), each(Name, 42)
#define SIM_EACH_44(each, Name) SIM_EACH_43(each, Name), each(Name, 43)
#define SIM_EACH_45(each, Name) SIM_EACH_44(each, Name), each(Name, 44)
#define SIM_PICK(_1, _2, _3, _4, _5, _6, _7, _8, _9, _10, _11, _12, _13, _14, _15, _16, _17, _18, _19, _20, \
                 _21, _22, _23, _24, _25, _26, _27, _28, _29, _30, _31, _32, _33, _34, _35, _36, _37, _38,  \
                 _39, _40, _41, _42, _43, _44, _45, n, ...)                                                 \
  SIM_EACH_##n
#define SIM_EACH(...)                                                                                       \
  SIM_PICK(__VA_ARGS__, 45, 44, 43, 42, 41, 40, 39, 38, 37, 36, 35, 34, 33, 32, 31, 30, 29, 28, 27, 26, 25, \
           24, 23, 22, 21, 20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1)
#define SIM_PARAMETER(Name, i) sim::Parameters<decltype(aclnn##Name##GetWorkspaceSize)>::At<i> argument##i
#define SIM_ARGUMENT(Name, i) argument##i

#define SIM_PHASES(Name, ...)                                                                            \
  static sim::Site& launch_of_##Name() {                                                                 \
    static sim::Site site("aclnn" #Name);                                                                \
    return site;                                                                                         \
  }                                                                                                      \
  aclnnStatus aclnn##Name##GetWorkspaceSize(SIM_EACH(__VA_ARGS__)(SIM_PARAMETER, Name), uint64_t* size,  \
                                            aclOpExecutor** executor) {                                  \
    static sim::Site site(__func__);                                                                     \
    return sim::plan(site, launch_of_##Name(), sim::limits::Name, plan_##Name, size, executor,           \
                     SIM_EACH(__VA_ARGS__)(SIM_ARGUMENT, Name));                                         \
  }                                                                                                      \
  aclnnStatus aclnn##Name(void* workspace, uint64_t size, aclOpExecutor* executor, aclrtStream stream) { \
    return sim::launch(launch_of_##Name(), workspace, size, executor, stream);                           \
  }

#define SIM_KERNEL(Name, ...)                  \
  static sim::Kernel plan_##Name(__VA_ARGS__); \
  SIM_PHASES(Name, __VA_ARGS__)                \
  static sim::Kernel plan_##Name(__VA_ARGS__)

// Defines Inplace<Name> by the kernel of <Name>. The types are those between its first tensor and its output.
#define SIM_IN_PLACE(Name, ...)                                                                          \
  static constexpr auto plan_Inplace##Name = sim::InPlace<plan_##Name __VA_OPT__(, ) __VA_ARGS__>::plan; \
  SIM_PHASES(Inplace##Name, Out __VA_OPT__(, ) __VA_ARGS__)
