// Compiled programs: loading what jax_npu/_bridge.py has made, and running it.
//
// Note [Donation]
// A program may overwrite the arguments that were donated to it, and leave results there. Where JAX asks to
// keep one all the same, or a copy or another library still reads its memory, the program gets a duplicate.
#include "graph/executable.h"

#include <algorithm>
#include <cstring>

#include "acl/session.h"
#include "buffer.h"
#include "python.h"

namespace pjrt {
namespace {

// As _bridge.load writes them.
class Numbers {
 public:
  explicit Numbers(const std::string& bytes) : next_(bytes.data()) {}
  int64_t read() {
    int64_t number;
    std::memcpy(&number, std::exchange(next_, next_ + sizeof number), sizeof number);
    return number;
  }
  std::vector<int64_t> read_list() {
    std::vector<int64_t> list(read());
    for (int64_t& number : list) number = read();
    return list;
  }

 private:
  const char* next_;
};

NamedValue named(std::string_view name, float value) {
  NamedValue named{sizeof named, nullptr, {name.data(), name.size()}, kFloat, {}, 1};
  named.float_value = value;
  return named;
}

std::vector<void*> addresses_of(const std::vector<Block>& blocks) {
  std::vector<void*> addresses(blocks.size());
  std::ranges::transform(blocks, addresses.begin(), &Block::get);
  return addresses;
}

}  // namespace

class Loaded : public std::enable_shared_from_this<Loaded> {
 public:
  // `parts` come from _bridge.load.
  Loaded(const Client& client, std::string stored, std::string options, std::vector<std::string> parts);
  ~Loaded();

  std::shared_ptr<Completion> run(std::span<Buffer* const> arguments, List<int64_t> kept, Buffer** results);

  const std::string stored, options, name, fingerprint, assignment;
  const size_t code_bytes;
  std::unique_ptr<graph::Executable> executable;
  Device* device;
  NamedValue cost[1];
  std::vector<int64_t> donated;  // parameters
  std::vector<Shape> result_shapes;
  std::vector<size_t> result_slots;
  // The same, as PJRT wants it.
  std::vector<Type> result_types;
  std::vector<int64_t> result_dims;
  std::vector<size_t> result_ranks, kind_sizes;
  std::vector<const char*> kinds;

 private:
  void check(std::span<Buffer* const> arguments, std::span<const int64_t> given_up) const;
  void prepare(std::vector<Block>& blocks, aclrtStream stream);

