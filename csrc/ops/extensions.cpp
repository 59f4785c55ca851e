// All that an extension needs beyond torch's own interfaces: see csrc/include/torch_npu/cann.h. It is an
// operator so that extensions link with nothing of ours.
#include <torch/library.h>

#include "acl/library.h"
#include "runtime/device.h"

namespace npu {
namespace {

// Zero if the CANN in use lacks the function.
int64_t cann_function_address(const std::string& name) {
  lazy_init();
  void* address = acl::find_symbol(acl::Library::kRuntime, name.c_str());
  if (address == nullptr) address = acl::find_symbol(acl::Library::kOperators, name.c_str());
  return reinterpret_cast<int64_t>(address);
}

}  // namespace

TORCH_LIBRARY_FRAGMENT(npu, library) {
  library.def("_cann_function(str name) -> int", cann_function_address);
}

}  // namespace npu
