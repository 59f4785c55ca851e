// Calls into the C ABI. The libraries are opened on first use, by absolute path, and never linked.
#pragma once

#include <filesystem>
#include <stdexcept>

#include "acl/acl.h"

namespace acl {

class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Takes every library from `folder` instead of searching for CANN. Must come before any call.
void use_libraries_in(std::filesystem::path folder);

enum class Library { kRuntime, kOperators, kHal, kHccl };

// Null if the library lacks the name. Throws if the library cannot be opened.
void* find_symbol(Library library, const char* name);
void* require_symbol(Library library, const char* name);

// Throws with the function, the name of the code, and CANN's own message.
[[noreturn]] void fail(const char* function, int code);

inline void check(const char* function, int code) {
  if (code != ACL_SUCCESS) [[unlikely]]
    fail(function, code);
}

// Drops the text of a failure that the caller has dealt with, so that it is not put down to a later one.
void forget_error();

}  // namespace acl

#define ACL_FUNCTION_IN(library, name)                                                              \
  [] {                                                                                              \
    static const auto function =                                                                    \
        reinterpret_cast<decltype(&::name)>(::acl::require_symbol(::acl::Library::library, #name)); \
    return function;                                                                                \
  }()

// Returns the function's result.
#define ACL_CALL(name, ...) ACL_FUNCTION_IN(kRuntime, name)(__VA_ARGS__)
// Throws unless it succeeds.
#define ACL_CHECK(name, ...) ::acl::check(#name, ACL_CALL(name, __VA_ARGS__))
