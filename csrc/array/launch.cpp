#include "array/launch.h"

#include <algorithm>
#include <unordered_map>

namespace array {
namespace {

struct HashOfWords {
  size_t operator()(const Dims& words) const {
    uint64_t hash = 0;
    for (const int64_t word : words) hash = (std::rotl(hash, 23) ^ word) * 0x9e3779b97f4a7c15;
    return hash ^ hash >> 32;
  }
};

// The executors of every device. When `recent` is full it becomes `older`, so one that is not used for that
// long twice over is dropped.
struct Plans {
  static constexpr size_t kGeneration = 4096;
  using Table = std::unordered_map<Dims, std::unique_ptr<acl::Launch>, HashOfWords>;

  std::mutex mutex;
  Table recent, older;
};

Plans& plans_of(const Device& device) {
  static auto* plans = new Plans[acl::start_session()];
  return plans[device.index];
}

void queue(acl::Launch& launch, Device& device) {
  const Array workspace = launch.workspace_size() == 0
                              ? Array()
                              : empty({static_cast<int64_t>(launch.workspace_size())}, ACL_UINT8);
  launch.run(workspace.storage, device.stream());
}

thread_local Dims signature_words;
thread_local std::vector<void*> signature_addresses;

}  // namespace

Signature::Signature(const acl::Operator& op)
    : operator_(op), words_(signature_words), addresses_(signature_addresses) {
  words_.assign(1, reinterpret_cast<intptr_t>(&op));
  addresses_.clear();
}

void Signature::add(In x) {
  // An executor depends on which of its tensors share a storage.
  const int64_t first = std::ranges::find(addresses_, x.storage) - addresses_.begin();
  addresses_.push_back(x.storage);
  words_.insert(words_.end(), {x.dtype, first, x.storage_size, x.offset});
  add(x.shape);
  add(x.strides);
}

void Signature::add(const std::vector<Array>& list) {
  words_.push_back(list.size());
  for (In x : list) add(x);
}

void Signature::add(const Dims& values) {
  words_.push_back(values.size());
  words_.insert(words_.end(), values.begin(), values.end());
}

void Signature::add(std::span<const bool> values) { add(Dims(values.begin(), values.end())); }

void Signature::add(Scalar value) { words_.insert(words_.end(), {value.dtype, value.bits}); }

void Signature::add(std::nullptr_t) {
  addresses_.push_back(nullptr);
  words_.push_back(ACL_DT_UNDEFINED);
}

void Signature::run(void (*plan)(acl::Launch&, const void*), const void* arguments) {
  Device& device = current_device();
  auto& [mutex, recent, older] = plans_of(device);
  const std::lock_guard lock(mutex);
  auto entry = recent.find(words_);
  if (entry == recent.end()) {
    auto kept = older.extract(words_);
    auto launch = kept ? std::move(kept.mapped()) : std::make_unique<acl::Launch>(operator_);
    if (!kept) {
      plan(*launch, arguments);
      if (!launch->make_repeatable()) return queue(*launch, device);
    }
    if (recent.size() == Plans::kGeneration) older = std::exchange(recent, {});
    entry = recent.emplace(words_, std::move(launch)).first;
  }
  try {
    entry->second->rebind(addresses_.data());
    queue(*entry->second, device);
  } catch (...) {
    recent.erase(entry);  // nothing says what state a failure leaves an executor in
    throw;
  }
}

}  // namespace array

namespace acl {

aclTensor* convert(To<aclTensor*>, Launch& launch, array::In x) {
  return launch.tensor({x.storage, x.storage_size, x.offset, x.shape, x.strides.data(), x.dtype});
}

aclTensorList* convert(To<aclTensorList*>, Launch& launch, const std::vector<array::Array>& list) {
  for (array::In x : list) convert(To<aclTensor*>{}, launch, x);
  return launch.tensor_list(list.size());
}

aclScalar* convert(To<aclScalar*>, Launch& launch, array::Scalar value) {
  return launch.scalar(&value.bits, value.dtype);
}

aclIntArray* convert(To<aclIntArray*>, Launch& launch, const array::Dims& values) {
  return launch.ints(values);
}

aclBoolArray* convert(To<aclBoolArray*>, Launch& launch, std::span<const bool> values) {
  return launch.bools(values);
}

}  // namespace acl
