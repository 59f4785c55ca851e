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
