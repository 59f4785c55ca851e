// A graph optimizer, which runs after TensorFlow's own. It notes what was placed on the CPU, and sends there
// what the others have made for the NPU without asking whether it has a kernel.
#include <cstring>
#include <set>

#include "registry.h"
#include "status.h"
#include "tensorflow/c/experimental/grappler/grappler.h"

namespace plugin {
namespace {

struct Notes {
  std::mutex mutex;
  std::set<std::string> lines;  // an operation and its dtypes, as numbers
};
Notes& notes = *new Notes;

void note_on_cpu(const Node& node) {
  std::string line = node.op;
  for (const auto& [name, attribute] : node.attributes) {
    if (attribute.dtype != 0) line += ' ' + std::to_string(attribute.dtype);
  }
  const std::lock_guard lock(notes.mutex);
  notes.lines.insert(line);
}

void optimize(void*, const TF_Buffer* input, const TF_GrapplerItem*, TF_Buffer* output, TF_Status* status) {
  constexpr int kNodeField = 1;
  guarded(status, [&] {
    std::string graph;
    for (const Field& field : fields_of({static_cast<const char*>(input->data), input->length})) {
      Node node(field.number == kNodeField ? field.bytes : "");
      const size_t npu = node.device.find(std::string("device:") + kDeviceType + ':');
      if (npu != node.device.npos && lacks_kernel(node)) {
        std::string moved(field.bytes);
        append_field(moved, Node::kDeviceField, node.device.replace(npu, node.device.npos, "device:CPU:0"));
        append_field(graph, kNodeField, moved);
      } else {
        graph += field.whole;
      }
      if (node.device.find("device:CPU:") != node.device.npos) note_on_cpu(node);
    }
    *output = {std::memcpy(new char[graph.size()], graph.data(), graph.size()), graph.size(),
               [](void* data, size_t) { delete[] static_cast<char*>(data); }};
  });
}

}  // namespace
}  // namespace plugin

// A line for each note. The text lasts until this thread's next call.
PLUGIN_EXPORT const char* npu_tf_cpu_nodes() {
  thread_local std::string text;
  const std::lock_guard lock(plugin::notes.mutex);
  text.clear();
  for (const std::string& line : plugin::notes.lines) text += line + '\n';
  return text.c_str();
}

PLUGIN_EXPORT void TF_InitGraph(TP_OptimizerRegistrationParams* params, TF_Status*) {
  params->struct_size = TP_OPTIMIZER_REGISTRATION_PARAMS_STRUCT_SIZE;
  params->device_type = plugin::type_of_this_load();
  params->optimizer_configs->struct_size = TP_OPTIMIZER_CONFIGS_STRUCT_SIZE;
  *params->optimizer = {TP_OPTIMIZER_STRUCT_SIZE, nullptr, nullptr, plugin::optimize, nullptr};
}
