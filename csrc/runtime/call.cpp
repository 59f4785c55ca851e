#include "runtime/call.h"

#include <c10/core/DefaultDtype.h>
#include <c10/util/flat_hash_map.h>

#include <cstring>

#include "runtime/launch.h"
#include "runtime/precision.h"
#include "runtime/settings.h"

namespace npu {

// A thread's plans, and the room in which it describes a call. No other thread touches either.
class PlanCache {
 public:
  struct Entry {
    std::vector<uint64_t> key;
    std::unique_ptr<Plan> plan;  // null for a call that has proved unplannable
  };

  static PlanCache& of_this_thread() {
    thread_local PlanCache cache;
    return cache;
  }

  void start() {
    key_size_ = 0;
    addresses.assign(1, nullptr);
    tensors.clear();
  }

  uint64_t* extend_key(size_t words) {
    if (key_size_ + words > key_.size()) [[unlikely]]
      key_.resize(2 * (key_size_ + words));
    return key_.data() + std::exchange(key_size_, key_size_ + words);
  }

  std::span<const uint64_t> key() const { return {key_.data(), key_size_}; }

  // The first slot with this address: which arguments share a storage is part of the key.
  size_t add_address(void* address) {
    constexpr size_t kShort = 16;
    const size_t slot = addresses.size();
    addresses.push_back(address);
    for (size_t earlier = 0; earlier < std::min(slot, kShort); ++earlier) {
      if (addresses[earlier] == address) return earlier;
    }
    if (slot < kShort) return slot;
    if (slot == kShort) long_list_.clear();
    return long_list_.emplace(address, slot).first->second;
  }

  static uint64_t hash(std::span<const uint64_t> key) {
    uint64_t hash = 0;
    for (const uint64_t word : key) hash = (std::rotl(hash, 23) ^ word) * 0x9e3779b97f4a7c15;
    return hash ^ hash >> 32;
  }

  const Entry* find(uint64_t hash) {
    const std::span<Way> set = set_of(hash);
    for (auto way = set.begin(); way != set.end(); ++way) {
      if (way->hash != hash || !way->entry || !std::ranges::equal(way->entry->key, key())) continue;
      way->used = ++clock_;
      return way->entry.get();
    }
    return nullptr;
  }

  void insert(Entry entry) {
    const uint64_t hash = PlanCache::hash(entry.key);
    *std::ranges::min_element(set_of(hash), {}, &Way::used) = {hash, ++clock_,
                                                               std::make_unique<Entry>(std::move(entry))};
  }

  // A call is recorded only when it comes for the second time, so shapes that never repeat pay for no plan
  // and push none out. Each leaves two marks, so that two calls seldom keep wiping out each other's.
  bool seen_before(uint64_t hash) {
    const auto mark = static_cast<uint32_t>(hash >> 32);
    const bool first = std::exchange(seen_[hash % kMarks], mark) == mark;
    return (std::exchange(seen_[hash / kMarks % kMarks], mark) == mark) | first;
  }

  std::vector<void*> addresses;
  std::vector<const at::TensorImpl*> tensors;

 private:
  // A call can sit in any way of one set, where it replaces the one used longest ago. That bounds the cache.
  struct Way {
    uint64_t hash = 0;
    uint64_t used = 0;
    std::unique_ptr<Entry> entry;
  };
  static constexpr size_t kWays = 8;
  static constexpr size_t kMarks = size_t{1} << 15;

  std::span<Way> set_of(uint64_t hash) {
    if (ways_.empty()) [[unlikely]] {
      ways_.resize(settings.plans_per_thread);
      seen_.resize(kMarks);
    }
    const size_t width = std::min(kWays, ways_.size());
    return {ways_.data() + ((hash & UINT32_MAX) * (ways_.size() / kWays) >> 32) * kWays, width};
  }

