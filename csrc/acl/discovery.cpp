#include "acl/discovery.h"

#include <dlfcn.h>

#include <cstdlib>

#include "acl/choice.h"
#include "acl/library.h"

namespace acl {
namespace {

// Python is neither linked nor included, since a C++ program may load a plugin too.
template <class Result = void*, class... Arguments>
Result python(const char* function, Arguments... arguments) {
  return reinterpret_cast<Result (*)(Arguments...)>(dlsym(RTLD_DEFAULT, function))(arguments...);
}

// That of a torch_npu which is installed beside the plugin, or one on the loader's path.
std::filesystem::path software_device() {
  const std::filesystem::path package =
      evaluate_in_python(
          "__import__('os').fsencode("
          "getattr(__import__('importlib.util').util.find_spec('torch_npu'), 'origin', None) or '')")
          .value_or("");
  for (const auto& folder : {package.parent_path() / "sim/lib", find_cann().value_or("")}) {
    if (folder.is_absolute() && std::filesystem::exists(folder / "libascend_sim.so")) return folder;
  }
  throw Error(
      "without a card the NPU needs the software device. Install torch_npu here, or take it from another "
      "environment with eval \"$(python -m torch_npu.sim env)\". For a card, source CANN's set_env.sh");
}

}  // namespace

bool choose_runtime(bool may_simulate) {
  const auto request = static_cast<Request>(npu_runtime_choice());
  if (request == Request::kInvalid)
    throw Error(std::string("TORCH_NPU_RUNTIME=") + std::getenv("TORCH_NPU_RUNTIME") +
                ": expected auto, cann or sim");
  if (request == Request::kAuto && !may_simulate) return false;
  if (request != Request::kCann) use_libraries_in(software_device());
  return true;
}

std::optional<std::string> evaluate_in_python(const char* expression) {
  constexpr int kEvalInput = 258;
  if (dlsym(RTLD_DEFAULT, "Py_IsInitialized") == nullptr || !python<int>("Py_IsInitialized")) return {};
  const int state = python<int>("PyGILState_Ensure");
  void* names = python("PyDict_New");
  void* value =
      python("PyRun_StringFlags", expression, kEvalInput, names, names, static_cast<void*>(nullptr));
  std::optional<std::string> result;
  if (const char* bytes = value ? python<char*>("PyBytes_AsString", value) : nullptr) {
    result = bytes;
  } else {
    python<void>("PyErr_PrintEx", 0);
  }
  for (void* object : {value, names}) python<void>("Py_DecRef", object);
  python<void>("PyGILState_Release", state);
  return result;
}

}  // namespace acl
