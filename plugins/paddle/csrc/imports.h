// Where Paddle has no hook. Its libraries call their own functions through tables of imports, and we put
// there functions that call the originals.
#pragma once

#include <string_view>

namespace plugin {

// `prefix` is that of a mangled name. False if no library imports it, or if its table is read-only.
bool redirect_import(std::string_view prefix, void* function);

template <class Function>
bool redirect(std::string_view prefix, Function* function) {
  return redirect_import(prefix, reinterpret_cast<void*>(function));
}

}  // namespace plugin
