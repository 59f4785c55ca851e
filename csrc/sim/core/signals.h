// Tasks that write a word of device memory, and that hold their stream until it has a value.
//
// Note [Late edges]
// Unlike an event's, such a wait may be queued before the write that ends it, and then nobody knows yet what
// will precede the work behind it. So no race is reported while a wait is open. Once its write is queued,
// whoever is behind the wait is behind the write too. A write by any other means orders nothing.
#pragma once

#include "sim/core/work.h"

namespace sim {

// The task of such a work.
struct SIM_SHARED Signal {
  void* address;
  uint64_t value;
  bool waits;
  uint32_t comparison = 0;

  bool is_met_by(uint64_t word) const;
  void operator()() const;
};

SIM_SHARED void submit_signal(const Signal& signal, aclrtStream stream);

// For a task: whether its stream is being destroyed.
bool is_own_stream_abandoned();
// For the uninit checker: work that takes the place of a task, in a replay that may have been judged already.
void note_replacement(const Work& work);

}  // namespace sim
