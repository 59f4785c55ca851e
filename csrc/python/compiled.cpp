// Calls a program of csrc/graph with torch's tensors, allocator and streams.
#include "python/compiled.h"

#include <c10/core/DefaultDtype.h>
#include <pybind11/stl.h>
#include <torch/csrc/Exceptions.h>
#include <torch/csrc/autograd/python_variable.h>
#include <torch/csrc/utils/pybind.h>

#include "graph/executable.h"
#include "runtime/allocator.h"
#include "runtime/precision.h"
#include "runtime/profiler.h"
#include "runtime/recording.h"
#include "runtime/settings.h"
#include "runtime/waiting.h"

namespace npu {
namespace {

namespace py = pybind11;

constexpr uintptr_t kBaseAlignment = 32;

// Null for anything but a plain strided tensor or parameter.
const at::Tensor* plain_tensor(py::handle value) {
  if (!THPVariable_CheckExact(value.ptr())) return nullptr;
  const at::Tensor& tensor = THPVariable_Unpack(value.ptr());
  return tensor.layout() == at::kStrided && tensor.has_storage() && !tensor.is_nested() ? &tensor : nullptr;
}

uintptr_t first_byte(const at::Tensor& tensor) {
  return reinterpret_cast<uintptr_t>(tensor.unsafeGetTensorImpl()->data());
}

// The bytes between an NPU tensor's first and last element.
struct Extent {
  uintptr_t begin, end;
  size_t argument;
  auto operator<=>(const Extent&) const = default;
};

// Calls `visit` with each NPU tensor that has elements, and with the lowest one of those that it overlaps.
template <class Visit>
void for_each_extent(const py::tuple& arguments, Visit visit) {
  std::vector<Extent> extents;
  extents.reserve(arguments.size());
  for (size_t index = 0; index < arguments.size(); ++index) {
    const at::Tensor* tensor = plain_tensor(arguments[index]);
    if (tensor == nullptr || !tensor->is_privateuseone() || tensor->numel() == 0) continue;
    const at::TensorImpl& impl = *tensor->unsafeGetTensorImpl();
    const at::IntArrayRef sizes = impl.sizes(), strides = impl.strides();
    size_t elements = 1;
    for (size_t dim = 0; dim < sizes.size(); ++dim) elements += (sizes[dim] - 1) * strides[dim];
    const uintptr_t begin = first_byte(*tensor);
    TORCH_CHECK(impl.unsafe_storage().nbytes() >= (impl.storage_offset() + elements) * impl.itemsize(),
                "The tensor has a non-zero number of elements, but its data is not allocated.");
    extents.push_back({begin, begin + elements * impl.itemsize(), index});
  }
  std::ranges::sort(extents);
  const Extent* leader = nullptr;
  uintptr_t reach = 0;
  for (const Extent& extent : extents) {
    if (extent.begin >= reach) leader = &extent;
    reach = std::max(reach, extent.end);
    visit(extent, *leader);
  }
}

// All that a program depends on. Of other objects, and of larger CPU tensors, a program makes no use.
py::bytes describe_arguments(const py::tuple& arguments) {
  std::vector<int64_t> words(2 * arguments.size());
  words.reserve(10 * arguments.size());
  for_each_extent(arguments, [&](const Extent& extent, const Extent& leader) {
    words[2 * extent.argument] = leader.argument;
    words[2 * extent.argument + 1] = extent.begin - leader.begin + leader.begin % kBaseAlignment;
  });
  words.insert(words.end(), {static_cast<int64_t>(c10::get_default_dtype_as_scalartype()), hf32_in_force(),
                             at::globalContext().deterministicAlgorithms()});
  for (const py::handle argument : arguments) {
    const at::Tensor* tensor = plain_tensor(argument);
    if (tensor == nullptr) {
      words.push_back(reinterpret_cast<intptr_t>(Py_TYPE(argument.ptr())));
      if (PyFloat_Check(argument.ptr())) words.push_back(std::bit_cast<int64_t>(argument.cast<double>()));
      if (PyLong_Check(argument.ptr())) words.push_back(PyLong_AsUnsignedLongLongMask(argument.ptr()));
      continue;
    }
    const at::TensorImpl& impl = *tensor->unsafeGetTensorImpl();
    words.push_back(1 | impl.is_conj() << 1 | impl.is_neg() << 2 | impl._is_zerotensor() << 3 |
                    static_cast<int64_t>(tensor->scalar_type()) << 8 | impl.dim() << 32 |
                    static_cast<int64_t>(impl.device().type()) << 16 |
                    int64_t{static_cast<uint8_t>(impl.device().index())} << 24);
    words.insert(words.end(), impl.sizes().begin(), impl.sizes().end());
    words.insert(words.end(), impl.strides().begin(), impl.strides().end());
    if (impl.is_cpu() && impl.dim() == 0 && impl.data() != nullptr) {
      words.resize(words.size() + 2);
      std::memcpy(&words[words.size() - 2], impl.data(), impl.itemsize());
    }
  }
  return {reinterpret_cast<const char*>(words.data()), words.size() * sizeof words[0]};
}

class CompiledProgram {
 public:
  // A view of the memory of a slot, with its offset in bytes.
  using Result = std::tuple<size_t, at::ScalarType, std::vector<int64_t>, std::vector<int64_t>, int64_t>;

