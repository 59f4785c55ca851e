#include "python/ranges.h"

#include "runtime/profiler.h"

namespace npu {

void define_ranges(pybind11::module_& module) {
  namespace py = pybind11;
  module.def("report_range", profiler::report_range);
  // The span ends when Python lets go of it.
  module.def(
      "span_on_stream", [](const std::string& name, DeviceIndex device, c10::StreamId id) -> py::object {
        if (!profiler::is_on() || !is_running()) return py::none();
        return py::capsule(new profiler::Span(name, stream_of(device, id), profiler::Kind::kAnnotation),
                           [](void* span) { delete static_cast<profiler::Span*>(span); });
      });
}

}  // namespace npu
