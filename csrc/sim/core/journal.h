// ASCEND_SIM_JOURNAL: a file of JSON lines that `python -m torch_npu check` makes its report from.
//
// It is written as things happen, so that it survives a crash, and by any number of processes. A line
// replaces that process's earlier one about the same thing. Lines grow rarer as a run grows long, and the
// exact totals are written at exit.
#pragma once

#include <string>
#include <string_view>

#include "sim/core/call.h"

namespace sim {

void open_journal(const std::string& path);
SIM_SHARED bool has_journal();

// "name":"text"
SIM_SHARED std::string field(const char* name, std::string_view text);
// Counts one more of the thing that has these fields.
SIM_SHARED void count_in_journal(const std::string& fields);
// A block of a device's pool has been handed out, or freed if `change` is negative.
void journal_memory(int device, int64_t change, const char* origin);

}  // namespace sim
