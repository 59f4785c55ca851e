// libascendcl.so: functions that the software device lacks, but that clients bind when they load.
// Calling one fails, and says so on stderr as well, since not every caller looks at the result.
#include <cstdio>

#include "sim/core/call.h"

using namespace sim;

namespace {

int fail(Site& site) {
  std::fprintf(stderr, "The software Ascend device does not implement %s.\n", site.name());
  return call(site, [] { refuse(ACL_ERROR_API_NOT_SUPPORT, "the software device does not implement this"); });
}

}  // namespace

// No argument is read, so one definition suits every prototype under the C calling convention.
#define ABSENT(name)                             \
  ACL_EXPORT int64_t absent_##name() asm(#name); \
  int64_t absent_##name() {                      \
    static Site site(#name);                     \
    return fail(site);                           \
  }

// Profiling and dumps.
ABSENT(MsprofGetHashId)
ABSENT(MsprofRegisterCallback)
ABSENT(MsprofReportAdditionalInfo)
ABSENT(MsprofReportApi)
ABSENT(MsprofReportCompactInfo)
ABSENT(MsprofSysCycleTime)
ABSENT(aclmdlFinalizeDump)
ABSENT(aclmdlInitDump)
ABSENT(aclmdlSetDump)

// Kernels in a card's machine code.
ABSENT(aclrtBinaryGetFunction)
ABSENT(aclrtBinaryLoadFromData)
ABSENT(aclrtGetFunctionAddr)
ABSENT(rtDevBinaryRegister)
ABSENT(rtFunctionRegister)
ABSENT(rtGetC2cCtrlAddr)
ABSENT(rtKernelLaunch)

// Memory shared between processes.
ABSENT(aclrtMemExportToShareableHandle)
ABSENT(aclrtMemImportFromShareableHandle)
ABSENT(aclrtMemSetPidToShareableHandle)

// Host callbacks, and events of the older kind.
ABSENT(aclrtProcessReport)
ABSENT(aclrtResetEvent)
