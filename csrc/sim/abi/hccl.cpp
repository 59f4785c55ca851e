// libhccl.so. The software device has no collectives: a client that asks for a communicator is told so.
#include "acl/hccl.h"

#include "sim/core/call.h"

using namespace sim;

namespace {

HcclResult unsupported(Site& site) {
  return static_cast<HcclResult>(
      call(site, [] { refuse(HCCL_E_NOT_SUPPORT, "the software device has no collectives"); }));
}

}  // namespace

HcclResult HcclGetRootInfo(HcclRootInfo*) {
  static Site site(__func__);
  return unsupported(site);
}

HcclResult HcclCommInitRootInfo(uint32_t, const HcclRootInfo*, uint32_t, HcclComm*) {
  static Site site(__func__);
  return unsupported(site);
}

// No effect: without collectives there is nothing to make deterministic or to accelerate.
HcclResult HcclSetConfig(HcclConfig config, HcclConfigValue) {
  static Site site(__func__);
  return static_cast<HcclResult>(call(site, [&] {
    if (config >= HCCL_CONFIG_RESERVED) refuse(HCCL_E_PARA, "there is no setting ", config);
  }));
}
