#include "sim/core/call.h"

#include <unistd.h>

#include <utility>

#include "sim/core/config.h"

namespace sim {
namespace {

thread_local std::string unread_text;
thread_local int last_code = ACL_SUCCESS;

}  // namespace

Site::Site(const char* name) : name_(name) {
  const Config& settings = config();
  observed_ = settings.trace >= 0 || !settings.faults.empty() || !settings.error.empty();
}

int Site::observe() {
  const Config& settings = config();
  if (!settings.error.empty()) refuse(ACL_ERROR_INVALID_PARAM, settings.error);
  if (settings.trace >= 0) {
    // One write for the line, so that threads and processes can share the file.
    const std::string line = std::string(name_) + " thread=" + std::to_string(gettid()) + "\n";
    if (write(settings.trace, line.data(), line.size()) < 0) {
      refuse(ACL_ERROR_WRITE_FILE, "cannot write to the file named by ASCEND_SIM_TRACE");
    }
  }
  const uint64_t ordinal = ++calls_;
  for (const Fault& fault : settings.faults) {
    if (fault.function == name_ && fault.ordinal.value_or(ordinal) == ordinal) return fault.code;
  }
  return 0;
}

int Site::failed() const noexcept {
  Refusal refusal;
  try {
    throw;
  } catch (const Refusal& thrown) {
    refusal = thrown;
  } catch (const std::bad_alloc&) {
    refusal = {ACL_ERROR_BAD_ALLOC, "the host is out of memory"};
  } catch (const std::exception& error) {
    refusal = {ACL_ERROR_INTERNAL_ERROR, error.what()};
  }
  // Unread text piles up, as CANN's does, but not without bound.
  if (unread_text.size() > 16384) unread_text.clear();
  unread_text += (unread_text.empty() ? "" : "\n") + std::string(name_) + ": " + refusal.message;
  return last_code = refusal.code;
}

const char* take_error_text() {
  thread_local std::string text;
  text = std::exchange(unread_text, {});
  return text.empty() ? nullptr : text.c_str();
}

int take_error_code() { return std::exchange(last_code, ACL_SUCCESS); }

}  // namespace sim
