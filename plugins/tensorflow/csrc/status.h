// Between C++ exceptions and TF_Status.
#pragma once

#include <stdexcept>

#include "tensorflow/c/tf_status.h"

// For what TensorFlow or the Python package looks up by name.
#define PLUGIN_EXPORT extern "C" __attribute__((visibility("default")))

namespace plugin {

class Failure : public std::runtime_error {
 public:
  Failure(TF_Code code, const std::string& message) : std::runtime_error(message), code(code) {}

  const TF_Code code;
};

class Status {
 public:
  Status() = default;
  Status(const Status&) = delete;
  ~Status() { TF_DeleteStatus(status_); }

  operator TF_Status*() const { return status_; }
  // Throws the Failure that it holds, if any.
  void check() const;

 private:
  TF_Status* status_ = TF_NewStatus();
};

// Inside a catch block.
void set_to_current_exception(TF_Status* status);

template <class Work>
bool guarded(TF_Status* status, const Work& work) {
  try {
    work();
    return true;
  } catch (...) {
    set_to_current_exception(status);
    return false;
  }
}

}  // namespace plugin
