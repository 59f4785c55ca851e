// For the profiler, which sees only a queued call and not what is in it.
#pragma once

namespace acl {

// The name of the operator whose second phase this thread called last.
extern constinit thread_local const char* last_launched;

}  // namespace acl
