// The kinds of tensor that the NPU lacks. Left alone, torch would answer with a list of all its dispatch
// keys.
#include <ATen/core/dispatch/Dispatcher.h>
#include <torch/library.h>

namespace npu {
namespace {

void refuse_layout(const c10::OperatorHandle& op, c10::DispatchKeySet keys, torch::jit::Stack*) {
  const char* kind = keys.has(c10::DispatchKey::Quantized)      ? "Quantized tensors"
                     : keys.has(c10::DispatchKey::NestedTensor) ? "Nested tensors of the strided layout"
                                                                : "Sparse tensors";
  TORCH_CHECK_NOT_IMPLEMENTED(false, kind, " are not supported on the NPU (in ", op.operator_name(),
                              "). Keep them on the CPU, or use ordinary dense tensors.");
}

torch::CppFunction layout_refusal() { return torch::CppFunction::makeFromBoxedFunction<refuse_layout>(); }

}  // namespace

TORCH_LIBRARY_IMPL(_, SparsePrivateUse1, library) { library.fallback(layout_refusal()); }
TORCH_LIBRARY_IMPL(_, SparseCsrPrivateUse1, library) { library.fallback(layout_refusal()); }
// Torch puts a compressed tensor together on any device, so only its first use is refused. This one would
// fail on an inner check.
TORCH_LIBRARY_IMPL(aten, SparseCsrPrivateUse1, library) { library.impl("_to_copy", layout_refusal()); }
TORCH_LIBRARY_IMPL(_, NestedTensorPrivateUse1, library) { library.fallback(layout_refusal()); }
TORCH_LIBRARY_IMPL(_, QuantizedPrivateUse1, library) { library.fallback(layout_refusal()); }

}  // namespace npu
