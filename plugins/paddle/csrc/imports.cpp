#include "imports.h"

#include <link.h>
#include <unistd.h>

#include <cstring>
#include <span>

namespace plugin {
namespace {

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

}  // namespace

bool redirect_import(std::string_view prefix, void* function) {
  Redirection redirection{prefix, function};
  dl_iterate_phdr(redirect_in, &redirection);
  return redirection.count > 0;
}

}  // namespace plugin
