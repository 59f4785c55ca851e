#pragma once

#include <map>
#include <torch/csrc/distributed/c10d/Backend.hpp>
#include <variant>

#include "distributed/communicator.h"

namespace npu::hccl {

// Fields of HcclCommConfig, under the keys that the vendor's package has for them.
using Settings = std::map<std::string, std::variant<int64_t, std::string>>;

struct Options : c10d::Backend::Options {
  Options() : c10d::Backend::Options("hccl") {}

  bool is_high_priority_stream = false;
  Settings hccl_config;
};

// Needs no HCCL. Throws for an unknown key, or a value that does not fit its field.
void check_settings(const Settings& settings);
HcclCommConfig communicator_config(const Options& options, bool for_pair);

}  // namespace npu::hccl
