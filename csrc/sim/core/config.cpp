#include "sim/core/config.h"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstring>
#include <string_view>

#include "sim/core/check.h"
#include "sim/core/journal.h"
#include "sim/core/memory.h"

namespace sim {
namespace {

constexpr size_t kMiB = size_t{1} << 20;
constexpr size_t kGiB = size_t{1} << 30;

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (size_t end; (end = text.find(separator)) != text.npos; text.remove_prefix(end + 1)) {
    parts.push_back(trimmed(text.substr(0, end)));
  }
  parts.push_back(trimmed(text));
  return parts;
}

template <class T>
std::optional<T> number(std::string_view text) {
  T value{};
  const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
  return error == std::errc{} && end == text.end() ? std::optional(value) : std::nullopt;
}

void expect(bool holds, const char* what) {
  if (!holds) refuse(ACL_ERROR_INVALID_PARAM, "expected ", what);
}

size_t parse_memory(std::string_view text) {
  const size_t digits = std::min(text.find_first_not_of("0123456789."), text.size());
  std::string unit(trimmed(text.substr(digits)));
  std::ranges::transform(unit, unit.begin(), [](unsigned char c) { return std::toupper(c); });
  double bytes = number<double>(text.substr(0, digits)).value_or(0);
  if (!unit.empty() && unit != "B") {
    const size_t power = std::string_view("KMGT").find(unit[0]);
    const std::string rest = unit.substr(1);
    expect(power != unit.npos && (rest.empty() || rest == "B" || rest == "IB"), "a size such as 512M or 8G");
    bytes *= std::pow(1024.0, power + 1);
  }
  expect(bytes >= kMiB && bytes <= 1024.0 * kGiB, "a size from 1M to 1T, such as 512M or 8G");
  return static_cast<size_t>(bytes);
}

// The counts are those of the runtime's platform files for one member of each family.
Soc parse_soc(std::string_view name) {
  const auto is = [&](std::string_view prefix, std::string_view suffixes) {
    return name.starts_with(prefix) && std::ranges::count(split(suffixes, ' '), name.substr(prefix.size()));
  };
  const std::string text(name);
  if (is("Ascend910", "A B ProA ProB PremiumA")) return {text, kAtlasTraining, 32, 0, 32 * kMiB};
  if (is("Ascend910B", "1 2 2C")) return {text, kA2, 24, 48, 192 * kMiB};
  if (is("Ascend910B", "3 4 4-1")) return {text, kA2, 20, 40, 96 * kMiB};
  if (is("Ascend910_", "9362 9363 9372 9381 9382 9391 9392")) return {text, kA3, 24, 48, 192 * kMiB};
  expect(name.starts_with("Ascend950"),
         "a SoC such as Ascend910A, Ascend910B1, Ascend910_9391 or Ascend950PR_9599");
  return {text, k950, 36, 72, 128 * kMiB};
}

Fault parse_fault(std::string_view text) {
  const auto parts = split(text, ':');
  expect(parts.size() == 3, "NAME:N:CODE, such as aclrtMalloc:3:207001");
  const auto named = [&](const char* prefix) { return parts[0].starts_with(prefix); };
  expect(named("acl") || named("drv") || named("hal") || named("Hccl"), "NAME to be a function of the ABI");
  const auto ordinal = number<uint64_t>(parts[1]);
  expect(parts[1] == "*" || ordinal > 0u, "N to be * or to count from 1");
  const int code = number<int>(parts[2]).value_or(0);
  expect(code != 0, "CODE to be a number other than 0");
  return {std::string(parts[0]), ordinal, code};
}

std::chrono::nanoseconds parse_microseconds(std::string_view text) {
  const double microseconds = number<double>(text).value_or(-1);
  expect(microseconds >= 0 && microseconds <= 1e6, "P and L to be microseconds from 0 to 1000000");
  return std::chrono::nanoseconds(std::llround(microseconds * 1000));
}

Config read_config() {
  Config result;
  const auto read = [&](const char* name, auto parse) {
    const char* value = std::getenv(name);
    if (value == nullptr || trimmed(value).empty()) return;
    try {
      parse(trimmed(value));
    } catch (const Refusal& refusal) {
      result.error = std::string(name) + "=" + value + ": " + refusal.message;
    }
  };
  const size_t host_memory = static_cast<size_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE);
  result.memory = std::min(host_memory / 2 / kMiB * kMiB, 64 * kGiB);
  result.soc = parse_soc("Ascend910B1");

  read("ASCEND_SIM_DEVICES", [&](std::string_view text) {
    const auto count = number<uint32_t>(text);
    expect(count && *count <= 64, "a number from 0 to 64");
    result.devices = *count;
  });
  read("ASCEND_SIM_MEMORY", [&](std::string_view text) { result.memory = parse_memory(text); });
  read("ASCEND_SIM_OVERCOMMIT", [](std::string_view text) {
    expect(text == "0" || text == "1", "0 or 1");
    overcommits = text == "1";
  });
  read("ASCEND_SIM_SOC", [&](std::string_view text) { result.soc = parse_soc(text); });
  read("ASCEND_SIM_KERNELS", [&](std::string_view text) {
    expect(text == "on" || text == "off", "on or off");
    result.kernels = text == "on";
  });
  read("ASCEND_SIM_CALL_US", [&](std::string_view text) {
    const auto parts = split(text, ',');
    expect(parts.size() == 2, "P,L, such as 4,2.5");
    result.plan_cost = parse_microseconds(parts[0]);
    result.launch_cost = parse_microseconds(parts[1]);
  });
  read("ASCEND_SIM_FAULTS", [&](std::string_view text) {
    for (const std::string_view entry : split(text, ',')) {
      if (!entry.empty()) result.faults.push_back(parse_fault(entry));
    }
  });
  read("ASCEND_SIM_TRACE", [&](std::string_view path) {
    result.trace = open(std::string(path).c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    if (result.trace < 0) refuse(ACL_ERROR_INVALID_FILE, std::strerror(errno));
  });
  read("ASCEND_SIM_CHECK", [&](std::string_view text) {
    expect(result.kernels, "ASCEND_SIM_KERNELS to be on, or there is nothing to check");
    for (const std::string_view name : split(text, ',')) checkers |= checker_named(name);
  });
  read("ASCEND_SIM_JOURNAL", [&](std::string_view path) {
    expect(checking() || !result.error.empty(), "ASCEND_SIM_CHECK to be set too");
    open_journal(std::string(path));
  });
  return result;
}

}  // namespace

const Config& config() {
  static const Config& settings = *new Config(read_config());
  return settings;
}

uint32_t count_visible_devices() {
  const char* value = std::getenv("ASCEND_RT_VISIBLE_DEVICES");
  if (value == nullptr) return config().devices;
  uint32_t count = 0;
  std::string_view previous;
  for (std::string_view id : split({value, std::strspn(value, "0123456789,")}, ',')) {
    if (id.empty()) break;
    // Ordered as digits, so that no id is too long.
    id.remove_prefix(std::min(id.find_first_not_of('0'), id.size() - 1));
    if (std::pair(id.size(), id) <= std::pair(previous.size(), previous)) return 0;
    previous = id;
    count += number<uint32_t>(id).value_or(UINT32_MAX) < config().devices;
  }
  return count;
}

}  // namespace sim
