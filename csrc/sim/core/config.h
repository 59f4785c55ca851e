// The ASCEND_SIM_* variables, read once, at the first call into the software device.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "sim/core/call.h"

namespace sim {

enum Family : unsigned { kAtlasTraining = 1, kA2 = 2, kA3 = 4, k950 = 8 };

struct Soc {
  std::string name;
  Family family;
  int64_t cube_cores;
  int64_t vector_cores;
  int64_t l2_bytes;
};

struct Fault {
  std::string function;
  std::optional<uint64_t> ordinal;  // each call if absent
  int code;
};

struct Config {
  uint32_t devices = 2;
  size_t memory = 0;
  Soc soc;
  bool kernels = true;
  std::chrono::nanoseconds plan_cost{0};
  std::chrono::nanoseconds launch_cost{0};
  int trace = -1;  // a file descriptor
  std::vector<Fault> faults;
  std::string error;  // what is wrong with a variable; every call then fails with this text
};

SIM_SHARED const Config& config();

// How many devices ASCEND_RT_VISIBLE_DEVICES leaves visible now.
uint32_t count_visible_devices();

}  // namespace sim
