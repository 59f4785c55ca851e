// Makes "cuda" mean the NPU in the two places where torch reads a device: operators, and the constructors of
// a few native types. Operators that name no device are not touched, and so cost what they did.
#include "python/cuda_redirect.h"

#include <pybind11/pybind11.h>

#include "runtime/device.h"

namespace npu {
namespace {

namespace py = pybind11;
using c10::DispatchKey;

void rename_devices(const c10::OperatorHandle& op, torch::jit::Stack& stack) {
  for (c10::IValue& argument : std::span(stack).last(op.schema().arguments().size())) {
    if (argument.isDevice() && argument.toDevice().is_cuda())
      argument = c10::Device(kNPU, argument.toDevice().index());
  }
}

void dispatch_again(const c10::OperatorHandle& op, torch::jit::Stack* stack) {
  rename_devices(op, *stack);
  // With no CUDA device left among the arguments, only a real CUDA tensor can lead here again.
  for (const c10::IValue& argument : torch::jit::last(*stack, op.schema().arguments().size())) {
    TORCH_CHECK(!argument.isTensor() || !argument.toTensor().is_cuda(), op.operator_name(),
                " got a CUDA tensor that was made before transfer_to_npu was imported");
  }
  op.callBoxed(stack);
}

// `to` compares devices before anything is dispatched, and must see that "cuda:0" is where the tensor already
// is.
void convert(const c10::OperatorHandle& op, torch::jit::Stack* stack) {
  rename_devices(op, *stack);
  op.callBoxedForDispatchKey(DispatchKey::CompositeImplicitAutograd, *stack);
}

bool takes_device(const c10::OperatorHandle& op) {
  return op.hasSchema() && std::ranges::any_of(op.schema().arguments(), [](const c10::Argument& argument) {
           return argument.type()->isSubtypeOf(c10::OptionalType::create(c10::DeviceObjType::get())) &&
                  argument.name() == "device";
         });
}

// Torch warns when a kernel is replaced, which in a CUDA build is the very purpose here.
struct Silence : c10::WarningHandler {
  void process(const c10::Warning&) override {}
};

void redirect_operators() {
  Silence silence;
  const c10::WarningUtils::WarningHandlerGuard quiet(&silence);
  auto& library = *new torch::Library(torch::Library::IMPL, "aten", std::nullopt, __FILE__, __LINE__);
  c10::Dispatcher& dispatcher = c10::Dispatcher::singleton();
  for (const c10::OperatorName& name : dispatcher.getAllOpNames()) {
    const c10::OperatorHandle op = *dispatcher.findOp(name);
    if (name.getNamespace() != "aten" || !takes_device(op)) continue;
    const std::string full_name = c10::toString(name);
    if (name.name == "aten::to" && op.hasKernelForDispatchKey(DispatchKey::CompositeImplicitAutograd)) {
      for (const DispatchKey key : {DispatchKey::PrivateUse1, DispatchKey::AutogradPrivateUse1}) {
        library.impl(full_name.c_str(),
                     torch::dispatch(key, torch::CppFunction::makeFromBoxedFunction<convert>()));
      }
    } else if (op.hasKernelForDispatchKey(DispatchKey::BackendSelect) &&
               !op.hasKernelForDispatchKey(DispatchKey::CompositeImplicitAutograd)) {
      library.impl(
          full_name.c_str(),
          torch::dispatch(DispatchKey::CUDA, torch::CppFunction::makeFromBoxedFunction<dispatch_again>()));
    }
  }
  // Whoever asks for the current CUDA device is told the current NPU.
  c10::impl::registerDeviceGuard(c10::kCUDA, c10::impl::getDeviceGuardImpl(kNPU));
}

py::object renamed(py::handle value) {
  if (py::isinstance<py::str>(value)) {
    const auto text = value.cast<std::string>();
    if (text == "cuda" || text.starts_with("cuda:")) return py::str("npu" + text.substr(4));
  }
  return py::reinterpret_borrow<py::object>(value);
}

// The type itself stays, so `isinstance` and annotations go on working. `which` gives each type its own slot.
template <int which>
void redirect_constructor(py::handle type_object) {
  auto* type = reinterpret_cast<PyTypeObject*>(type_object.ptr());
  static const newfunc original = type->tp_new;
  type->tp_new = [](PyTypeObject* self, PyObject* args, PyObject* kwargs) -> PyObject* {
    try {
      py::list positional;
      py::dict named;
      for (const py::handle value : py::handle(args)) positional.append(renamed(value));
      if (kwargs != nullptr) {
        for (const auto [name, value] : py::reinterpret_borrow<py::dict>(kwargs))
          named[name] = renamed(value);
      }
      return original(self, py::tuple(positional).ptr(), kwargs ? named.ptr() : nullptr);
    } catch (py::error_already_set& error) {
      error.restore();
    } catch (const std::exception& error) {
      PyErr_SetString(PyExc_ValueError, error.what());
    }
    return nullptr;
  };
}

}  // namespace

void redirect_cuda() {
  redirect_operators();
  const py::module_ torch = py::module_::import("torch");
  redirect_constructor<0>(torch.attr("device"));
  redirect_constructor<1>(torch.attr("Generator"));
  redirect_constructor<2>(torch.attr("Event"));
}

}  // namespace npu
