#include "ops/structured.h"

#include <ATen/native/Resize.h>

namespace npu {

void register_kernel(const char* name, const char* overload, torch::CppFunction kernel) {
  static auto& library =
      *new torch::Library(torch::Library::IMPL, "aten", c10::DispatchKey::PrivateUse1, __FILE__, __LINE__);
  library.impl((*overload ? c10::str(name, ".", overload) : std::string(name)).c_str(), std::move(kernel));
}

namespace detail {

void Outputs::set(size_t index, IntArrayRef sizes, IntArrayRef strides, at::TensorOptions options,
                  bool exact) {
  const ScalarType dtype = options.dtype().toScalarType();
  if (form_ == Form::kFunctional) {
    made_[index] = strides.empty() ? empty(sizes, dtype, options.memory_format_opt())
                                   : empty_strided(sizes, strides, dtype);
    return;
  }
  const Tensor& given = *given_[index];
  if (!given.is_privateuseone()) refuse_mixed_devices({kNPU, current_device()}, given.device());
  at::assert_no_internal_overlap(given);
  if (form_ == Form::kInPlace) {
    TORCH_CHECK(given.scalar_type() == dtype, "Bad in-place call: input tensor dtype ", given.dtype(),
                " and output tensor dtype ", options.dtype(), " should match");
    TORCH_CHECK(given.sizes() == sizes, "Bad in-place call: input tensor size ", given.sizes(),
                " and output tensor size ", sizes, " should match");
  } else {
    TORCH_CHECK(given.scalar_type() == dtype, "Expected out tensor to have dtype ", options.dtype(),
                ", but got ", given.dtype(), " instead");
    if (at::native::resize_output(given, sizes)) {
      if (!strides.empty()) {
        given.as_strided_(sizes, strides);
      } else if (const auto format = options.memory_format_opt()) {
        given.unsafeGetTensorImpl()->empty_tensor_restride(*format);
      }
    }
  }
  if (exact && given.strides() != strides) made_[index] = empty_strided(sizes, strides, dtype);
}

void Outputs::copy_back() const {
  for (size_t index = 0; index < kMost; ++index) {
    if (given_[index] && made_[index].defined()) assign(*given_[index], made_[index]);
  }
}

void run_promoted(ScalarType dtype, const Tensor& out,
                  c10::function_ref<void(const Promotion&, const Tensor&)> run) {
  const auto run_in = [&](ScalarType type) {
    const Promotion promotion{type, out.sizes()};
    const ScalarType produced = out.scalar_type() == at::kBool ? at::kBool : type;
    if (!promotion.flattens()) return into(out, produced, [&](Out result) { run(promotion, result); });
    const Tensor result = empty(out.numel(), produced);
    run(promotion, result);
    assign(out, result.view(out.sizes()));
  };
  try {
    run_in(dtype);
  } catch (const acl::Unsupported&) {
    // These give what the CPU would: it rounds half precision once, at the end, and lets small integers wrap.
    const bool half = (dtype == at::kHalf || dtype == at::kBFloat16) && acl::chip_has(acl_dtype(dtype));
    if (!half && dtype != at::kByte && dtype != at::kChar && dtype != at::kShort) throw;
    run_in(half ? at::kFloat : at::kInt);
  }
}

}  // namespace detail
}  // namespace npu
