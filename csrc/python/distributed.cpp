#include "python/distributed.h"

#include <pybind11/chrono.h>
#include <pybind11/stl.h>
#include <torch/csrc/Exceptions.h>
#include <torch/csrc/utils/pybind.h>

#include "distributed/process_group.h"
#include "distributed/watchdog.h"

namespace npu {
namespace {

using hccl::ProcessGroup;

void bind_options(py::handle scope) {
  using hccl::Options;
  const auto copy = [](const Options& options, const py::args&) {
    return c10::make_intrusive<Options>(options);
  };
  py::class_<Options, c10d::Backend::Options, c10::intrusive_ptr<Options>>(scope, "Options")
      .def(py::init([](bool is_high_priority_stream) {
             auto options = c10::make_intrusive<Options>();
             options->is_high_priority_stream = is_high_priority_stream;
             return options;
           }),
           py::arg("is_high_priority_stream") = false)
      .def_readwrite("is_high_priority_stream", &Options::is_high_priority_stream)
      .def_readwrite("group_id", &Options::group_name)
      // Read-only, since a change to the copy would be lost.
      .def_property(
          "hccl_config",
          [](const Options& options) {
            return py::module_::import("types").attr("MappingProxyType")(options.hccl_config);
          },
          torch::wrap_pybind_function([](Options& options, hccl::Settings settings) {
            hccl::check_settings(settings);
            options.hccl_config = std::move(settings);
          }))
      .def("__copy__", copy)
      .def("__deepcopy__", copy);
}

c10::intrusive_ptr<ProcessGroup> make_group(const c10::intrusive_ptr<c10d::Store>& store, int rank, int size,
                                            const hccl::Options& options) {
  TORCH_CHECK_TYPE(store, "ProcessGroupHCCL needs a store");
  // Exit handlers run in reverse, so this one comes before the runtime's.
  [[maybe_unused]] static const int registered = Py_AtExit(hccl::stop_watching);
  const py::gil_scoped_release released;
  return c10::make_intrusive<ProcessGroup>(store, rank, size, options);
}

}  // namespace

void bind_distributed(py::module_& module) {
  py::module_::import("torch.distributed");  // registers the base classes
  py::class_<ProcessGroup, c10d::Backend, c10::intrusive_ptr<ProcessGroup>> group(
      module.def_submodule("_distributed_c10d"), "ProcessGroupHCCL");
  bind_options(group);
  group
      .def(py::init(torch::wrap_pybind_function(make_group)), py::arg("store"), py::arg("rank"),
           py::arg("size"), py::arg("options"))
      .def_property_readonly("options", &ProcessGroup::getBackendOptions)
      .def("_set_default_timeout", &ProcessGroup::setTimeout, py::call_guard<py::gil_scoped_release>())
      // Torch calls this on the ranks that a new group leaves out. HCCL makes the group without them.
      .def("perform_nocolor_split", [](ProcessGroup&, c10::Device) {})
      // The rank is the vendor's way to guess a device; ours is the bound or the current one.
      .def("get_hccl_comm_name",
           torch::wrap_pybind_function_no_gil([](ProcessGroup& self, int, bool connect) {
             const auto communicator = self.communicator("get_hccl_comm_name", connect);
             return communicator ? communicator->name() : std::string();
           }),
           py::arg("rankid"), py::arg("init_comm") = true)
      .def("get_hccl_comm", torch::wrap_pybind_function_no_gil([](ProcessGroup& self, int) {
             return reinterpret_cast<intptr_t>(self.communicator("get_hccl_comm", true)->handle());
           }),
           py::arg("rankid"));
}

}  // namespace npu
