#include "distributed/options.h"

#include <cstring>

#include "acl/soc.h"

namespace npu::hccl {
namespace {

using Value = Settings::mapped_type;

// The version that has every field of our HcclCommConfig.
constexpr uint32_t kConfigVersion = 10;
// Each communicator takes this much device memory twice, and two ranks that talk have two of them.
constexpr uint32_t kPairBufferMegabytes = 20;
// So that the watchdog, whose message is the better one, comes before HCCL's own timeout.
constexpr int64_t kTimeoutMarginSeconds = 10;

template <auto member>
void assign(HcclCommConfig& config, const std::string& key, const Value& value) {
  auto& field = config.*member;
  using Field = std::remove_reference_t<decltype(field)>;
  if constexpr (std::is_array_v<Field>) {
    const auto* text = std::get_if<std::string>(&value);
    TORCH_CHECK_VALUE(text && text->size() < sizeof field, "hccl_config['", key,
                      "'] must be a string of under ", sizeof field, " bytes");
    std::strcpy(field, text->c_str());
  } else {
    const auto* number = std::get_if<int64_t>(&value);
    TORCH_CHECK_VALUE(number && *number >= 0 && std::in_range<Field>(*number), "hccl_config['", key,
                      "'] must be an integer from 0 to ", std::numeric_limits<Field>::max());
    field = *number;
  }
}

struct Setting {
  std::string_view key;
  uint32_t capability;  // of HcclCommConfigCapability: HCCL knows the field if it reports more than this
  void (*assign)(HcclCommConfig&, const std::string&, const Value&);
};

constexpr Setting kSettings[] = {
    {"hccl_buffer_size", 0, assign<&HcclCommConfig::hcclBufferSize>},
    {"group_name", 2, assign<&HcclCommConfig::hcclUdi>},
    {"hccl_op_expansion_mode", 3, assign<&HcclCommConfig::hcclOpExpansionMode>},
    {"qos_traffic_class", 4, assign<&HcclCommConfig::hcclRdmaTrafficClass>},
    {"qos_service_level", 4, assign<&HcclCommConfig::hcclRdmaServiceLevel>},
    {"hccl_world_rank_id", 5, assign<&HcclCommConfig::hcclWorldRankID>},
    {"hccl_job_id", 6, assign<&HcclCommConfig::hcclJobID>},
    {"hccl_exec_timeout", 8, assign<&HcclCommConfig::hcclExecTimeOut>},
    {"hccl_algo", 9, assign<&HcclCommConfig::hcclAlgo>},
    {"hccl_retry_enable", 10, assign<&HcclCommConfig::hcclRetryEnable>},
    {"hccl_retry_params", 10, assign<&HcclCommConfig::hcclRetryParams>},
    {"hccl_buffer_name", 11, assign<&HcclCommConfig::hcclBufferName>},
    {"hccl_sdma_qos", 11, assign<&HcclCommConfig::hcclQos>},
};

const Setting& setting_for(const std::string& key) {
  std::string known;
  for (const Setting& setting : kSettings) {
    if (setting.key == key) return setting;
    known += c10::str(known.empty() ? "" : ", ", setting.key);
  }
  C10_THROW_ERROR(ValueError, c10::str("hccl_config has no key '", key, "'; it has ", known));
}

// CANN's own HcclCommConfigInit is inline, and so cannot be loaded.
HcclCommConfig default_config() {
  HcclCommConfig config{};
  const struct {
    size_t size = sizeof(HcclCommConfig);
    uint32_t magic = HCCL_COMM_CONFIG_MAGIC_WORD, version = kConfigVersion;
  } head;
  std::memcpy(config.reserved, &head, sizeof head);
  config.hcclBufferSize = HCCL_COMM_BUFFSIZE_CONFIG_NOT_SET;
  config.hcclDeterministic = HCCL_COMM_DETERMINISTIC_CONFIG_NOT_SET;
  config.hcclRdmaTrafficClass = HCCL_COMM_TRAFFIC_CLASS_CONFIG_NOT_SET;
  config.hcclRdmaServiceLevel = HCCL_COMM_SERVICE_LEVEL_CONFIG_NOT_SET;
  config.hcclExecTimeOut = HCCL_COMM_EXECTIMEOUT_CONFIG_NOT_SET;
  config.hcclQos = HCCL_COMM_QOS_CONFIG_NOT_SET;
  return config;
}

}  // namespace

void check_settings(const Settings& settings) {
  HcclCommConfig config{};
  for (const auto& [key, value] : settings) setting_for(key).assign(config, key, value);
}

HcclCommConfig communicator_config(const Options& options, bool for_pair) {
  HcclCommConfig config = default_config();
  if (const char* given = std::getenv("HCCL_EXEC_TIMEOUT"); given == nullptr || *given == '\0') {
    const int64_t most = acl::soc_family() == acl::kAtlasTraining ? 17340 : INT32_MAX;
    config.hcclExecTimeOut = std::min(options.timeout.count() / 1000 + kTimeoutMarginSeconds, most);
  }
  const uint32_t capabilities = ACL_FUNCTION_IN(kHccl, HcclGetCommConfigCapability)();
  for (const auto& [key, value] : options.hccl_config) {
    const Setting& setting = setting_for(key);
    if (setting.capability >= capabilities)
      TORCH_WARN("hccl_config['", key, "'] has no effect with this CANN");
    setting.assign(config, key, value);
  }
  if (for_pair) config.hcclBufferSize = kPairBufferMegabytes;
  return config;
}

}  // namespace npu::hccl
