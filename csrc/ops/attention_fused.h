// What the kernels of the vendor's attention operators share. Those have up to 40 arguments, most of them
// seldom given, so their kernels are boxed and pick the ones that they need by name.
#pragma once

#include "ops/attention.h"
#include "ops/fused.h"

namespace npu {

class NamedArguments {
 public:
  NamedArguments(const c10::OperatorHandle& op, torch::jit::Stack& stack)
      : schema_(op.schema()), stack_(stack), first_(stack.size() - schema_.arguments().size()) {}

  c10::IValue& operator[](std::string_view name) const {
    return stack_[first_ + schema_.argumentIndexWithName(name).value()];
  }
  // Undefined and empty for None.
  Tensor tensor(std::string_view name) const { return (*this)[name].toOptional<Tensor>().value_or(Tensor()); }
  at::DimVector ints(std::string_view name) const {
    const c10::IValue& list = (*this)[name];
    return list.isNone() ? at::DimVector() : list.toDimVector();
  }
  int64_t integer(std::string_view name) const { return (*this)[name].toInt(); }
  size_t count_tensors() const { return std::ranges::count_if(values(), &c10::IValue::isTensor); }

  // The operator's first `count` results: from a plan, else from `kernel`, else from the composition.
  template <size_t count>
  std::array<Tensor, count> serve(std::array<Tensor, count> (*kernel)(const NamedArguments&)) const {
    Call call(&schema_, /*mixes_devices=*/false);
    for (const c10::IValue& value : values()) call.add_boxed(value);
    std::array<Tensor, count> results;
    if (call.replay(results.data())) return results;
    const c10::impl::ExcludeDispatchKeyGuard below_autocast(c10::DispatchKey::AutocastPrivateUse1);
    try {
      results = kernel(*this);
    } catch (const acl::Unsupported&) {
      const c10::IValue composed = compose(schema_.name().c_str() + strlen("npu::"), values().vec());
      for (size_t i = 0; i < count; ++i) results[i] = composed.toTupleRef().elements()[i].toTensor();
    }
    if (call.is_recording()) call.finish(results);
    return results;
  }

  template <size_t count>
  void replace_with(std::array<Tensor, count> results) const {
    stack_.resize(first_);
    for (Tensor& result : results) stack_.emplace_back(std::move(result));
  }

 private:
  c10::ArrayRef<c10::IValue> values() const { return c10::ArrayRef(stack_).slice(first_); }

  const c10::FunctionSchema& schema_;
  torch::jit::Stack& stack_;
  size_t first_;
};

// The order of a tensor's axes: Batch, N heads, Sequence, D features, H = N x D, and T for packed sequences.
struct AttentionLayout {
  bool is_packed() const { return letters.find('T') != letters.npos; }
  bool is_one_of(std::initializer_list<std::string_view> others) const {
    return std::ranges::count(others, letters) > 0;
  }
  int64_t size(In tensor, char axis) const {
    only_if(tensor.dim() == std::ssize(letters));
    return tensor.size(letters.find(axis));
  }
  int64_t batch(In tensor) const { return is_packed() ? 1 : size(tensor, 'B'); }
  int64_t length(In tensor) const { return size(tensor, is_packed() ? 'T' : 'S'); }
  int64_t width(In tensor, int64_t heads) const {
    only_if(heads > 0);
    return letters.back() == 'H' ? size(tensor, 'H') / heads : size(tensor, 'D');
  }
  at::DimVector shape(int64_t batch, int64_t heads, int64_t length, int64_t width) const {
    const std::array sizes{batch, heads, length, length, width, heads * width};
    at::DimVector result;
    for (const char axis : letters) result.push_back(sizes[std::string_view("BNSTDH").find(axis)]);
    return result;
  }

  std::string letters;
};

inline bool is_like(In tensor, IntArrayRef shape, ScalarType dtype) {
  return tensor.defined() && tensor.sizes() == shape && tensor.scalar_type() == dtype;
}

// The lengths of packed sequences, from their running totals.
inline at::DimVector packed_lengths(IntArrayRef ends, int64_t total) {
  only_if(!ends.empty() && ends.front() >= 0 && std::ranges::is_sorted(ends) && ends.back() == total);
  at::DimVector lengths(ends.size());
  std::adjacent_difference(ends.begin(), ends.end(), lengths.begin());
  return lengths;
}

// So that sums of them cannot overflow.
inline int64_t token_limit(int64_t tokens) { return std::clamp(tokens, -kAllTokens, kAllTokens); }

}  // namespace npu
