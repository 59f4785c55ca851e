// libascendcl.so: the controls through which a client tells the checkers what the ABI does not show.
#include "sim/core/check.h"
#include "sim/core/device.h"
#include "sim/core/journal.h"

using namespace sim;

namespace {

void take_notice(std::string_view kind, const void* address, size_t bytes, aclrtStream stream,
                 const char* subject, const char* detail) {
  if (kind == "handed out")
    return client::handed_out(address, bytes, stream ? find_stream(stream).get() : nullptr);
  if (kind == "freed") return client::freed(address);
  if (kind == "polling" || kind == "polled") return client::polling(kind == "polling");
  if (kind == "settled") return client::settled(address, bytes);
  if (kind == "replacing") return client::replacing(address, bytes);
  if (kind == "stream") return client::name_stream(*find_stream(stream), subject);
  if (!has_journal()) return;
  const char* origin = client::origin();
  count_in_journal(field("kind", kind) + "," + field("subject", subject ? subject : "") + "," +
                   field("detail", detail ? detail : "") + "," + field("origin", origin ? origin : ""));
}

}  // namespace

// Neither is traced or takes injected faults. docs/checking.md describes them.
extern "C" {

ACL_EXPORT void ascendSimSetLocator(const char* (*locate)()) { client::set_locator(locate); }

ACL_EXPORT void ascendSimNotice(const char* kind, const void* address, size_t bytes, aclrtStream stream,
                                const char* subject, const char* detail) {
  try {
    if (checking()) take_notice(kind, address, bytes, stream, subject, detail);
  } catch (const Refusal&) {
    // A stream or an address that is not the device's: the client's next real call will say so.
  }
}
}
