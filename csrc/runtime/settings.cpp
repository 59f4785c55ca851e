#include "runtime/settings.h"

#include <c10/util/Exception.h>

#include <charconv>

#include "runtime/observer.h"

namespace npu {
namespace {

std::string_view text_of(const char* name) {
  const char* value = std::getenv(name);
  return value ? value : "";
}

std::optional<size_t> number_up_to(size_t limit, const char* name) {
  const std::string_view text = text_of(name);
  if (text.empty()) return {};
  size_t value = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
  TORCH_CHECK_VALUE(error == std::errc{} && end == text.end() && value <= limit, name, "=", text,
                    ": expected ", limit == 1 ? "0 or " : "a number from 0 to ", limit);
  return value;
}

}  // namespace

Settings settings;

Settings read_settings() {
  Settings read;
  read.launch_blocking = number_up_to(1, "ASCEND_LAUNCH_BLOCKING").value_or(0);
  read.fallback_allowed = !number_up_to(1, "TORCH_NPU_FALLBACK_CPU_DISABLE").value_or(0);
  read.task_queue = number_up_to(2, "TASK_QUEUE_ENABLE").value_or(1) && !read.launch_blocking && !observer;
  read.plans_per_thread = number_up_to(1 << 20, "TORCH_NPU_PLAN_CACHE_SIZE").value_or(read.plans_per_thread);
  if (const std::string_view streams = text_of("STREAMS_PER_DEVICE"); streams == "8") {
    read.streams_per_device = 8;
  } else if (!streams.empty() && streams != "32") {
    TORCH_WARN("STREAMS_PER_DEVICE=", streams, " is neither 8 nor 32; using 32");
  }
  // The vendor's, each with the value that asks for nothing.
  for (const auto& [name, idle] : {std::pair{"INF_NAN_MODE_ENABLE", "1"},
                                   {"CPU_AFFINITY_CONF", "0"},
                                   {"COMBINED_ENABLE", "0"},
                                   {"MULTI_STREAM_MEMORY_REUSE", "1"}}) {
    if (const std::string_view text = text_of(name); !text.empty() && text != idle) {
      TORCH_WARN(name, "=", text, " has no effect in this torch_npu");
    }
  }
  return read;
}

}  // namespace npu
