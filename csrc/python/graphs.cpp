#include "python/graphs.h"

#include <torch/csrc/Exceptions.h>
#include <torch/csrc/utils/pybind.h>

#include "runtime/external_event.h"
#include "runtime/task_groups.h"

namespace npu {

void bind_graphs(pybind11::module_& module) {
  namespace py = pybind11;
  const auto checked = [](auto* function) { return torch::wrap_pybind_function_no_gil(function); };
  using On = c10::Stream;

  py::class_<ExternalEvent, std::shared_ptr<ExternalEvent>>(module, "ExternalEvent")
      .def(py::init())
      .def("record", checked(+[](ExternalEvent& event, On stream) { event.record(stream_of(stream)); }))
      .def("wait", checked(+[](ExternalEvent& event, On stream) { event.wait(stream_of(stream)); }))
      .def("query", checked(+[](ExternalEvent& event) { return event.query(); }))
      .def("synchronize", checked(+[](ExternalEvent& event) { event.synchronize(); }));
  py::class_<Baton, ExternalEvent, std::shared_ptr<Baton>>(module, "Baton")
      .def(py::init())
      .def("reset", checked(+[](Baton& event, On stream) { event.reset(stream_of(stream)); }))
      .def("is_recorded", &Baton::is_recorded)
      .def("is_awaited", checked(+[](Baton& event) { return event.is_awaited(); }));

  const py::class_<TaskGroup> group(module, "TaskGroup");
  module.def("begin_task_group", checked(+[](On stream) { begin_task_group(stream_of(stream)); }));
  module.def("end_task_group", checked(+[](On stream) { return end_task_group(stream_of(stream)); }));
  module.def("begin_task_update", checked(+[](On stream, const TaskGroup& group) {
               begin_task_update(stream_of(stream), group);
             }));
  module.def("end_task_update", checked(+[](On stream) { end_task_update(stream_of(stream)); }));
  module.def("cancel_task_update", checked(cancel_task_update));
  module.def("reserved_stream_id", reserved_stream_id);
  module.def("capture_of", checked(+[](On stream) { return stream_of(stream).capture.load(); }));
  module.def("watch_assertion", checked(+[](On stream, const at::Tensor& holds, const std::string& message) {
               watch_assertion(stream_of(stream), holds, message);
             }));
}

}  // namespace npu
