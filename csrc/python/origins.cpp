#include "python/origins.h"

#include <ATen/SequenceNumber.h>
#include <frameobject.h>
#include <pybind11/stl.h>
#include <torch/csrc/autograd/node.h>

#include <fstream>

#include "runtime/observer.h"

namespace npu {
namespace {

struct SourceFile {
  enum Owner { kHidden, kLibrary, kUser };

  // "path:line: code"
  std::string describe(int line) {
    if (lines.empty()) {
      std::ifstream file(path);
      for (std::string text; std::getline(file, text);) lines.push_back(std::move(text));
    }
    std::string code = line >= 1 && line <= std::ssize(lines) ? lines[line - 1] : "";
    code.erase(code.find_last_not_of(" \t\r") + 1).erase(0, code.find_first_not_of(" \t"));
    return path + ":" + std::to_string(line) + (code.empty() ? "" : ": " + code.substr(0, 200));
  }

  std::string path;
  Owner owner;
  std::vector<std::string> lines = {};
};

// The GIL guards all of it. An origin is text that lives for ever, and there is one for each distinct place.
class Origins {
 public:
  Origins(std::vector<std::string> hidden, std::string standard_library)
      : hidden_(std::move(hidden)), standard_library_(std::move(standard_library)) {}

  const char* current() {
    const char* origin = of_thread(PyThreadState_Get());
    if (const auto node = torch::autograd::get_current_node()) return in_backward(*node, origin);
    // Autograd numbers a node just before its operator runs.
    const Forward now{at::RecordFunction::currentThreadId(), at::sequence_number::peek() - 1, origin};
    Forward& kept = forward_[now.number % forward_.size()];
    if (kept.number != now.number || kept.thread != now.thread) kept = now;
    return origin;
  }

 private:
  using Line = std::pair<SourceFile*, int>;

  struct Forward {
    uint64_t thread = 0, number = 0;
    const char* origin = nullptr;
  };

  SourceFile::Owner owner_of(const std::string& path) const {
    const auto holds = [&](const std::string& prefix) { return path.starts_with(prefix); };
    if (std::ranges::any_of(hidden_, holds)) return SourceFile::kHidden;
    if (path.find("/site-packages/") != path.npos || path.find("/dist-packages/") != path.npos)
      return SourceFile::kLibrary;
    return holds(standard_library_) ? SourceFile::kHidden : SourceFile::kUser;
  }

  SourceFile* file_of(PyFrameObject* frame) {
    PyCodeObject* code = PyFrame_GetCode(frame);
    Py_DECREF(code);  // the frame keeps it
    if (const auto known = by_name_object_.find(code->co_filename); known != by_name_object_.end())
      return known->second.second;
    if (by_name_object_.size() >= 4096) by_name_object_.clear();  // `exec` makes names without end
    const pybind11::error_scope keep_any_error;
    const auto name =
        pybind11::reinterpret_steal<pybind11::object>(PyUnicode_EncodeFSDefault(code->co_filename));
    const std::string path = name ? PyBytes_AsString(name.ptr()) : "?";
    const SourceFile::Owner owner = owner_of(path);
    SourceFile* file = owner == SourceFile::kHidden
                           ? nullptr
                           : &files_.try_emplace(path, SourceFile{path, owner}).first->second;
    by_name_object_[code->co_filename] = {pybind11::reinterpret_borrow<pybind11::object>(code->co_filename),
                                          file};
    return file;
  }

  // The user's innermost line, and then that of a library which it called.
  const char* of_thread(PyThreadState* thread) {
    Line user{}, library{};
    for (PyFrameObject* frame = PyThreadState_GetFrame(thread); frame != nullptr;) {
      if (SourceFile* file = file_of(frame)) {
        Line& line = file->owner == SourceFile::kUser ? user : library;
        if (line.first == nullptr) line = {file, PyFrame_GetLineNumber(frame)};
      }
      PyFrameObject* caller = user.first ? nullptr : PyFrame_GetBack(frame);
      Py_DECREF(frame);
      frame = caller;
    }
    if (!user.first && !library.first) return nullptr;
    std::string& text = by_lines_[{user, library}];
    if (!text.empty()) return text.c_str();
    for (const auto& [file, line] : {user, library}) {
      if (file) text += (text.empty() ? "" : "\n") + file->describe(line);
    }
    return text.c_str();
  }

  // Autograd's threads have no Python frames, except in a hook or a custom function.
  const char* in_backward(const torch::autograd::Node& node, const char* origin) {
    const Forward& forward = forward_[node.sequence_nr() % forward_.size()];
    if (!origin && forward.number == node.sequence_nr() && forward.thread == node.thread_id())
      origin = forward.origin;
    if (!origin) origin = of_thread(oldest_thread());
    const auto [entry, added] = by_node_.try_emplace({origin, node.name()});
    if (added)
      entry->second = (origin ? origin + std::string("\n") : "") + "in the backward pass: " + node.name();
    return entry->second.c_str();
  }

  static PyThreadState* oldest_thread() {
    PyThreadState* thread = PyInterpreterState_ThreadHead(PyInterpreterState_Get());
    while (PyThreadState* older = PyThreadState_Next(thread)) thread = older;
    return thread;
  }

  const std::vector<std::string> hidden_;
  const std::string standard_library_;
  std::map<std::string, SourceFile> files_;
  std::unordered_map<PyObject*, std::pair<pybind11::object, SourceFile*>> by_name_object_;
  std::map<std::pair<Line, Line>, std::string> by_lines_;
  std::map<std::pair<const char*, std::string>, std::string> by_node_;
  std::vector<Forward> forward_ = std::vector<Forward>(1 << 16);
};

std::atomic<Origins*> origins;

const char* current_origin() {
  Origins* const known = origins;
  if (known == nullptr || PyGILState_GetThisThreadState() == nullptr) return nullptr;
  const PyGILState_STATE state = PyGILState_Ensure();
  // Walking the frames makes objects, and a collection could run any code in the middle of an operator.
  const bool collects = PyGC_Disable();
  const char* origin = known->current();
  if (collects) PyGC_Enable();
  PyGILState_Release(state);
  return origin;
}

}  // namespace

void bind_origins(pybind11::module_& module) {
  module.def("set_observer", [](uintptr_t address) { observer = reinterpret_cast<Observer>(address); });
  // Returns the address of a C function that gives the calling thread's origin.
  module.def("start_origins", [](std::vector<std::string> hidden, std::string standard_library) {
    origins = new Origins(std::move(hidden), std::move(standard_library));
    return reinterpret_cast<uintptr_t>(current_origin);
  });
  module.def("stop_origins", [] { origins = nullptr; });
}

}  // namespace npu
