// A library calls exported functions through a table of addresses that the loader fills in. This rewrites the
// table, as if the replacement had been preloaded.
#include "python/interpose.h"

#include <c10/util/Exception.h>
#include <link.h>
#include <sys/mman.h>
#include <unistd.h>

#include <span>
#include <vector>

namespace npu {
namespace {

std::span<const Elf64_Phdr> segments_of(const dl_phdr_info& library) {
  return {library.dlpi_phdr, library.dlpi_phnum};
}

// The value of an entry in the dynamic section, or 0.
uintptr_t dynamic_entry(const dl_phdr_info& library, Elf64_Sxword tag) {
  for (const Elf64_Phdr& segment : segments_of(library)) {
    if (segment.p_type != PT_DYNAMIC) continue;
    for (auto* entry = reinterpret_cast<const Elf64_Dyn*>(library.dlpi_addr + segment.p_vaddr);
         entry->d_tag != DT_NULL; ++entry) {
      if (entry->d_tag == tag) return entry->d_un.d_val;
    }
  }
  return 0;
}

template <class T>
const T* dynamic_table(const dl_phdr_info& library, Elf64_Sxword tag) {
  // Some loaders have added the library's base already, and some have not.
  const uintptr_t address = dynamic_entry(library, tag);
  return reinterpret_cast<const T*>(address < library.dlpi_addr ? address + library.dlpi_addr : address);
}

void write_slot(const dl_phdr_info& library, uintptr_t slot, void* value) {
  const uintptr_t page_size = sysconf(_SC_PAGESIZE), mask = ~(page_size - 1);
  // The loader makes the whole pages of this segment read-only once it has filled them in.
  bool locked = false;
  for (const Elf64_Phdr& segment : segments_of(library)) {
    const uintptr_t start = library.dlpi_addr + segment.p_vaddr;
    locked |= segment.p_type == PT_GNU_RELRO && start <= slot && slot < ((start + segment.p_memsz) & mask);
  }
  void* page = reinterpret_cast<void*>(slot & mask);
  TORCH_CHECK(!locked || mprotect(page, page_size, PROT_READ | PROT_WRITE) == 0,
              "cannot write to the table of functions of ", library.dlpi_name);
  *reinterpret_cast<void**>(slot) = value;
  if (locked) mprotect(page, page_size, PROT_READ);
}

}  // namespace

void interpose(std::string_view library, std::string_view symbol, void* replacement) {
  std::vector<dl_phdr_info> loaded;
  dl_iterate_phdr(
      [](dl_phdr_info* info, size_t, void* list) {
        static_cast<std::vector<dl_phdr_info>*>(list)->push_back(*info);
        return 0;
      },
      &loaded);
  bool found = false;
  for (const dl_phdr_info& candidate : loaded) {
    if (std::string_view(candidate.dlpi_name).find(library) == std::string_view::npos) continue;
    const char* names = dynamic_table<char>(candidate, DT_STRTAB);
    const Elf64_Sym* symbols = dynamic_table<Elf64_Sym>(candidate, DT_SYMTAB);
    for (const Elf64_Rela& call : std::span(dynamic_table<Elf64_Rela>(candidate, DT_JMPREL),
                                            dynamic_entry(candidate, DT_PLTRELSZ) / sizeof(Elf64_Rela))) {
      const char* name = names + symbols[ELF64_R_SYM(call.r_info)].st_name;
      if (name != symbol) continue;
      write_slot(candidate, candidate.dlpi_addr + call.r_offset, replacement);
      found = true;
    }
  }
  TORCH_CHECK(found, "This build of torch cannot be redirected: ", library, " does not call ", symbol);
}

}  // namespace npu
