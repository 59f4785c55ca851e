// Writes down the launches that an operator's kernel makes, in place of running them.
#include <pybind11/stl.h>

#include <deque>

#include "acl/arguments.h"
#include "python/compiled.h"
#include "runtime/recording.h"

namespace npu {
namespace {

namespace py = pybind11;

class Tracer final : public Watcher {
 public:
  void spoil(const char* deed) override {
    obstacle = deed ? deed : "does more than launch";
    // What it would compute with has not been computed.
    C10_THROW_ERROR(Error, std::string("the operator ") + obstacle);
  }

  void allocated(void* address, size_t bytes) override { events_.push_back({nullptr, {}, address, bytes}); }

  void begun(acl::Launch& launch) override { launch.transcribe(transcripts_[&launch] = {}); }

  bool take(std::unique_ptr<acl::Launch>& launch, void*, const Stream&) override {
    events_.push_back({launch->op().name(), std::move(transcripts_.at(launch.get()).arguments)});
    return true;
  }

  bool lets_run() const override { return false; }

  // In order. The listener also makes the Python forms of tensors and scalars.
  void tell(py::handle listener) const {
    for (const Happening& event : events_) {
      if (event.op == nullptr) {
        listener.attr("allocated")(reinterpret_cast<uintptr_t>(event.address), event.bytes);
        continue;
      }
      py::list arguments;
      for (const acl::Argument& argument : event.arguments)
        arguments.append(std::visit([&](const auto& value) { return form(value, listener); }, argument));
      listener.attr("launched")(event.op, py::tuple(arguments));
    }
  }

  const char* obstacle = nullptr;

 private:
  // A launch, or without `op` an allocation.
  struct Happening {
    const char* op;
    std::vector<acl::Argument> arguments;
    void* address = nullptr;
    size_t bytes = 0;
  };

  template <class T>
  static py::object form(const T& value, py::handle) {
    return py::cast(value);
  }
  static py::object form(const acl::TensorArgument& t, py::handle listener) {
    return listener.attr("tensor")(reinterpret_cast<uintptr_t>(t.storage), int{t.dtype}, form(t.sizes, {}),
                                   form(t.strides, {}), t.offset);
  }
  static py::object form(const acl::ScalarArgument& s, py::handle listener) {
    const py::bytes data(reinterpret_cast<const char*>(s.bits.data()), acl::size_of(s.dtype));
    return listener.attr("scalar")(int{s.dtype}, data);
  }
  template <class T>
  static py::object form(const std::vector<T>& values, py::handle listener) {
    py::tuple result(values.size());
    for (size_t i = 0; i < values.size(); ++i) result[i] = form(T(values[i]), listener);
    return result;
  }

  std::unordered_map<const acl::Launch*, acl::Transcript> transcripts_;
  std::deque<Happening> events_;
};

// The result of `call`, and null; or None, and what the operator does that a program cannot.
std::pair<py::object, const char*> trace_launches(const py::function& call, py::handle listener) {
  if (this_thread.watcher != nullptr) return {py::none(), "is called by another operator"};
  Tracer tracer;
  py::object result = py::none();
  try {
    result = call();
  } catch (const py::error_already_set&) {
    if (tracer.obstacle == nullptr) throw;
  }
  if (tracer.obstacle == nullptr) tracer.tell(listener);
  return {result, tracer.obstacle};
}

}  // namespace

void bind_tracer(py::module_& module) { module.def("trace_launches", trace_launches); }

}  // namespace npu
