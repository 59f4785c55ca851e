// torch_npu._C. Streams, events and memory statistics reach Python through torch's own accelerator API.
#include <pybind11/stl.h>
#include <torch/csrc/Event.h>
#include <torch/csrc/Exceptions.h>
#include <torch/csrc/Generator.h>
#include <torch/csrc/autograd/engine.h>
#include <torch/csrc/utils/device_lazy_init.h>

#include "acl/choice.h"
#include "acl/library.h"
#include "acl/operators.h"
#include "acl/soc.h"
#include "ops/derivative.h"
#include "ops/fallback.h"
#include "ops/forced_fallback.h"
#include "python/compiled.h"
#include "python/cuda_redirect.h"
#include "python/decompositions.h"
#include "python/distributed.h"
#include "python/graphs.h"
#include "python/memory.h"
#include "python/origins.h"
#include "python/ranges.h"
#include "python/toolkit.h"
#include "runtime/generator.h"
#include "runtime/hooks.h"
#include "runtime/profiler.h"
#include "runtime/stream.h"
#include "runtime/waiting.h"

namespace {

namespace py = pybind11;
using namespace npu;

// With torch's translation of errors and warnings, and without the GIL, since most of these can wait.
template <class Function>
void define(py::module_& module, const char* name, Function* function) {
  module.def(name, torch::wrap_pybind_function_no_gil(function));
}

std::tuple<int, std::string, std::string> as_tuple(const acl::DeviceCount& devices) {
  return {devices.count, devices.complaint, devices.failure};
}

// Autograd makes its device threads once, at the first backward pass. If that came before we were imported it
// made none, and a backward pass on the NPU would fail an internal assertion. Torch has no public way to mend
// that.
struct AutogradThreads : torch::autograd::Engine {
  static void start_if_missed() {
    static std::atomic_flag looked;
    if (looked.test_and_set()) return;
    Engine& engine = get_default_engine();
    if (!(engine.*&AutogradThreads::thread_pool_shared_) ||
        !(engine.*&AutogradThreads::device_ready_queues_).empty())
      return;
    const py::gil_scoped_release released;  // the new threads take the GIL as they start
    (engine.*&AutogradThreads::start_device_threads)();
  }
};

void run_signal_handlers() {
  const py::gil_scoped_acquire acquired;
  if (PyErr_CheckSignals() == 0) return;
  python_error error;
  error.persist();
  throw error;
}

// Cube cores, vector cores, and bytes of L2 cache.
std::array<int64_t, 3> capabilities(int device) {
  check_device(device);
  std::array<int64_t, 3> values{};
  for (const aclDeviceInfo what :
       {ACL_DEVICE_INFO_AI_CORE_NUM, ACL_DEVICE_INFO_VECTOR_CORE_NUM, ACL_DEVICE_INFO_L2_SIZE}) {
    ACL_CHECK(aclGetDeviceCapability, device, what, &values[what]);
  }
  return values;
}

}  // namespace

PYBIND11_MODULE(_C, module) {
  module.def("use_libraries_in", [](const std::string& folder) { acl::use_libraries_in(folder); });
  module.def("set_first_use_notice", set_first_use_notice);
  module.def("register_autograd", torch::wrap_pybind_function(register_autograd));
  module.def("register_with_torch", [] {
    register_with_torch();
    profiler::register_with_kineto();
    set_decomposer(decompose_in_python);
    // After Python's own exit handlers and finalizers, which may still use the device, and before C++'s.
    Py_AtExit(shut_down);
  });

  module.def("initialize", torch::wrap_pybind_function([] {
               lazy_init();
               AutogradThreads::start_if_missed();
               // Until torch has been told, torch.accelerator.synchronize does nothing.
               torch::utils::set_requires_device_init(kNPU, false);
             }));
  module.def("is_initialized", is_running);
  module.def("is_in_bad_fork", [] { return life == Life::kForked; });
  module.def("count_devices", [] { return as_tuple(count_devices()); });
  module.def("count_devices_with_runtime",
             [] { return as_tuple(life == Life::kUnborn ? acl::count_with_runtime() : count_devices()); });

  module.def("current_device", current_device);
  define(
      module, "set_device", +[](int64_t device) {
        check_device(device);
        set_device(device);
        bind(device);  // for other libraries on this thread, which expect ACL's device to be set too
      });
  define(module, "check_device", check_device);
  define(module, "can_access_peer", +[](int device, int peer) { return can_access_peer(device, peer); });
  define(module, "capabilities", capabilities);
  // torch.Event's own method refuses a subclass.
  module.def("elapsed_time", [](py::handle start, py::handle end) {
    TORCH_CHECK_TYPE(THPEvent_Check(start.ptr()) && THPEvent_Check(end.ptr()), "expected two events");
    return reinterpret_cast<THPEvent*>(start.ptr())
        ->event.elapsedTime(reinterpret_cast<THPEvent*>(end.ptr())->event);
  });
  bind_toolkit(module);
  define(
      module, "adopt_stream", +[](int device, uintptr_t handle) {
        return adopt_stream(device, reinterpret_cast<aclrtStream>(handle)).id;
      });
  module.def("sync_debug_mode", [] { return static_cast<int>(sync_debug_mode.load()); });
  module.def("set_sync_debug_mode", [](int mode) { sync_debug_mode = SyncDebugMode(mode); });
  module.def("handle_signals_on",
             [](pthread_t main_thread) { set_signal_check(run_signal_handlers, main_thread); });
  module.def("abandon_work", [] { was_interrupted = true; });
  bind_graphs(module);
  bind_memory(module);
  bind_origins(module);
  bind_compiled(module);
  bind_tracer(module);
  module.def("soc_name", acl::soc_name);
  module.def("has_bfloat16", [] { return acl::soc_family() != acl::kAtlasTraining; });

  module.def("default_generator", [](DeviceIndex device) {
    return py::reinterpret_steal<py::object>(THPGenerator_Wrap(default_generator(device)));
  });
  module.def("seed_default_generators", seed_default_generators);
  define_ranges(module);
  module.def("send_to_fallback", send_to_fallback);
  module.def("aclnn_operators", acl::operator_names);
  module.def("withhold_aclnn_operator", acl::withhold);
  module.def("find_libraries", [] {
    const auto cann = acl::find_cann(), hal = acl::find_hal();
    return std::pair(cann.value_or("").string(), hal.value_or("").string());
  });
  module.def("fallback_counts", fallback_counts);
  module.def("cann_is_present", [] { return npu_cann_is_present() != 0; });
  bind_cuda_redirect(module);
  bind_distributed(module);
}
