// One call of an aclnn operator: its descriptors, its two phases, and the executor between them.
#pragma once

#include <memory_resource>
#include <span>
#include <vector>

#include "acl/library.h"
#include "acl/operators.h"

namespace acl {

// A strided view of device memory. Offset, strides and the storage's size count elements.
struct TensorView {
  void* storage;
  int64_t storage_size;
  int64_t offset;
  std::span<const int64_t> sizes;
  const int64_t* strides;
  aclDataType dtype;
};

struct Transcript;

// The name of the operator whose second phase this thread called last. For a profiler, which sees only a
// queued call and not what is in it.
extern constinit thread_local const char* last_launched;

class Launch {
 public:
  // A tensor argument, as aclSetTensorAddr counts them: lists are spread out, and absent ones count too.
  struct Binding {
    aclTensor* tensor;
    void* address;
  };

  explicit Launch(const Operator& op) : operator_(op) {}
  Launch(const Launch&) = delete;
  ~Launch();

  const Operator& op() const { return operator_; }
  // Writes down the arguments that follow, until the launch has been planned.
  void transcribe(Transcript& transcript) { transcript_ = &transcript; }

  // These make the descriptors, which the launch owns. Call them in the order of the operator's parameters.
  // `tensor` throws Unsupported for a dtype or a rank that the operator does not take.
  aclTensor* tensor(const TensorView& view);
  aclTensor* absent_tensor();
  // Of the last `count` tensors.
  aclTensorList* tensor_list(size_t count);
  aclScalar* scalar(const void* value, aclDataType dtype);
  // Of the last `count` scalars.
  aclScalarList* scalar_list(size_t count);
  aclIntArray* ints(std::span<const int64_t> values);
  aclBoolArray* bools(std::span<const bool> values);
  // The arguments that need no descriptor. `absent` is for anything but a tensor.
  std::nullptr_t absent();
  char* text(const char* text);
  template <class T>
  T plain(T value) {
    if (transcript_ != nullptr) [[unlikely]]
      note(std::conditional_t<std::is_floating_point_v<T>, double, int64_t>(value));
    return value;
  }

  // The first phase is called with these two as its last arguments, and its status is passed to `planned`.
  uint64_t* workspace_size_slot() { return &workspace_size_; }
  aclOpExecutor** executor_slot() { return &executor_; }
  void planned(aclnnStatus status);

  uint64_t workspace_size() const { return workspace_size_; }
  std::span<const Binding> bindings() const { return bindings_; }

  // Right after the first phase. False if CANN declines; the launch can then still be run once.
  bool make_repeatable();
  // An address for each binding.
  void rebind(void* const* addresses);
  void run(void* workspace, aclrtStream stream);

  // For an output whose shape depends on the data, once the stream has been synchronized.
  std::vector<int64_t> result_shape(size_t binding) const;

 private:
  enum class Kind { kTensor, kTensorList, kScalar, kScalarList, kInts, kBools };
  struct Owned {
    Kind kind;
    void* handle;
  };

  void note(int64_t value);
  void note(double value);
  template <class T>
  T* own(Kind kind, T* handle, const char* maker);
  template <class T>
  std::pmr::vector<const T*> last_owned(size_t count);

  const Operator& operator_;
  Transcript* transcript_ = nullptr;
  aclOpExecutor* executor_ = nullptr;
  uint64_t workspace_size_ = 0;
  bool repeatable_ = false;
  // Room for the arguments of any operator without a long list, so that they cost no allocation.
  alignas(16) std::byte room_[512];
  std::pmr::monotonic_buffer_resource arena_{room_, sizeof room_};
  std::pmr::vector<Binding> bindings_ = reserved<Binding>();
  std::pmr::vector<Owned> owned_ = reserved<Owned>();

  template <class T>
  std::pmr::vector<T> reserved() {
    std::pmr::vector<T> vector(&arena_);
    vector.reserve(sizeof room_ / 2 / sizeof(T));
    return vector;
  }
};

}  // namespace acl
