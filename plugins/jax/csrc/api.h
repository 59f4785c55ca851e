// The part of PJRT's C API that we use, declared here so that building needs no copy of XLA.
// test/test_jax_abi.py checks each offset, size and number against XLA's own header.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace pjrt {

constexpr int kMinorVersion = 115, kFunctionCount = 138;

// PJRT passes these as two fields in a row.
template <class T>
struct List {
  const T* data;
  size_t size;

  void operator=(std::span<const T> values) { data = values.data(), size = values.size(); }
  const T* begin() const { return data; }
  const T* end() const { return data + size; }
};
struct Text {
  const char* data;
  size_t size;

  void operator=(std::string_view text) { data = text.data(), size = text.size(); }
  operator std::string_view() const { return {data, size}; }
};
struct Figure {
  int64_t value;
  bool is_set;

  void operator=(int64_t figure) { value = figure, is_set = true; }
};
// For a result that the caller gives back when it has read it. Ours belong to objects that outlive that.
struct Keeper {
  void* object;
  void (*release)(void*);

  void keep_nothing() {
    object = nullptr;
    release = [](void*) {};
  }
};

enum Code : int {
  kCancelled = 1,
  kInvalidArgument = 3,
  kResourceExhausted = 8,
  kUnimplemented = 12,
  kInternal = 13,
};
// Only those that we tell apart. The others take a byte for each element.
enum Type : int {
  kS16 = 3,
  kS32 = 4,
  kS64 = 5,
  kU16 = 7,
  kU32 = 8,
  kU64 = 9,
  kF16 = 10,
  kF32 = 11,
  kF64 = 12,
  kBF16 = 13,
  kC64 = 14,
  kC128 = 15,
  kToken = 23,
};
enum ValueType : int { kInt64List = 2, kFloat = 3 };
enum LayoutType : int { kTiled = 0 };

// Ours, and opaque to the caller but for the first word of an Error and of a Memory.
struct Buffer;
struct Client;
struct Device;
struct Error;
struct Event;
struct Executable;
struct Memory;

#define PJRT_STRUCT(Name, ...) \
  struct Name {                \
    size_t struct_size;        \
    void* extension_start;     \
    __VA_ARGS__                \
  };

// clang-format off
PJRT_STRUCT(Api_Version, int major_version; int minor_version;)
PJRT_STRUCT(Api, Api_Version pjrt_api_version; void* functions[kFunctionCount];)
PJRT_STRUCT(NamedValue, Text name; ValueType type; union { const int64_t* int64_array_value; float float_value; };
            size_t value_size;)
PJRT_STRUCT(Program, Text code; Text format;)
PJRT_STRUCT(ExecuteOptions, void* unread[5]; List<int64_t> non_donatable_input_indices;)
PJRT_STRUCT(Buffer_MemoryLayout_Tiled, List<int64_t> minor_to_major; void* unread[2]; size_t num_tiles;)
PJRT_STRUCT(Buffer_MemoryLayout, Buffer_MemoryLayout_Tiled tiled; LayoutType type;)
// clang-format on
using Layout = Buffer_MemoryLayout;

struct LogicalDeviceIds {
  int replica;
  int partition;
};
struct Error_FunctionTable {
  size_t struct_size;
  size_t instance_size;
  void* extension_start;
  void (*destroy)(Error*);
  void (*message)(const Error*, const char**, size_t*);
  Code (*get_code)(const Error*);
  void (*for_each_payload)(const Error*, void*, void*);
};
struct Memory_FunctionTable {
  size_t struct_size;
  void* extension_start;
  size_t instance_struct_size;
  void* (*get_user_data)(Memory*, const void*);
  void (*set_user_data)(Memory*, const void*, void*, void (*)(void*));
};

// Each function is an overload of `handle`, which may throw.
#define CALL(index, Name, ...) PJRT_STRUCT(Name, __VA_ARGS__) void handle(Name&);
#include "api.def"
#undef CALL

// What reaches Python as a JaxRuntimeError.
struct Failure {
  Code code;
  std::string message;

  // Of the exception that is being handled.
  static Failure current();
};

}  // namespace pjrt
