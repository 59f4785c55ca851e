#include "fallbacks.h"

#include <set>

#include "imports.h"
#include "paddle/phi/core/kernel_factory.h"
#include "runtime.h"

namespace plugin {
namespace {

struct Notes {
  std::mutex mutex;
  std::set<std::pair<std::string, phi::DataType>> kernels;
  bool is_watching = false;
};
Notes& notes = *new Notes;

void note(const std::string& name, const phi::KernelKey& key) {
  static const phi::Backend npu = paddle::experimental::StringToBackend(kDeviceType);
  if (key.backend() != npu) return;
  const std::lock_guard lock(notes.mutex);
  notes.kernels.emplace(name, key.dtype());
}

phi::KernelResult select_kernel(const phi::KernelFactory* factory, const std::string& name,
                                const phi::KernelKey& key, bool strided) {
  const phi::KernelResult result = factory->SelectKernelOrThrowError(name, key, strided);
  if (result.has_fallback_cpu) note(name, key);
  return result;
}

bool has_kernel(const phi::KernelFactory* factory, const std::string& name, const phi::KernelKey& key) {
  if (factory->HasKernel(name, key)) return true;
  if (factory->HasKernel(name, {phi::Backend::CPU, key.layout(), key.dtype()})) note(name, key);
  return false;
}

const phi::Kernel& find_kernel(const phi::KernelFactory* factory, const std::string& name,
                               const phi::KernelKey& key) {
  const phi::Kernel& found = factory->SelectKernel(name, key);
  if (!found.IsValid() &&
      factory->SelectKernel(name, {phi::Backend::CPU, key.layout(), key.dtype()}).IsValid())
    note(name, key);
  return found;
}

}  // namespace

void watch_fallbacks() {
  notes.is_watching = redirect("_ZNK3phi13KernelFactory24SelectKernelOrThrowErrorE", select_kernel) &&
                      redirect("_ZNK3phi13KernelFactory9HasKernelE", has_kernel) &&
                      redirect("_ZNK3phi13KernelFactory12SelectKernelE", find_kernel);
}

}  // namespace plugin

// A line for each kernel and dtype, or null if they cannot be told. Lasts until this thread's next call.
PLUGIN_EXPORT const char* npu_paddle_fallbacks(bool clears) {
  thread_local std::string text;
  const std::lock_guard lock(plugin::notes.mutex);
  text.clear();
  for (const auto& [name, dtype] : plugin::notes.kernels)
    text += name + ' ' + phi::DataTypeToString(dtype) + '\n';
  if (clears) plugin::notes.kernels.clear();
  return plugin::notes.is_watching ? text.c_str() : nullptr;
}
