// Calling CANN's operators over lists of tensors. All the lists of a call correspond, place by place.
#pragma once

#include "ops/kernel.h"

namespace npu {

using at::TensorList;
using ScalarList = at::ArrayRef<Scalar>;

// For a parameter that CANN wants null, not empty, when it is left out.
struct OptionalList {
  TensorList tensors;
};

// A value for each tensor that need not have its shape.
struct SingleValues {
  TensorList tensors;
};

// Values of roundMode.
enum class Rounding { kHalfToEven = 1, kDownward = 2, kUpward = 3, kTowardZero = 5, kFraction = 7 };

namespace detail {

// The most that every chip and operator takes in one launch.
constexpr size_t kLongestList = 50;

// Whether an argument can go to CANN beside the first list, which is not empty.
bool goes_with(TensorList first, TensorList list);
bool goes_with(TensorList first, const Scalar& value);
bool goes_with(TensorList first, ScalarList values);
inline bool goes_with(TensorList first, OptionalList list) {
  return list.tensors.empty() || goes_with(first, list.tensors);
}
inline bool goes_with(TensorList, Rounding) { return true; }

// One launch's share of a list. CANN takes only contiguous tensors of up to 8 dimensions, so others, such as
// channels-last weights, go as flat views.
class ListShare {
 public:
  explicit ListShare(TensorList tensors);
  TensorList tensors() const { return flat_.empty() ? tensors_ : flat_; }

 private:
  TensorList tensors_;
  std::vector<Tensor> flat_;
};

inline aclTensorList* convert(acl::To<aclTensorList*> to, acl::Launch& launch, const ListShare& share) {
  return share.tensors().empty() ? launch.absent() : convert(to, launch, share.tensors());
}

// An argument as the launch for `count` tensors from `start` takes it.
inline ListShare share_of(TensorList list, size_t start, size_t count) {
  return ListShare(list.slice(start, count));
}
inline ListShare share_of(OptionalList list, size_t start, size_t count) {
  return list.tensors.empty() ? ListShare({}) : share_of(list.tensors, start, count);
}
inline TensorList share_of(SingleValues list, size_t start, size_t count) {
  return list.tensors.slice(start, count);
}
// CANN refuses an integer scalar beside floating-point tensors.
inline Scalar share_of(const Scalar& value, size_t, size_t) { return value.toDouble(); }
inline Scalar share_of(Rounding mode, size_t, size_t) { return static_cast<int64_t>(mode); }
std::vector<Scalar> share_of(ScalarList values, size_t start, size_t count);
template <class T>
  requires std::is_scalar_v<T> || std::same_as<T, Tensor> || std::same_as<T, std::optional<Tensor>>
const T& share_of(const T& setting, size_t, size_t) {
  return setting;
}

}  // namespace detail

// Whether `op` takes these: tensors with elements on the current device, of one dtype, dense and laid out
// alike at each place; and real numbers.
template <class... Rest>
bool takes_lists(const acl::Operator& op, TensorList first, const Rest&... rest) {
  return !first.empty() && supports(op, first[0].scalar_type()) && detail::goes_with(first, first) &&
         (detail::goes_with(first, rest) && ...);
}

// Launches `op` as often as it takes to get through lists of `length` tensors.
template <class Prototype, class... Arguments>
void launch_lists(const acl::Typed<Prototype>& op, size_t length, const Arguments&... arguments) {
  for (size_t start = 0; start < length; start += detail::kLongestList)
    launch(op, detail::share_of(arguments, start, std::min(detail::kLongestList, length - start))...);
}

}  // namespace npu
