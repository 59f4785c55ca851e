// What the checkers find, and where it goes: into the next synchronization's error, or into the journal.
#pragma once

#include <string>
#include <vector>

#include "sim/core/call.h"

namespace sim {

struct Party {
  std::string what;    // such as "aclnnAdd reads self"
  std::string stream;  // empty for the host
  const char* origin;  // the client's source lines; may be null
};

struct Finding {
  const char* checker;
  const char* problem;
  std::vector<Party> parties;
  const char* fix;
};

void report(const Finding& finding);
// Refuses, once, with what has been reported since the last call. What is never raised is printed at exit.
SIM_SHARED void raise_findings();

}  // namespace sim
