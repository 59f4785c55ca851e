#include "fallbacks.h"

#include <link.h>
#include <unistd.h>

#include <set>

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

struct Redirection {
  std::string_view prefix;  // of the mangled name
  void* function;
  int count = 0;
};

int redirect_in(dl_phdr_info* library, size_t, void* argument) {
  auto& redirection = *static_cast<Redirection*>(argument);
  const std::string_view path = library->dlpi_name;
  if (!path.ends_with("/libpaddle.so") && !path.ends_with("/libphi_core.so")) return 0;
  const uintptr_t base = library->dlpi_addr, page = getpagesize();
  uintptr_t tables[DT_NUM]{}, fixed_from = 0, fixed_to = 0;
  for (const ElfW(Phdr) & segment : std::span(library->dlpi_phdr, library->dlpi_phnum)) {
    const uintptr_t start = base + segment.p_vaddr;
    if (segment.p_type == PT_GNU_RELRO)
      fixed_from = start, fixed_to = (start + segment.p_memsz) / page * page;
    if (segment.p_type != PT_DYNAMIC) continue;
    for (auto* entry = reinterpret_cast<ElfW(Dyn)*>(start); entry->d_tag != DT_NULL; ++entry) {
      if (entry->d_tag < DT_NUM) tables[entry->d_tag] = entry->d_un.d_val;
    }
  }
  const auto* symbols = reinterpret_cast<const ElfW(Sym)*>(tables[DT_SYMTAB]);
  const auto* names = reinterpret_cast<const char*>(tables[DT_STRTAB]);
  for (const ElfW(Rela) & import : std::span(reinterpret_cast<ElfW(Rela)*>(tables[DT_JMPREL]),
                                             tables[DT_PLTRELSZ] / sizeof(ElfW(Rela)))) {
    const char* name = names + symbols[ELF64_R_SYM(import.r_info)].st_name;
    const uintptr_t slot = base + import.r_offset;
    if (std::strncmp(name, redirection.prefix.data(), redirection.prefix.size()) != 0) continue;
    if (slot >= fixed_from && slot < fixed_to) return redirection.count = -1;  // read-only, so give up
    *reinterpret_cast<void**>(slot) = redirection.function;
    ++redirection.count;
  }
  return 0;
}

template <class Function>
bool redirect(std::string_view prefix, Function* function) {
  Redirection redirection{prefix, reinterpret_cast<void*>(function)};
  dl_iterate_phdr(redirect_in, &redirection);
  return redirection.count > 0;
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
