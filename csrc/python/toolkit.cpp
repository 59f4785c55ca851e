#include "python/toolkit.h"

#include <torch/csrc/Exceptions.h>

#include "acl/library.h"
#include "acl/soc.h"
#include "acl/version.h"
#include "runtime/device.h"
#include "runtime/precision.h"

namespace npu {
namespace {

// Of the cube and the vector cores, in percent. Negative for a kind that the chip does not report.
std::pair<int, int> core_utilization(int device) {
  check_device(device);
  bind(device);
  aclrtUtilizationInfo rates{};
  ACL_CHECK(aclrtGetDeviceUtilizationRate, device, &rates);
  return {rates.cubeUtilization, rates.vectorUtilization};
}

}  // namespace

void bind_toolkit(pybind11::module_& module) {
  module.def("cann_version", acl::cann_version);
  module.def("core_utilization", torch::wrap_pybind_function_no_gil(core_utilization));
  pybind11::enum_<Cube>(module, "Cube")
      .value("MATMUL", Cube::kMatmul)
      .value("CONVOLUTION", Cube::kConvolution);
  module.def("allow_hf32", allow_hf32);
  module.def("has_hf32", [] { return acl::soc_family() != acl::kAtlasTraining; });
  // Libraries that offload activations look for it here, where the vendor has it.
  module.attr("_storage_Use_Count") = pybind11::module_::import("torch._C").attr("_storage_Use_Count");
}

}  // namespace npu
