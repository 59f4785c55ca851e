#include "python.h"

#define Py_LIMITED_API 0x030b0000
#include <Python.h>

#include <memory>

#include "api.h"

namespace pjrt {
namespace {

using Object = std::unique_ptr<PyObject, decltype(&Py_DecRef)>;

Object owned(PyObject* object) { return {object, Py_DecRef}; }

// Empty if Python has printed an error. Else a Code as text, and then a message or the results.
std::vector<std::string> call_bridge(const char* function,
                                     std::initializer_list<std::string_view> arguments) {
  // Plain pointers, since Python may end a daemon thread in here, and unwind its stack without the GIL.
  PyObject* list = PyList_New(0);
  for (const std::string_view argument : arguments)
    PyList_Append(list, owned(PyBytes_FromStringAndSize(argument.data(), argument.size())).get());
  PyObject* module = PyErr_Occurred() ? nullptr : PyImport_ImportModule("jax_npu._bridge");
  const Object reply = owned(module ? PyObject_CallMethod(module, "call", "sO", function, list) : nullptr);
  Py_DecRef(module);
  Py_DecRef(list);
  std::vector<std::string> parts;
  if (!reply) PyErr_PrintEx(0);
  for (Py_ssize_t index = 0; reply && index < PyList_Size(reply.get()); ++index) {
    PyObject* part = PyList_GetItem(reply.get(), index);
    parts.emplace_back(PyBytes_AsString(part), PyBytes_Size(part));
  }
  return parts;
}

}  // namespace

std::vector<std::string> call_python(const char* function,
                                     std::initializer_list<std::string_view> arguments) {
  const PyGILState_STATE state = PyGILState_Ensure();
  std::vector<std::string> parts = call_bridge(function, arguments);
  PyGILState_Release(state);
  if (parts.empty()) throw Failure{kInternal, "the NPU plugin could not call its Python package, jax_npu"};
  const auto code = static_cast<Code>(std::stoi(parts[0]));
  if (code == kCancelled) PyErr_SetInterrupt();  // Ctrl-C is raised again once JAX has returned
  if (code != 0) throw Failure{code, parts[1]};
  parts.erase(parts.begin());
  return parts;
}

void at_python_exit(void (*function)()) {
  const PyGILState_STATE state = PyGILState_Ensure();
  Py_AtExit(function);
  PyGILState_Release(state);
}

}  // namespace pjrt
