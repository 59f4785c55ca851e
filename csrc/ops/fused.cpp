#include "ops/fused.h"

namespace npu {

bool register_fused(const char* name, torch::CppFunction kernel) {
  static auto& library =
      *new torch::Library(torch::Library::IMPL, "npu", c10::DispatchKey::PrivateUse1, __FILE__, __LINE__);
  library.impl(name, std::move(kernel));
  return true;
}

c10::IValue compose(const char* name, torch::jit::Stack arguments) {
  const c10::OperatorName parsed = torch::jit::parseName(c10::str("npu::", name));
  c10::Dispatcher::singleton()
      .findSchemaOrThrow(parsed.name.c_str(), parsed.overload_name.c_str())
      .callBoxedForDispatchKey(c10::DispatchKey::CompositeExplicitAutograd, arguments);
  if (arguments.size() == 1) return std::move(arguments[0]);
  return c10::ivalue::Tuple::create(std::move(arguments));
}

}  // namespace npu
