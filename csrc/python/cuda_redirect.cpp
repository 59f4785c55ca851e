// Note [Redirecting CUDA]
// A CUDA device comes about in two ways, and each has one place to catch it.
//  - From text. Python's argument parser, TorchScript and the unpicklers all hand the text to one
//    constructor of c10::Device, which is interposed. So no list of functions that take a device is needed.
//  - From a constant in C++, or an object older than the shim. Those reach an operator's CUDA kernel, in
//    whose place stands one that dispatches again.
// Operators that name no device meet neither, and so cost what they did.
#include "python/cuda_redirect.h"

#include <ATen/autocast_mode.h>
#include <frameobject.h>
#include <torch/csrc/Device.h>
#include <torch/csrc/Dtype.h>
#include <torch/csrc/Exceptions.h>
#include <torch/csrc/jit/frontend/schema_matching.h>
#include <torch/csrc/jit/ir/constants.h>
#include <torch/csrc/tensor/python_tensor.h>

#include "python/interpose.h"
#include "runtime/device.h"

namespace npu {
namespace {

namespace jit = torch::jit;
namespace py = pybind11;
using c10::DispatchKey;

c10::DeviceType npu_for_cuda(c10::DeviceType type) { return type == c10::kCUDA ? kNPU : type; }

// Set by torch.set_default_tensor_type, whose own variable takes only the types that torch was built with.
std::atomic<bool> npu_is_default = false;

// TorchScript's interpreter has `is_cuda` and `device.type == "cuda"` built in, so the questions are changed
// while the script is compiled, into operators that any torch can load.
jit::Value* emit_call(const jit::SourceRange& source, jit::Graph& graph, c10::Symbol name,
                      c10::ArrayRef<jit::NamedValue> args, c10::ArrayRef<jit::NamedValue> kwargs,
                      const std::optional<jit::NamedValue>& self) {
  jit::Value* result = jit::emitBuiltinCall(source, graph, name, args, kwargs, self);
  jit::Node* test = result->node();
  if ((name == c10::aten::eq || name == c10::aten::ne) && test->inputs().size() == 2) {
    for (const size_t side : {0, 1}) {
      if (test->input(1 - side)->node()->kind() != c10::Symbol::prim("type")) continue;
      if (jit::constant_as<std::string>(test->input(side)) != "cuda") continue;
      const jit::WithInsertPoint before(test);
      test->replaceInput(side, graph.insertConstant(std::string("npu")));
    }
  }
  if (name != c10::prim::is_cuda) return result;
  jit::Value* device = graph.insert(c10::prim::device, {test->input()});
  jit::Value* type = graph.insert(c10::Symbol::prim("type"), {device});
  return graph.insert(c10::aten::__or__, {result, graph.insert(c10::aten::eq, {type, std::string("npu")})});
}

void redirect_calls() {
  const auto replace = [](const char* library, const char* symbol, auto function) {
    interpose(library, symbol, reinterpret_cast<void*>(+function));
  };
  replace("/libtorch_", "_ZN3c106DeviceC1ERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEE",
          [](c10::Device* self, const std::string& text) {
            const c10::Device named(text);
            new (self) c10::Device(npu_for_cuda(named.type()), named.index());
          });
  replace("/libtorch_cpu",
          "_ZN5torch3jit15emitBuiltinCallERKNS0_11SourceRangeERNS0_5GraphEN3c106SymbolENS6_8ArrayRefINS0_"
          "10NamedValue"
          "EEESA_RKSt8optionalIS9_E",
          emit_call);

  // torch.is_autocast_enabled() and its kind mean CUDA when they are given no device.
  namespace autocast = at::autocast;
  const char* python = "/libtorch_python";
  replace(python, "_ZN2at8autocast19is_autocast_enabledEN3c1010DeviceTypeE",
          [](c10::DeviceType type) { return autocast::is_autocast_enabled(npu_for_cuda(type)); });
  replace(python, "_ZN2at8autocast20set_autocast_enabledEN3c1010DeviceTypeEb",
          [](c10::DeviceType type, bool on) { autocast::set_autocast_enabled(npu_for_cuda(type), on); });
  replace(python, "_ZN2at8autocast18get_autocast_dtypeEN3c1010DeviceTypeE",
          [](c10::DeviceType type) { return autocast::get_autocast_dtype(npu_for_cuda(type)); });
  replace(python, "_ZN2at8autocast18set_autocast_dtypeEN3c1010DeviceTypeENS1_10ScalarTypeE",
          [](c10::DeviceType type, c10::ScalarType dtype) {
            autocast::set_autocast_dtype(npu_for_cuda(type), dtype);
          });

  replace(python, "_ZN5torch7tensors18get_default_deviceEv",
          [] { return npu_is_default ? c10::Device(kNPU) : torch::tensors::get_default_device(); });
  replace(python, "_ZN5torch7tensors24get_default_dispatch_keyEv", [] {
    return npu_is_default ? DispatchKey::PrivateUse1 : torch::tensors::get_default_dispatch_key();
  });
}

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

// Note [Who is asking]
// A script that asks "is this CUDA?" means "is this the accelerator?", and is told yes. Torch asks in order
// to choose cuDNN, NCCL or Triton, and knows the NPU by its own name, so it is told the truth, as is this
// package. The exceptions are the parts of torch that ask on the script's behalf.
PyObject* script_proxies = nullptr;  // a set of "module" and "module:function"

bool speaks_cuda(PyFrameObject* frame) {
  if (frame == nullptr) return false;
  const py::handle object(reinterpret_cast<PyObject*>(frame));
  PyObject* name = PyDict_GetItemString(object.attr("f_globals").ptr(), "__name__");
  if (name == nullptr || !PyUnicode_Check(name)) return true;
  const auto module = py::cast<std::string>(name);
  const std::string package = module.substr(0, module.find('.'));
  if (package != "torch" && package != "torch_npu") return true;
  const py::handle proxies(script_proxies);
  return proxies.contains(py::handle(name)) ||
         proxies.contains(module + ":" + object.attr("f_code").attr("co_name").cast<std::string>());
}

bool is_npu_device(py::handle value) {
  return THPDevice_Check(value.ptr()) && reinterpret_cast<THPDevice*>(value.ptr())->device.type() == kNPU;
}

// Makes a native attribute be `answer` for the objects that `applies` to, when a script asks. The descriptor
// stays the same object, since __torch_function__ knows it by identity.
template <bool (*applies)(py::handle)>
void answer_scripts(py::handle descriptor, py::object answer) {
  TORCH_CHECK(Py_IS_TYPE(descriptor.ptr(), &PyGetSetDescr_Type), "expected one of torch's native attributes");
  PyGetSetDef*& definition = reinterpret_cast<PyGetSetDescrObject*>(descriptor.ptr())->d_getset;
  static const getter original = definition->get;
  static const py::handle kept = answer.release();
  static PyGetSetDef ours = *definition;
  ours.get = [](PyObject* self, void* closure) -> PyObject* {
    HANDLE_TH_ERRORS
    return applies(self) && speaks_cuda(PyEval_GetFrame()) ? kept.inc_ref().ptr() : original(self, closure);
    END_HANDLE_TH_ERRORS
  };
  definition = &ours;
}

bool is_npu_tensor(py::handle tensor) { return is_npu_device(tensor.attr("device")); }

// A Tensor.type that leaves to `by_name` all but a plain cast, which a Python wrapper would slow too much.
py::object type_method(py::handle original, py::function by_name) {
  TORCH_CHECK(Py_IS_TYPE(original.ptr(), &PyMethodDescr_Type), "expected torch's native Tensor.type");
  static PyMethodDef ours = *reinterpret_cast<PyMethodDescrObject*>(original.ptr())->d_method;
  static const auto cast = reinterpret_cast<PyCFunctionWithKeywords>(reinterpret_cast<void*>(ours.ml_meth));
  static const py::handle slow = by_name.release();
  const PyCFunctionWithKeywords method = [](PyObject* self, PyObject* args, PyObject* kwargs) -> PyObject* {
    PyObject* target = kwargs ? PyDict_GetItemString(kwargs, "dtype") : nullptr;
    if (PyTuple_GET_SIZE(args) > 0) target = PyTuple_GET_ITEM(args, 0);
    if (target != nullptr && THPDtype_Check(target)) return cast(self, args, kwargs);
    const auto bound = py::reinterpret_steal<py::object>(PyMethod_New(slow.ptr(), self));
    return bound ? PyObject_Call(bound.ptr(), args, kwargs) : nullptr;
  };
  ours.ml_meth = reinterpret_cast<PyCFunction>(reinterpret_cast<void*>(method));
  return py::reinterpret_steal<py::object>(PyDescr_NewMethod(PyDescr_TYPE(original.ptr()), &ours));
}

void redirect_cuda(py::str type_name, py::frozenset proxies) {
  redirect_calls();
  redirect_operators();
  script_proxies = proxies.release().ptr();
  const py::module_ torch = py::module_::import("torch._C");
  answer_scripts<is_npu_device>(torch.attr("device").attr("type"), type_name);
  answer_scripts<is_npu_tensor>(torch.attr("TensorBase").attr("is_cuda"), py::bool_(true));
}

}  // namespace

void bind_cuda_redirect(py::module_& module) {
  module.def("redirect_cuda", redirect_cuda);
  module.def("type_method", type_method);
  module.def("cuda_is_redirected", [] { return script_proxies != nullptr; });
  module.def("speaks_cuda", [](py::handle frame) {
    TORCH_CHECK_TYPE(PyFrame_Check(frame.ptr()), "expected a frame");
    return speaks_cuda(reinterpret_cast<PyFrameObject*>(frame.ptr()));
  });
  module.def("make_npu_the_default", [](bool on) { npu_is_default = on; });
}

}  // namespace npu
