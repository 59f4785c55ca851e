// The table that JAX loads, and errors and events as it sees them.
#include "api.h"

#include <cxxabi.h>

#include <utility>

#include "acl/operators.h"
#include "device.h"

namespace pjrt {

struct Error {
  const Error_FunctionTable* functions;
  Failure failure;
};

namespace {

constexpr Error_FunctionTable kErrorFunctions{sizeof(Error_FunctionTable),
                                              sizeof(Error),
                                              nullptr,
                                              [](Error* error) { delete error; },
                                              [](const Error* error, const char** text, size_t* size) {
                                                *text = error->failure.message.data();
                                                *size = error->failure.message.size();
                                              },
                                              [](const Error* error) { return error->failure.code; },
                                              [](const Error*, void*, void*) {}};

Error* make_error(Failure failure) { return new Error{&kErrorFunctions, std::move(failure)}; }

template <class Arguments>
Error* guarded(Arguments* arguments) try {
  handle(*arguments);
  return nullptr;
} catch (const abi::__forced_unwind&) {
  throw;  // Python is ending a daemon thread
} catch (...) {
  return make_error(Failure::current());
}

template <size_t index>
Error* absent(void*) {
  return make_error(
      {kUnimplemented, "the NPU plugin lacks function " + std::to_string(index) + " of PJRT's table"});
}

template <size_t... index>
Api make_table(std::index_sequence<index...>) {
  Api api{sizeof api,
          nullptr,
          {sizeof(Api_Version), nullptr, 0, kMinorVersion},
          {reinterpret_cast<void*>(absent<index>)...}};
#define CALL(index, Name, ...) api.functions[index] = reinterpret_cast<void*>(guarded<Name>);
#include "api.def"
#undef CALL
  return api;
}

}  // namespace

Failure Failure::current() {
  try {
    throw;
  } catch (const Failure& failure) {
    return failure;
  } catch (const acl::OutOfMemory& error) {
    return {kResourceExhausted, error.what()};
  } catch (const std::bad_alloc&) {
    return {kResourceExhausted, "the host is out of memory"};
  } catch (const acl::Unsupported& refusal) {
    return {kUnimplemented, refusal.reason};
  } catch (const std::exception& error) {
    return {kInternal, error.what()};
  }
}

void handle(Error_Destroy& call) { delete call.error; }
void handle(Error_Message& call) { call.message = call.error->failure.message; }
void handle(Error_GetCode& call) { call.code = call.error->failure.code; }
void handle(Error_ForEachPayload&) {}  // ours have none

void handle(Event_Destroy& call) { delete call.event; }
void handle(Event_IsReady& call) { call.is_ready = call.event->completion->is_done(); }
void handle(Event_Error& call) { call.event->completion->await(); }
void handle(Event_Await& call) { call.event->completion->await(); }
void handle(Event_OnReady& call) {
  call.event->completion->then([callback = call.callback, argument = call.user_arg](const Failure* failure) {
    callback(failure ? make_error(*failure) : nullptr, argument);
  });
}

}  // namespace pjrt

extern "C" [[gnu::visibility("default")]] const pjrt::Api* GetPjrtApi() {
  static const pjrt::Api api = pjrt::make_table(std::make_index_sequence<pjrt::kFunctionCount>());
  return &api;
}