  std::vector<uint64_t> key_;
  size_t key_size_ = 0;
  ska::flat_hash_map<void*, size_t> long_list_;
  std::vector<Way> ways_;
  std::vector<uint32_t> seen_;
  uint64_t clock_ = 0;
};

Call::Call(const void* kernel, bool mixes_devices)
    : cache_(PlanCache::of_this_thread()),
      thread_(this_thread),
      mixes_devices_(mixes_devices),
      previous_device_(thread_.device),
      // What a kernel calls while it is being recorded becomes part of its own plan.
      plannable_(thread_.watcher == nullptr) {
  cache_.start();
  add_word(reinterpret_cast<uintptr_t>(kernel));
}

Call::~Call() { thread_.device = previous_device_; }

void Call::add_word(uint64_t word) { *cache_.extend_key(1) = word; }

void Call::add(const at::Tensor& tensor) {
  const at::TensorImpl& impl = *tensor.unsafeGetTensorImpl();
  if (!tensor.defined()) return add_word(0);
  const c10::Device device = impl.device();
  if (device.type() != kNPU) return add_host_tensor(tensor);
  if (device_ < 0) device_ = device.index();
  if (device.index() != device_) stranger_ = device;

  const c10::StorageImpl& storage = *impl.unsafe_storage().unsafeGetStorageImpl();
  void* address = const_cast<void*>(storage.data());
  const at::IntArrayRef sizes = impl.sizes(), strides = impl.strides();
  uint64_t* words = cache_.extend_key(3 + 2 * sizes.size());
  *words++ = 1 | impl.is_conj() << 2 | impl.is_neg() << 3 | impl._is_zerotensor() << 1 |
             reinterpret_cast<uintptr_t>(address) % 32 << 4 |
             static_cast<uint64_t>(impl.dtype().toScalarType()) << 9 | sizes.size() << 16 |
             cache_.add_address(address) << 32;
  *words++ = storage.nbytes();
  *words++ = impl.storage_offset();
  for (size_t dim = 0; dim < sizes.size(); ++dim) {
    *words++ = sizes[dim];
    *words++ = strides[dim];
  }
  cache_.tensors.push_back(&impl);
}

// A number: its value goes into the executor, and so into the key.
void Call::add_host_tensor(const at::Tensor& tensor) {
  if (!tensor.is_cpu() || tensor.dim() != 0) {
    stranger_ = tensor.device();
    return;
  }
  const at::TensorImpl& impl = *tensor.unsafeGetTensorImpl();
  // To a copy it may be more than a number: a target, or a pinned buffer that the stream is still filling.
  if (mixes_devices_ && !impl.is_wrapped_number()) return void(plannable_ = false);
  uint64_t* words = cache_.extend_key(3);
  words[0] = 2 | impl.is_conj() << 2 | impl.is_neg() << 3 | impl.is_wrapped_number() << 4 |
             static_cast<uint64_t>(tensor.scalar_type()) << 9;
  words[1] = words[2] = 0;
  if (const void* value = impl.data()) std::memcpy(words + 1, value, impl.itemsize());
}

void Call::add(const at::Scalar& scalar) {
  uint64_t* words = cache_.extend_key(3);
  words[0] = static_cast<uint64_t>(scalar.type());
  words[2] = 0;
  std::memcpy(words + 1, scalar.data_ptr(), scalar.isComplex() ? 16 : 8);
}

void Call::add(at::IntArrayRef values) {
  uint64_t* words = cache_.extend_key(1 + values.size());
  *words = values.size();
  std::ranges::copy(values, words + 1);
}

void Call::add(at::TensorList tensors) {
  add_word(tensors.size());
  for (const at::Tensor& tensor : tensors) add(tensor);
}

void Call::add(const at::ITensorListRef& tensors) {
  add_word(tensors.size());
  for (const at::Tensor& tensor : tensors) add(tensor);
}

void Call::add(const c10::List<std::optional<at::Tensor>>& tensors) {
  add_word(tensors.size());
  for (size_t i = 0; i < tensors.size(); ++i) add(tensors.get(i));
}

void Call::add(at::ArrayRef<at::Scalar> scalars) {
  add_word(scalars.size());
  for (const at::Scalar& scalar : scalars) add(scalar);
}

void Call::add(std::string_view text) {
  add_word(text.size());
  for (const char letter : text) add_word(letter);
}

void Call::add_boxed(const c10::IValue& value) {
  add_word(value.isNone() | value.isList() << 1 | value.isScalar() << 2);
  if (value.isTensor()) {
    add(value.toTensor());
  } else if (value.isScalar()) {
    add(value.toScalar());
  } else if (value.isString()) {
    add(value.toStringView());
  } else if (value.isList()) {
    add_word(value.toListRef().size());
    for (const c10::IValue& element : value.toListRef()) add_boxed(element);
  } else if (!value.isNone()) {
    plannable_ = false;
  }
}

bool Call::replay(at::Tensor* results) {
  if (device_ >= 0) thread_.device = device_;
  if (stranger_) {
    if (!mixes_devices_) refuse_mixed_devices({kNPU, thread_.device}, *stranger_);
    return false;
  }
  const Stream& stream = current_stream(thread_.device);
  if (!plannable_ || settings.plans_per_thread == 0) return false;

  uint64_t* words = cache_.extend_key(2);
  words[0] = reinterpret_cast<uintptr_t>(&stream);
  words[1] = static_cast<uint64_t>(c10::get_default_dtype_as_scalartype());  // what integers are promoted to
  words[1] |= uint64_t{hf32_in_force()} << 8;
  const uint64_t hash = PlanCache::hash(cache_.key());
  if (const PlanCache::Entry* entry = cache_.find(hash)) {
    if (entry->plan) entry->plan->replay(cache_.addresses, stream, results);
    return entry->plan != nullptr;
  }
  if (cache_.seen_before(hash)) {
    recorded_key_.assign(cache_.key().begin(), cache_.key().end());
    recording_ = std::make_unique<Recording>(cache_.addresses, cache_.tensors, stream);
  }
  return false;
}

void Call::finish(std::span<const at::Tensor> results) {
  std::unique_ptr<Plan> plan = recording_->finish(results);
  recording_.reset();
  cache_.insert({std::move(recorded_key_), std::move(plan)});
}

}  // namespace npu
