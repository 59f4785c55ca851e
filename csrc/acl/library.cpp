#include "acl/library.h"

#include <dlfcn.h>

#include <algorithm>
#include <vector>

#include "acl/choice.h"

namespace acl {
namespace {

namespace fs = std::filesystem;
using Handles = std::vector<void*>;

constexpr const char* kCure =
    " Install CANN 8.5 or later and source its set_env.sh, or set TORCH_NPU_RUNTIME=sim to use the software "
    "device.";

std::optional<fs::path> given_folder;

fs::path folder() {
  const std::optional<fs::path> found = given_folder ? given_folder : find_cann();
  if (!found) {
    throw Error(std::string("CANN's libascendcl.so is not on the loader's path, under ASCEND_HOME_PATH or in "
                            "/usr/local/Ascend.") +
                kCure);
  }
  if (const auto missing = missing_library(*found))
    throw Error(*missing + " is missing from " + found->string() + "." + kCure);
  return *found;
}

void* open(const fs::path& path) {
  void* handle = dlopen(path.c_str(), RTLD_LAZY);
  if (handle == nullptr) throw Error("cannot load " + path.string() + ": " + dlerror() + "." + kCure);
  return handle;
}

Handles open_runtime() {
  const fs::path from = folder();
  return {open(from / (has_split_runtime(from) ? "libacl_rt.so" : "libascendcl.so"))};
}

// CANN 9 has a library for each project beside the old single one, and the two forms must not be mixed.
Handles open_operators() {
  const fs::path from = folder();
  Handles handles{open(from / "libnnopbase.so")};
  if (!has_split_operators(from)) {
    handles.push_back(open(from / "libopapi.so"));
    return handles;
  }
  for (const char* project : {"math", "nn", "cv", "transformer"}) {
    const fs::path path = from / (std::string("libopapi_") + project + ".so");
    if (fs::exists(path)) handles.push_back(open(path));
  }
  return handles;
}

Handles open_hal() {
  const std::optional<fs::path> path = given_folder ? *given_folder / "libascend_hal.so" : find_hal();
  if (!path) throw Error("the driver's libascend_hal.so was not found");
  return {open(*path)};
}

Handles open_hccl() { return {open(folder() / "libhccl.so")}; }

// A failure is not remembered: the next call tries again. Never destroyed, since exit handlers make calls.
template <Handles (*opener)()>
const Handles& opened() {
  static const Handles& handles = *new Handles(opener());
  return handles;
}

const char* name_of(int code) {
  static constexpr std::pair<int, const char*> kNames[] = {
#include "acl/error_names.inc"
  };
  const auto* entry = std::ranges::find(kNames, code, [](const auto& pair) { return pair.first; });
  return entry == std::end(kNames) ? "an unknown error" : entry->second;
}

const char* recent_message() {
  const auto read =
      reinterpret_cast<decltype(&aclGetRecentErrMsg)>(find_symbol(Library::kRuntime, "aclGetRecentErrMsg"));
  return read ? read() : nullptr;
}

}  // namespace

void use_libraries_in(fs::path folder) { given_folder = std::move(folder); }

void* find_symbol(Library library, const char* name) {
  const Handles& handles = library == Library::kRuntime     ? opened<open_runtime>()
                           : library == Library::kOperators ? opened<open_operators>()
                           : library == Library::kHccl      ? opened<open_hccl>()
                                                            : opened<open_hal>();
  for (void* handle : handles) {
    if (void* symbol = dlsym(handle, name)) return symbol;
  }
  return nullptr;
}

void* require_symbol(Library library, const char* name) {
  void* symbol = find_symbol(library, name);
  if (symbol == nullptr) throw Error(std::string("the installed CANN has no function ") + name + "." + kCure);
  return symbol;
}

void fail(const char* function, int code) {
  std::string text =
      std::string(function) + " failed with " + name_of(code) + " (" + std::to_string(code) + ")";
  if (const char* message = recent_message()) text += std::string(": ") + message;
  throw Error(text);
}

void forget_error() { recent_message(); }

}  // namespace acl
