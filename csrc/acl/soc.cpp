#include "acl/soc.h"

#include <cctype>

#include "acl/library.h"

namespace acl {
namespace {

std::string ask_name() {
  const char* name = ACL_CALL(aclrtGetSocName);
  if (name == nullptr) fail("aclrtGetSocName", ACL_ERROR_RT_SOC_VERSION);
  return name;
}

Family family_of(const std::string& name) {
  if (name.starts_with("Ascend950")) return k950;
  if (name.starts_with("Ascend910_93")) return kA3;
  // Ascend910B without a digit is of the first generation.
  if (name.starts_with("Ascend910B") && std::isdigit(name[10])) return kA2;
  if (name.starts_with("Ascend910")) return kAtlasTraining;
  throw Error(name + " is not supported: the Atlas training, A2, A3 and 950 families are");
}

}  // namespace

const std::string& soc_name() {
  static const std::string& name = *new std::string(ask_name());
  return name;
}

Family soc_family() {
  static const Family family = family_of(soc_name());
  return family;
}

}  // namespace acl
