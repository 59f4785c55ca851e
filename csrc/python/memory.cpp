#include "python/memory.h"

#include <ATen/core/CachingHostAllocator.h>
#include <pybind11/stl.h>
#include <torch/csrc/Exceptions.h>
#include <torch/csrc/profiler/combined_traceback.h>

#include "runtime/allocator.h"
#include "runtime/device_memory.h"

// Its header needs a JSON library that torch does not ship.
namespace torch {
TORCH_API std::vector<pybind11::object> py_symbolize(std::vector<CapturedTraceback*>& to_symbolize);
}

namespace npu {
namespace {

namespace py = pybind11;
using namespace pybind11::literals;

template <bool with_cpp>
Traceback gather_traceback() {
  return torch::CapturedTraceback::gather(true, true, with_cpp);
}

py::dict memory_snapshot() {
  static constexpr const char* kActions[] = {"alloc",         "free_requested", "free_completed",
                                             "segment_alloc", "segment_free",   "segment_map",
                                             "segment_unmap", "snapshot",       "oom"};
  std::vector<std::pair<std::vector<SegmentInfo>, std::vector<TraceEntry>>> devices;
  for (int device = 0; device < count_devices().count; ++device) {
    const py::gil_scoped_release released;
    devices.push_back(memory_of(device).snapshot());
  }
  // Naming the frames is slow, and so is done for all at once.
  std::vector<torch::CapturedTraceback*> tracebacks;
  std::vector<py::dict> owners;
  const auto with_frames = [&](py::dict entry, const Traceback& traceback) {
    entry["frames"] = py::list();
    if (traceback) {
      tracebacks.push_back(torch::getCapturedTracebackFromContext(traceback));
      owners.push_back(entry);
    }
    return entry;
  };

  py::list segments, traces;
  for (const auto& [device_segments, history] : devices) {
    for (const SegmentInfo& segment : device_segments) {
      py::list blocks;
      for (size_t address = segment.address; const auto& block : segment.blocks) {
        const char* state = block.allocated ? "active_allocated"
                            : block.active  ? "active_awaiting_free"
                                            : "inactive";
        blocks.append(with_frames(
            py::dict("address"_a = std::exchange(address, address + block.size), "size"_a = block.size,
                     "requested_size"_a = block.requested_size, "state"_a = state),
            block.context_when_allocated));
      }
      segments.append(
          py::dict("device"_a = int{segment.device}, "address"_a = segment.address,
                   "total_size"_a = segment.total_size, "allocated_size"_a = segment.allocated_size,
                   "active_size"_a = segment.active_size, "requested_size"_a = segment.requested_size,
                   "stream"_a = reinterpret_cast<size_t>(segment.stream),
                   "segment_type"_a = segment.is_large ? "large" : "small",
                   "segment_pool_id"_a = segment.owner_private_pool_id,
                   "is_expandable"_a = segment.is_expandable, "frames"_a = py::list(), "blocks"_a = blocks));
    }
    py::list trace;
    for (const TraceEntry& entry : history) {
      const py::dict fields("action"_a = kActions[entry.action_], "size"_a = entry.size_,
                            "stream"_a = reinterpret_cast<size_t>(entry.stream_),
                            "time_us"_a = entry.time_.t_, "pool_id"_a = entry.mempool_,
                            "compile_context"_a = "N/A", "user_metadata"_a = "");
      fields[entry.action_ == TraceEntry::OOM ? "device_free" : "addr"] = entry.addr_;
      trace.append(with_frames(fields, entry.context_));
    }
    traces.append(trace);
  }
  for (size_t i = 0; const py::object& frames : torch::py_symbolize(tracebacks))
    owners[i++]["frames"] = frames;
  return py::dict("segments"_a = segments, "device_traces"_a = traces);
}

void record_memory_history(size_t max_entries, int tracebacks, bool with_cpp,
                           std::vector<std::string> skipped, bool clear) {
  HistoryRequest request{max_entries,
                         RecordContext(tracebacks),
                         with_cpp ? gather_traceback<true> : gather_traceback<false>,
                         {}};
  for (const std::string& action : skipped)
    request.skipped.set(c10::CachingDeviceAllocator::parseTraceEntryAction(action));
  lazy_init();
  for (int device = 0; device < count_devices().count; ++device)
    memory_of(device).record_history(request, clear);
}

py::dict host_memory_stats() {
  const at::HostStats stats = pinned_allocator().get_stats();
  const auto amount = [](const at::Stat& s) {
    return py::dict("current"_a = s.current, "peak"_a = s.peak, "allocated"_a = s.allocated,
                    "freed"_a = s.freed);
  };
  const auto time = [](const at::DurationStat& s) {
    return py::dict("total"_a = s.total, "max"_a = s.max, "min"_a = s.min, "count"_a = s.count,
                    "avg"_a = s.count ? s.total / s.count : 0);
  };
  return py::dict(
      "allocations"_a = amount(stats.allocations), "allocated_bytes"_a = amount(stats.allocated_bytes),
      "active_requests"_a = amount(stats.active_requests), "active_bytes"_a = amount(stats.active_bytes),
      "num_host_alloc"_a = stats.num_host_alloc, "num_host_free"_a = stats.num_host_free,
      "host_alloc_time"_a = time(stats.host_alloc_time), "host_free_time"_a = time(stats.host_free_time));
}

SegmentSource source_at(std::pair<uintptr_t, uintptr_t> functions) {
  return {reinterpret_cast<decltype(SegmentSource::user_allocate)>(functions.first),
          reinterpret_cast<decltype(SegmentSource::user_free)>(functions.second)};
}

}  // namespace

void bind_memory(py::module_& module) {
  using Pool = std::shared_ptr<PrivatePool>;
  const auto define = [&](const char* name, auto function) {
    module.def(name, torch::wrap_pybind_function_no_gil(+function));
  };
  py::class_<PrivatePool, Pool>(module, "PrivatePool")
      .def(py::init([](std::pair<uintptr_t, uintptr_t> functions, bool lends_on_oom, bool splits) {
        const Pool pool = PrivatePool::share(PrivatePool::new_id());
        *pool = {pool->id, source_at(functions), lends_on_oom, splits};
        return pool;
      }))
      .def_readonly("id", &PrivatePool::id)
      .def("use_count", [](const Pool& pool) { return pool.use_count() - 1; });
  module.def("new_pool_id", PrivatePool::new_id);
  define("begin_pool", [](int device, Pool pool) { memory_of(device).begin_route(pool); });
  define("end_pool", [](int device, Pool pool) { memory_of(device).end_route(*pool); });
  define("empty_pool", [](c10::MempoolId_t id) { device_allocator().emptyCache(id); });

  define("memory_fraction", [](int device) { return memory_of(device).fraction(); });
  define("set_memory_fraction",
         [](int device, double fraction) { memory_of(device).set_fraction(fraction); });
  define("is_caching", [] { return DeviceMemory::is_caching.load(); });
  define("set_caching", [](bool caching) { DeviceMemory::is_caching = caching; });
  define("replace_allocator", [](std::pair<uintptr_t, uintptr_t> functions) {
    DeviceMemory::uncached_source = source_at(functions);
    DeviceMemory::is_caching = false;
  });

  define("record_memory_history", record_memory_history);
  module.def("memory_snapshot", torch::wrap_pybind_function(memory_snapshot));
  module.def("host_memory_stats", host_memory_stats);
  define("private_pool_stats", [](int device) {
    std::map<c10::MempoolId_t, std::vector<std::array<int64_t, 4>>> pools;
    for (const auto& [id, stats] :
         device_allocator().getDeviceStats(device).reserved_bytes_by_private_pools) {
      for (const auto& stat : stats)
        pools[id].push_back({stat.current, stat.peak, stat.allocated, stat.freed});
    }
    return pools;
  });
  define("reset_host_memory_stats", [](bool peaks) {
    peaks ? pinned_allocator().reset_peak_stats() : pinned_allocator().reset_accumulated_stats();
  });
}

}  // namespace npu