  std::optional<Block> constants_;  // once prepared; under the device's lock
};

Loaded::Loaded(const Client& client, std::string stored, std::string options, std::vector<std::string> parts)
    : stored(std::move(stored)),
      options(std::move(options)),
      name(parts[0]),
      fingerprint(parts[1]),
      assignment(parts[2]),
      code_bytes(parts[3].size()),
      executable(std::make_unique<graph::Executable>(parts[3])) {
  Numbers numbers(parts[4]);
  device = &client.device(numbers.read());
  cost[0] = named("launches", numbers.read());
  donated = numbers.read_list();
  for (const int64_t position : numbers.read_list()) {
    result_slots.push_back(graph::kFirstInput + position);
    const Type type = result_types.emplace_back(static_cast<Type>(numbers.read()));
    const Shape& shape = result_shapes.emplace_back(Shape{type, numbers.read_list()});
    result_ranks.push_back(shape.dims.size());
    result_dims.insert(result_dims.end(), shape.dims.begin(), shape.dims.end());
  }
  kinds.resize(std::max(result_slots.size(), executable->program().input_count), kMemoryKind.data());
  kind_sizes.resize(kinds.size(), kMemoryKind.size());
}

Loaded::~Loaded() {
  if (!constants_) return;
  try {
    const acl::OnDevice on(device->id);
    executable.reset();
  } catch (const acl::Error&) {
    std::ignore = executable.release();  // CANN is gone
  }
}

void Loaded::check(std::span<Buffer* const> arguments, std::span<const int64_t> given_up) const {
  const graph::Program& program = executable->program();
  const auto refuse = [&](size_t index, const std::string& why) {
    throw Failure{kInvalidArgument, "argument " + std::to_string(index) + " of " + name + " " + why};
  };
  if (arguments.size() != program.input_count)
    throw Failure{kInvalidArgument, name + " takes " + std::to_string(program.input_count) + " arguments"};
  for (size_t index = 0; index < arguments.size(); ++index) {
    const Buffer& argument = *arguments[index];
    if (&argument.device != device) refuse(index, "is on " + argument.device.name + ", not " + device->name);
    if (argument.shape.bytes() != program.slot_sizes[graph::kFirstInput + index])
      refuse(index, "does not have the size that it was compiled for");
  }
  if (given_up.empty()) return;
  std::vector<Buffer*> sorted(arguments.begin(), arguments.end());
  std::ranges::sort(sorted);
  for (const int64_t index : given_up) {
    if (std::ranges::equal_range(sorted, arguments[index]).size() > 1)
      refuse(index, "is donated, and so cannot be passed twice");
  }
}

void Loaded::prepare(std::vector<Block>& blocks, aclrtStream stream) {
  blocks[graph::kConstants] = device->allocate(executable->constant_bytes());
  blocks[graph::kScratch] = device->allocate(executable->scratch_bytes());
  executable->prepare(addresses_of(blocks), stream);
  blocks[graph::kScratch] = nullptr;  // its size has grown
  constants_ = blocks[graph::kConstants];
}

std::shared_ptr<Completion> Loaded::run(std::span<Buffer* const> arguments, List<int64_t> kept,
                                        Buffer** results) {
  const auto is_kept = [&](int64_t index) { return std::ranges::count(kept, index) > 0; };
  std::vector<int64_t> given_up = donated;
  std::erase_if(given_up, is_kept);
  check(arguments, given_up);
  const std::vector<size_t>& sizes = executable->program().slot_sizes;
  std::vector<Block> blocks(sizes.size());

  const auto done = device->submit([&](aclrtStream stream) {
    for (size_t index = 0; index < arguments.size(); ++index) {
      arguments[index]->ready->throw_if_failed();
      blocks[graph::kFirstInput + index] = arguments[index]->block();
    }
    for (const int64_t index : donated) {  // see Note [Donation]
      Block& block = blocks[graph::kFirstInput + index];
      if (block.use_count() <= 2 && !is_kept(index)) continue;
      const size_t bytes = sizes[graph::kFirstInput + index];
      const Block original = std::exchange(block, device->allocate(bytes));
      queue_copy(block.get(), original.get(), bytes, ACL_MEMCPY_DEVICE_TO_DEVICE, stream);
    }
    for (size_t slot = graph::kFirstInput + arguments.size(); slot < sizes.size(); ++slot)
      blocks[slot] = device->allocate(sizes[slot]);
    if (!constants_) prepare(blocks, stream);
    blocks[graph::kConstants] = *constants_;
    blocks[graph::kScratch] = device->allocate(executable->scratch_bytes());
    // Only now, so that running out of memory costs the caller no array.
    for (const int64_t index : given_up) arguments[index]->take();
    executable->run(addresses_of(blocks), stream);
    return [alive = shared_from_this()] {};
  });
  for (size_t index = 0; index < result_slots.size(); ++index)
    results[index] = new Buffer(*device, result_shapes[index], blocks.at(result_slots[index]), done);
  return done;
}

// PJRT's executable and its loaded executable alike.
struct Executable : std::shared_ptr<Loaded> {};

namespace {

Executable* load(const Client& client, std::string_view stored, std::string_view options) {
  return new Executable{std::make_shared<Loaded>(client, std::string(stored), std::string(options),
                                                 call_python("load", {stored, options}))};
}

Loaded& of(const auto& call) { return **call.executable; }

}  // namespace

void handle(Client_Compile& call) {
  const std::string stored =
      call_python("compile", {call.program->format, call.program->code, call.compile_options})[0];
  call.executable = load(*call.client, stored, call.compile_options);
}

void handle(Executable_DeserializeAndLoad& call) {
  call.loaded_executable =
      load(*call.client, call.serialized_executable, call.overridden_serialized_compile_options);
}

void handle(LoadedExecutable_Execute& call) {
  Loaded& loaded = of(call);
  if (call.num_devices != 1 || (call.execute_device && call.execute_device != loaded.device))
    throw Failure{kInvalidArgument, loaded.name + " was compiled for " + loaded.device->name + " alone"};
  const auto done = loaded.run({call.argument_lists[0], call.num_args},
                               call.options->non_donatable_input_indices, call.output_lists[0]);
  if (call.device_complete_events != nullptr) call.device_complete_events[0] = new Event{done};
}

void handle(Executable_GetCompiledMemoryStats& call) {
  const graph::Executable& executable = *of(call).executable;
  const std::vector<size_t>& sizes = executable.program().slot_sizes;
  const size_t first_output = graph::kFirstInput + executable.program().input_count;
  int64_t* const first = &call.generated_code_size_in_bytes;
  std::memset(first, 0,
              call.struct_size - offsetof(Executable_GetCompiledMemoryStats, generated_code_size_in_bytes));
  call.generated_code_size_in_bytes = executable.constant_bytes();
  call.temp_size_in_bytes = sizes[graph::kScratch];
  for (size_t slot = 0; slot < sizes.size(); ++slot) {
    call.peak_memory_in_bytes += sizes[slot];
    if (graph::kFirstInput <= slot && slot < first_output) call.argument_size_in_bytes += sizes[slot];
  }
  for (const size_t slot : of(call).result_slots) {
    call.output_size_in_bytes += sizes[slot];
    if (slot < first_output) call.alias_size_in_bytes += sizes[slot];
  }
}

void handle(Executable_Serialize& call) {
  call.serialized_bytes = of(call).stored;
  call.serialized_executable.keep_nothing();
}
void handle(Executable_GetCompileOptions& call) {
  call.serialized_bytes = of(call).options;
  call.serialized_compile_options.keep_nothing();
}
void handle(LoadedExecutable_GetDeviceAssignment& call) {
  call.serialized_bytes = of(call).assignment;
  call.serialized_device_assignment.keep_nothing();
}
void handle(Executable_OutputDimensions& call) {
  call.num_outputs = of(call).result_ranks.size();
  call.dims = of(call).result_dims.data();
  call.dim_sizes = of(call).result_ranks.data();
}
void handle(Executable_OutputMemoryKinds& call) {
  call.num_outputs = of(call).result_slots.size();
  call.memory_kinds = of(call).kinds.data();
  call.memory_kind_sizes = of(call).kind_sizes.data();
}
void handle(Executable_ParameterMemoryKinds& call) {
  call.num_parameters = of(call).executable->program().input_count;
  call.memory_kinds = of(call).kinds.data();
  call.memory_kind_sizes = of(call).kind_sizes.data();
}
void handle(Executable_GetCostAnalysis& call) {
  call.num_properties = std::size(of(call).cost);
  call.properties = of(call).cost;
}
void handle(LoadedExecutable_AddressableDeviceLogicalIds& call) {
  static constexpr LogicalDeviceIds kOnly[]{{0, 0}};
  call.addressable_device_logical_ids = kOnly;
}
void handle(LoadedExecutable_AddressableDevices& call) {
  call.addressable_devices = std::span(&of(call).device->self, 1);
}
void handle(LoadedExecutable_GetExecutable& call) {
  call.executable = new Executable(*call.loaded_executable);
}
void handle(LoadedExecutable_Fingerprint& call) { call.executable_fingerprint = of(call).fingerprint; }
void handle(LoadedExecutable_Destroy& call) { delete call.executable; }
void handle(Executable_Destroy& call) { delete call.executable; }
void handle(Executable_Name& call) { call.executable_name = of(call).name; }
void handle(Executable_Fingerprint& call) { call.executable_fingerprint = of(call).fingerprint; }
void handle(Executable_NumReplicas& call) { call.num_replicas = 1; }
void handle(Executable_NumPartitions& call) { call.num_partitions = 1; }
void handle(Executable_NumOutputs& call) { call.num_outputs = of(call).result_slots.size(); }
void handle(Executable_OutputElementTypes& call) { call.output_types = of(call).result_types; }
void handle(Executable_SizeOfGeneratedCodeInBytes& call) { call.size_in_bytes = of(call).code_bytes; }

}  // namespace pjrt
