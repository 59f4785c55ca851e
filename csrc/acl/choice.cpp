#include "acl/choice.h"

#include <dlfcn.h>
#include <link.h>

#include <algorithm>
#include <cstdlib>
#include <string_view>
#include <vector>

namespace acl {
namespace {

namespace fs = std::filesystem;

std::string_view variable(const char* name) {
  const char* value = std::getenv(name);
  return value ? value : "";
}

bool has(const fs::path& folder, const char* file) {
  std::error_code ignored;
  return fs::exists(folder / file, ignored);
}

// The folders on the loader's path that hold `file`, found without running the library where that can be.
std::vector<fs::path> loader_folders_with(const char* file) {
  std::vector<fs::path> folders;
  void* program = dlopen(nullptr, RTLD_LAZY);
  Dl_serinfo size;
  if (dlinfo(program, RTLD_DI_SERINFOSIZE, &size) == 0) {
    std::vector<Dl_serinfo> buffer(size.dls_size / sizeof size + 1, size);
    dlinfo(program, RTLD_DI_SERINFO, buffer.data());
    const Dl_serpath* entries = buffer[0].dls_serpath;
    for (unsigned i = 0; i < size.dls_cnt; ++i) {
      if (has(entries[i].dls_name, file)) folders.push_back(fs::absolute(entries[i].dls_name));
    }
  }
  // That list leaves out ld.so.cache.
  if (void* library = folders.empty() ? dlopen(file, RTLD_LAZY) : nullptr) {
    link_map* map = nullptr;
    if (dlinfo(library, RTLD_DI_LINKMAP, &map) == 0)
      folders.push_back(fs::absolute(map->l_name).parent_path());
  }
  return folders;
}

bool has_runtime(const fs::path& folder) {
  return has(folder, "libascendcl.so") || has_split_runtime(folder);
}

}  // namespace

Request requested_runtime() {
  const std::string_view value = variable("TORCH_NPU_RUNTIME");
  if (value.empty() || value == "auto") return Request::kAuto;
  return value == "cann" ? Request::kCann : value == "sim" ? Request::kSim : Request::kInvalid;
}

bool sign_of_ascend() {
  if (!variable("ASCEND_HOME_PATH").empty()) return true;
  std::error_code error;
  for (fs::directory_iterator node("/dev", error), end; node != end; node.increment(error)) {
    if (node->path().filename().string().starts_with("davinci")) return true;
  }
  return std::ranges::any_of(
      std::initializer_list<const char*>{"libascendcl.so", "libacl_rt.so", "libascend_hal.so"},
      [](const char* file) { return !loader_folders_with(file).empty(); });
}

bool has_split_runtime(const fs::path& folder) { return has(folder, "libacl_rt.so"); }

bool has_split_operators(const fs::path& folder) {
  return has(folder, "libopapi_math.so") && has(folder, "libopapi_nn.so");
}

std::optional<std::string> missing_library(const fs::path& folder) {
  if (!has_runtime(folder)) return "libascendcl.so";
  if (!has(folder, "libnnopbase.so")) return "libnnopbase.so";
  if (!has(folder, "libopapi.so") && !has_split_operators(folder)) return "libopapi.so";
  return {};
}

std::optional<fs::path> find_cann() {
  std::vector<fs::path> folders = loader_folders_with("libascendcl.so");
  std::ranges::copy(loader_folders_with("libacl_rt.so"), std::back_inserter(folders));
  if (const fs::path home = variable("ASCEND_HOME_PATH"); !home.empty())
    folders.push_back(fs::absolute(home / "lib64"));
  for (const fs::path& root : {fs::path("/usr/local/Ascend"), fs::path(variable("HOME")) / "Ascend"}) {
    if (!root.is_absolute()) continue;
    for (const char* install : {"cann", "ascend-toolkit/latest", "nnae/latest"})
      folders.push_back(root / install / "lib64");
  }
  auto found = std::ranges::find_if(folders, [](const fs::path& folder) { return !missing_library(folder); });
  if (found == folders.end()) found = std::ranges::find_if(folders, has_runtime);
  return found == folders.end() ? std::nullopt : std::optional(*found);
}

std::optional<fs::path> find_hal() {
  constexpr const char* kFile = "libascend_hal.so";
  std::vector<fs::path> folders = loader_folders_with(kFile);
  folders.insert(folders.end(), {"/usr/local/Ascend/driver/lib64/driver", "/usr/local/Ascend/driver/lib64"});
  const auto found = std::ranges::find_if(folders, [](const fs::path& folder) { return has(folder, kFile); });
  return found == folders.end() ? std::nullopt : std::optional(*found / kFile);
}

}  // namespace acl

int npu_runtime_choice() {
  const acl::Request request = acl::requested_runtime();
  return static_cast<int>(request == acl::Request::kAuto && acl::sign_of_ascend() ? acl::Request::kCann
                                                                                  : request);
}

int npu_cann_is_present() { return acl::sign_of_ascend() || acl::find_cann(); }
