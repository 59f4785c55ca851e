#include "acl/launch.h"

#include <cstring>
#include <memory>
#include <utility>

#include "acl/arguments.h"

#define OPBASE(name, ...) ACL_FUNCTION_IN(kOperators, name)(__VA_ARGS__)

namespace acl {

constinit thread_local const char* last_launched = "";

namespace {

// Plain strided data all the same; convolutions and the like insist on the tag that goes with the rank.
aclFormat format_of(size_t rank) {
  return rank == 3   ? ACL_FORMAT_NCL
         : rank == 4 ? ACL_FORMAT_NCHW
         : rank == 5 ? ACL_FORMAT_NCDHW
                     : ACL_FORMAT_ND;
}

// Makes one list of the last `count` arguments.
template <class T>
[[gnu::cold]] void gather(Transcript& transcript, size_t count) {
  std::vector<T> list;
  for (Argument& element : std::span(transcript.arguments).last(count))
    list.push_back(std::get<T>(std::move(element)));
  transcript.arguments.resize(transcript.arguments.size() - count);
  transcript.arguments.emplace_back(std::move(list));
}

}  // namespace

size_t size_of(aclDataType dtype) {
  switch (dtype) {
    case ACL_BOOL:
    case ACL_INT8:
    case ACL_UINT8:
      return 1;
    case ACL_FLOAT16:
    case ACL_BF16:
    case ACL_INT16:
    case ACL_UINT16:
      return 2;
    case ACL_FLOAT:
    case ACL_INT32:
    case ACL_UINT32:
      return 4;
    case ACL_DOUBLE:
    case ACL_INT64:
    case ACL_UINT64:
    case ACL_COMPLEX64:
      return 8;
    case ACL_COMPLEX128:
      return 16;
    default:
      return 0;
  }
}

Launch::~Launch() {
  try {
    bool failed = executor_ != nullptr && OPBASE(aclDestroyAclOpExecutor, executor_) != ACLNN_SUCCESS;
    for (const auto [kind, handle] : owned_) {
      switch (kind) {
        case Kind::kTensor:
          failed |= OPBASE(aclDestroyTensor, static_cast<aclTensor*>(handle));
          break;
        case Kind::kTensorList:
          failed |= OPBASE(aclDestroyTensorList, static_cast<aclTensorList*>(handle));
          break;
        case Kind::kScalar:
          failed |= OPBASE(aclDestroyScalar, static_cast<aclScalar*>(handle));
          break;
        case Kind::kScalarList:
          failed |= OPBASE(aclDestroyScalarList, static_cast<aclScalarList*>(handle));
          break;
        case Kind::kInts:
          failed |= OPBASE(aclDestroyIntArray, static_cast<aclIntArray*>(handle));
          break;
        case Kind::kBools:
          failed |= OPBASE(aclDestroyBoolArray, static_cast<aclBoolArray*>(handle));
          break;
      }
    }
    if (failed) forget_error();
  } catch (const Error&) {
    // A library that can create a descriptor but not destroy it costs memory, not correctness.
  }
}

template <class T>
T* Launch::own(Kind kind, T* handle, const char* maker) {
  if (handle == nullptr) fail(maker, ACLNN_ERR_INNER_NULLPTR);
  owned_.push_back({kind, handle});
  return handle;
}

template <class T>
std::pmr::vector<const T*> Launch::last_owned(size_t count) {
  std::pmr::vector<const T*> handles(&arena_);
  handles.reserve(count);
  for (const Owned& owned : std::span(owned_).last(count)) handles.push_back(static_cast<T*>(owned.handle));
  return handles;
}

aclTensor* Launch::tensor(const TensorView& view) {
  const bool decides = bindings_.size() == operator_.deciding_tensor();
  if (decides ? !operator_.supports(view.dtype) : !chip_has(view.dtype)) operator_.refuse();
  const size_t rank = view.sizes.size();
  if (rank > kMaxRank) throw Unsupported{std::string(operator_.name()) + " takes at most 8 dimensions"};
  aclTensor* tensor = own(Kind::kTensor,
                          OPBASE(aclCreateTensor, view.sizes.data(), rank, view.dtype, view.strides,
                                 view.offset, format_of(rank), &view.storage_size, 1, view.storage),
                          "aclCreateTensor");
  bindings_.push_back({tensor, view.storage});
  if (transcript_ != nullptr) [[unlikely]] {
    transcript_->arguments.emplace_back(TensorArgument{view.storage,
                                                       view.storage_size,
                                                       view.offset,
                                                       {view.sizes.begin(), view.sizes.end()},
                                                       {view.strides, view.strides + rank},
                                                       view.dtype});
  }
  return tensor;
}

aclTensor* Launch::absent_tensor() { return bindings_.emplace_back(Binding{absent(), nullptr}).tensor; }

std::nullptr_t Launch::absent() {
  if (transcript_ != nullptr) transcript_->arguments.emplace_back();
  return nullptr;
}

char* Launch::text(const char* text) {
  if (text == nullptr) return absent();
  if (transcript_ != nullptr) transcript_->arguments.emplace_back(std::string(text));
  return const_cast<char*>(text);
}

void Launch::note(int64_t value) { transcript_->arguments.emplace_back(value); }
void Launch::note(double value) { transcript_->arguments.emplace_back(value); }

// A list takes over its elements: destroying it destroys them.
aclTensorList* Launch::tensor_list(size_t count) {
  if (transcript_ != nullptr) gather<TensorArgument>(*transcript_, count);
  aclTensorList* list = OPBASE(aclCreateTensorList, last_owned<aclTensor>(count).data(), count);
  if (list != nullptr) owned_.resize(owned_.size() - count);
  return own(Kind::kTensorList, list, "aclCreateTensorList");
}

aclScalarList* Launch::scalar_list(size_t count) {
  if (transcript_ != nullptr) gather<ScalarArgument>(*transcript_, count);
  aclScalarList* list = OPBASE(aclCreateScalarList, last_owned<aclScalar>(count).data(), count);
  if (list != nullptr) owned_.resize(owned_.size() - count);
  return own(Kind::kScalarList, list, "aclCreateScalarList");
}

aclScalar* Launch::scalar(const void* value, aclDataType dtype) {
  if (transcript_ != nullptr) [[unlikely]] {
    ScalarArgument scalar{dtype, {}};
    std::memcpy(scalar.bits.data(), value, size_of(dtype));
    transcript_->arguments.emplace_back(scalar);
  }
  return own(Kind::kScalar, OPBASE(aclCreateScalar, const_cast<void*>(value), dtype), "aclCreateScalar");
}

aclIntArray* Launch::ints(std::span<const int64_t> values) {
  if (transcript_ != nullptr) transcript_->arguments.emplace_back(std::vector(values.begin(), values.end()));
  return own(Kind::kInts, OPBASE(aclCreateIntArray, values.data(), values.size()), "aclCreateIntArray");
}

aclBoolArray* Launch::bools(std::span<const bool> values) {
  if (transcript_ != nullptr) transcript_->arguments.emplace_back(std::vector(values.begin(), values.end()));
  return own(Kind::kBools, OPBASE(aclCreateBoolArray, values.data(), values.size()), "aclCreateBoolArray");
}

void Launch::planned(aclnnStatus status) {
  if (status == ACLNN_SUCCESS) [[likely]]
    return;
  executor_ = nullptr;
  fail((std::string(operator_.name()) + "GetWorkspaceSize").c_str(), status);
}

bool Launch::make_repeatable() {
  repeatable_ = OPBASE(aclSetAclOpExecutorRepeatable, executor_) == ACLNN_SUCCESS;
  if (!repeatable_) forget_error();
  return repeatable_;
}

void Launch::rebind(void* const* addresses) {
  for (size_t index = 0; index < bindings_.size(); ++index) {
    Binding& binding = bindings_[index];
    if (binding.address == addresses[index]) continue;
    const aclnnStatus status = OPBASE(aclSetTensorAddr, executor_, index, binding.tensor, addresses[index]);
    if (status != ACLNN_SUCCESS)
      fail((std::string("aclSetTensorAddr for ") + operator_.name()).c_str(), status);
    binding.address = addresses[index];
  }
}

void Launch::run(void* workspace, aclrtStream stream) {
  // The second phase frees an executor that is not repeatable.
  aclOpExecutor* executor = repeatable_ ? executor_ : std::exchange(executor_, nullptr);
  last_launched = operator_.name();
  check(operator_.name(), operator_.second_phase()(workspace, workspace_size_, executor, stream));
}

std::vector<int64_t> Launch::result_shape(size_t binding) const {
  int64_t* sizes = nullptr;
  uint64_t rank = 0;
  check("aclGetViewShape", OPBASE(aclGetViewShape, bindings_[binding].tensor, &sizes, &rank));
  const std::unique_ptr<int64_t[]> owner(sizes);
  return {sizes, sizes + rank};
}

}  // namespace acl
