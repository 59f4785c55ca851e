// The race and uninit checkers.
//
// Note [Judged when queued]
// Both judge work as it is submitted, from the calls that came before and never from what a stream has got
// done, so timing has no say. Each stream has a vector clock: the latest work of every stream that is sure to
// precede its next. An event carries a clock to another stream, and a wait carries one to the host. The host
// has one clock for all its threads, since the locks and joins that order them cannot be seen from here.
#pragma once

#include <string_view>

#include "sim/core/findings.h"
#include "sim/core/work.h"

namespace sim {

class Stream;

enum Checker : unsigned { kRace = 1, kUninit = 2 };
// Refuses a name that is not a checker's.
unsigned checker_named(std::string_view name);

// None of what follows may be called unless `checking()`.

// With a null stream, it is the host that does the work, at once.
SIM_SHARED void check_work(const Stream* stream, const Work& work);

using Past = std::vector<uint64_t>;
Past past_of(const Stream& stream);
void order_after(const Stream& stream, const Past& past);
void order_host_after(const Past& past);
// Its thread has ended.
void forget_stream(const Stream& stream);

// Memory that the device gave, and memory that it is about to take back.
SIM_SHARED void check_allocated(const void* address, size_t bytes, bool pinned);
SIM_SHARED void check_released(const char* function, const void* address, bool pinned);

// What a client may tell of itself. Without this the checkers still work, but see less and say less.
namespace client {

// `locate` returns the source lines that the calling thread is at, as text that lives for ever, or null.
SIM_SHARED void set_locator(const char* (*locate)());
SIM_SHARED const char* origin();
SIM_SHARED void name_stream(const Stream& stream, const char* name);

// Blocks of a pool. `owner` is the stream whose order makes their reuse safe, if there is one.
SIM_SHARED void handed_out(const void* address, size_t bytes, const Stream* owner);
SIM_SHARED void freed(const void* address);

// Note [A pool's own queries]
// A query that succeeds orders the host after the event. But a pool asks on its own account, and whether it
// is in luck depends on timing, so its queries must not excuse the program's races. What a thread learns
// while `polling` counts only for the blocks that the pool then calls settled, and for pinned ones.
SIM_SHARED void polling(bool is);
SIM_SHARED void settled(const void* address, size_t bytes);

// The host is about to fetch these bytes only to replace them.
SIM_SHARED void replacing(const void* address, size_t bytes);

}  // namespace client
}  // namespace sim
