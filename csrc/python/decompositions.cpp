#include "python/decompositions.h"

#include <ATen/PythonTorchFunctionTLS.h>
#include <c10/util/ScopeExit.h>
#include <torch/csrc/utils/pybind.h>

// From torch/csrc/jit/python/pybind_utils.h, which takes half a minute to compile.
namespace torch::jit {
TORCH_PYTHON_API c10::IValue toIValue(pybind11::handle object, const c10::TypePtr& type,
                                      std::optional<int32_t> length);
TORCH_PYTHON_API pybind11::object toPyObject(c10::IValue value);
}  // namespace torch::jit

namespace npu {
namespace {

// On the stack these are plain integers.
pybind11::object to_python(const c10::IValue& value, c10::TypePtr type) {
  if (value.isNone()) return pybind11::none();
  if (type->kind() == c10::TypeKind::OptionalType) type = type->containedType(0);
  switch (type->kind()) {
    case c10::TypeKind::ScalarTypeType:
      return pybind11::module_::import("torch").attr(c10::getDtypeNames(value.toScalarType()).first.data());
    case c10::TypeKind::LayoutType:
      return pybind11::module_::import("torch").attr("strided");
    case c10::TypeKind::MemoryFormatType:
      return pybind11::cast(value.toMemoryFormat());
    default:
      return torch::jit::toPyObject(value);
  }
}

}  // namespace

bool decompose_in_python(const c10::OperatorHandle& op, torch::jit::Stack& stack) {
  namespace py = pybind11;
  const py::gil_scoped_acquire gil;
  // The user's modes and subclasses have seen the operator, and have no business with its parts.
  using Functions = at::impl::PythonTorchFunctionTLS;
  const auto restore = c10::make_scope_exit(
      [state = Functions::get_disabled_state()] { Functions::set_disabled_state(state); });
  Functions::set_disabled_state(at::impl::TorchFunctionDisabledState::ALL_DISABLED);

  const c10::FunctionSchema& schema = op.schema();
  const size_t first = stack.size() - schema.arguments().size();
  py::list arguments;
  for (size_t i = first; i < stack.size(); ++i)
    arguments.append(to_python(stack[i], schema.arguments()[i - first].real_type()));
  const py::object results = py::module_::import("torch_npu._decompositions")
                                 .attr("run")(schema.name(), schema.overload_name(), arguments);
  if (results.is_none()) return false;
  stack.resize(first);
  for (size_t i = 0; i < schema.returns().size(); ++i)
    stack.push_back(torch::jit::toIValue(results[py::int_(i)], schema.returns()[i].type(), std::nullopt));
  return true;
}

}  // namespace npu
