// Which libraries stand behind the C ABI: CANN's or the software device's. Nothing else above the ABI knows.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace acl {

// TORCH_NPU_RUNTIME.
enum class Request { kAuto, kCann, kSim, kInvalid };
Request requested_runtime();

// A davinci device node, ASCEND_HOME_PATH, or a CANN library that the loader finds.
bool sign_of_ascend();

// The folder of CANN's libraries: on the loader's path, else under ASCEND_HOME_PATH or a standard place.
// A folder with a complete set wins; failing that, the first one with any, so that an error can name the gap.
std::optional<std::filesystem::path> find_cann();

// The file that `folder` lacks for a complete set.
std::optional<std::string> missing_library(const std::filesystem::path& folder);

// Whether `folder` has the libraries of CANN 9 that replace libascendcl.so and libopapi.so.
bool has_split_runtime(const std::filesystem::path& folder);
bool has_split_operators(const std::filesystem::path& folder);

// The driver's library, which is installed apart from the toolkit.
std::optional<std::filesystem::path> find_hal();

}  // namespace acl

// For a framework's discovery hook, which must decide without loading the backend.
extern "C" {
// The Request, with kAuto turned into kCann where there is a sign of Ascend.
__attribute__((visibility("default"))) int npu_runtime_choice();
// Also true if CANN is installed in a standard place, which `auto` alone does not take for a sign.
__attribute__((visibility("default"))) int npu_cann_is_present();
}