  // `sources` numbers the argument that gives each input its address.
  CompiledProgram(std::string_view encoded, DeviceIndex device, std::vector<size_t> sources,
                  std::vector<Result> results, const py::tuple& arguments)
      : executable_(std::make_shared<graph::Executable>(encoded)),
        device_(device),
        sources_(std::move(sources)),
        results_(std::move(results)),
        home_(&current_stream(device)),
        constants_(allocate(executable_->constant_bytes(), *home_)) {
    std::vector<void*> slots = input_slots(arguments);
    const py::gil_scoped_release released;
    const std::vector<c10::DataPtr> memory = allocate_rest(slots, *home_);
    bind(device);
    executable_->prepare(slots, home_->share());
  }

  CompiledProgram(const CompiledProgram&) = delete;

  // The launch queue may still hold calls of the executable.
  ~CompiledProgram() {
    // A graph that has captured the launches goes on reading the constants.
    if (was_captured_) constants_.release_context();
    auto* last = new std::shared_ptr(std::move(executable_));
    if (!is_running()) return;
    try {
      const Uninterruptible uninterruptible;
      submit(device_, [](const Word* w) { delete static_cast<decltype(last)>(w[0]); }, {last});
    } catch (const std::exception&) {
      // The executors are lost, and nothing else.
    }
  }

  std::vector<at::Tensor> call(const py::tuple& arguments) {
    std::vector<void*> slots = input_slots(arguments);
    std::vector<c10::Storage> storages(executable_->program().slot_sizes.size());
    for (const Result& result : results_) {
      const size_t slot = std::get<0>(result), input = slot - graph::kFirstInput;
      if (input < sources_.size())
        storages[slot] = THPVariable_Unpack(arguments[sources_[input]].ptr()).storage();
    }
    const py::gil_scoped_release released;
    lazy_init();
    const Stream& stream = current_stream(device_);
    std::vector<c10::DataPtr> memory = allocate_rest(slots, stream);
    launch(slots, stream);

    std::vector<at::Tensor> tensors;
    tensors.reserve(results_.size());
    for (const auto& [slot, dtype, sizes, strides, offset] : results_) {
      c10::Storage& storage = storages.at(slot);
      if (!storage) {
        storage = c10::Storage(c10::Storage::use_byte_size_t(), executable_->program().slot_sizes[slot],
                               std::move(memory[slot]), &device_allocator(), /*resizable=*/true);
      }
      const int64_t start =
          static_cast<std::byte*>(slots[slot]) - static_cast<const std::byte*>(storage.data());
      const at::Tensor& tensor = tensors.emplace_back(at::detail::make_tensor<c10::TensorImpl>(
          c10::Storage(storage), c10::DispatchKeySet(c10::DispatchKey::PrivateUse1),
          c10::scalarTypeToTypeMeta(dtype)));
      tensor.unsafeGetTensorImpl()->set_sizes_and_strides(sizes, strides,
                                                          (start + offset) / tensor.element_size());
    }
    return tensors;
  }

