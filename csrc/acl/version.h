#pragma once

#include <string>

#include "acl/library.h"

namespace acl {

// Empty if there is no CANN, or if it cannot tell: it reads the version from files under ASCEND_HOME_PATH.
inline std::string cann_version() {
  try {
    for (const aclCANNPackageName package : {ACL_PKG_NAME_CANN, ACL_PKG_NAME_RUNTIME}) {
      aclCANNPackageVersion version{};
      if (ACL_CALL(aclsysGetCANNVersion, package, &version) == ACL_SUCCESS) return version.version;
      forget_error();
    }
  } catch (const Error&) {
  }
  return {};
}

}  // namespace acl