  size_t scratch_bytes() const { return executable_->scratch_bytes(); }

 private:
  struct Run {
    std::shared_ptr<graph::Executable> executable;
    std::vector<void*> slots;
    aclrtStream stream;
    bool may_replay;
  };

  std::vector<void*> input_slots(const py::tuple& arguments) const {
    std::vector<void*> slots(executable_->program().slot_sizes.size());
    slots[graph::kConstants] = constants_.get();
    for (size_t input = 0; input < sources_.size(); ++input) {
      const uintptr_t address = first_byte(THPVariable_Unpack(arguments[sources_[input]].ptr()));
      slots[graph::kFirstInput + input] = reinterpret_cast<void*>(address - address % kBaseAlignment);
    }
    return slots;
  }

  // The outputs and the scratch memory, by slot.
  std::vector<c10::DataPtr> allocate_rest(std::vector<void*>& slots, const Stream& stream) const {
    std::vector<c10::DataPtr> memory(slots.size());
    const auto give = [&](size_t slot, size_t bytes) {
      slots[slot] = (memory[slot] = allocate(bytes, stream)).get();
    };
    give(graph::kScratch, executable_->scratch_bytes());
    for (size_t slot = graph::kFirstInput + sources_.size(); slot < slots.size(); ++slot)
      give(slot, executable_->program().slot_sizes[slot]);
    return memory;
  }

  void launch(const std::vector<void*>& slots, const Stream& stream) {
    spoil_recording("runs a compiled graph");
    const bool is_captured = stream.capture != 0;
    if (is_captured) was_captured_ = true;
    if (&stream != home_ && !is_captured) device_allocator().recordStream(constants_, stream.unwrap());
    {
      const profiler::Span span("compiled graph", stream);
      const Handler run = [](const Word* w) {
        const std::unique_ptr<Run> run(static_cast<Run*>(w[0]));
        run->executable->run(run->slots, run->stream, run->may_replay);
      };
      submit(device_, run, {new Run{executable_, slots, stream.handle, !is_captured}});
    }
    if (settings.launch_blocking && !is_captured) finish(stream);
  }

  std::shared_ptr<graph::Executable> executable_;
  DeviceIndex device_;
  std::vector<size_t> sources_;
  std::vector<Result> results_;
  const Stream* home_;
  c10::DataPtr constants_;
  std::atomic<bool> was_captured_ = false;
};

}  // namespace

void bind_compiled(py::module_& module) {
  module.def("describe_arguments", torch::wrap_pybind_function(describe_arguments));
  // For each argument that a program can address: its index, its extent, and the argument that leads it.
  module.def("extents_of", [](const py::tuple& arguments) {
    std::vector<std::array<size_t, 4>> rows;
    for_each_extent(arguments, [&](const Extent& extent, const Extent& leader) {
      rows.push_back({extent.argument, extent.begin, extent.end, leader.argument});
    });
    return rows;
  });
  module.def("operator_dtypes", [](const std::string& name) {
    const acl::Operator* op = acl::find_operator(name);
    return op ? op->dtypes() : 0;
  });
  py::class_<CompiledProgram>(module, "CompiledProgram")
      .def(py::init([](std::string_view encoded, DeviceIndex device, std::vector<size_t> sources,
                       std::vector<CompiledProgram::Result> results, const py::tuple& arguments) {
        try {
          return std::make_unique<CompiledProgram>(encoded, device, sources, results, arguments);
        } catch (const acl::Unsupported& refusal) {
          throw acl::Error(refusal.reason);
        }
      }))
      .def("__call__", torch::wrap_pybind_function(+[](CompiledProgram& program, const py::tuple& arguments) {
             return program.call(arguments);
           }))
      .def_property_readonly("scratch_bytes", &CompiledProgram::scratch_bytes);
}

}  // namespace npu
