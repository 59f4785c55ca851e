// Starting and ending ACL for a plugin, which may share its process with torch_npu and with other plugins.
//
// Note [Sharing ACL]
// ACL has one state for the process, and one current context for each thread. Other clients remember which
// context they left current, so ours is current only inside an OnDevice, and theirs comes back afterwards.
// Devices count references, so each client resets those that it set. aclFinalize does not, so it is called
// only when no client has a device left.
#pragma once

#include "acl/library.h"

namespace acl {

struct Initialized {
  int devices;
  bool called_init;  // false if another client in the process called aclInit first
};
// The first step of any client, torch_npu too. Throws Error, with the reason, if no device is visible or CANN
// is not usable.
Initialized initialize();

// Initializes ACL unless this session has, and returns the number of visible devices. Also throws after
// `end_session` or a fork.
int start_session();

// Waits for the devices that were used and lets go of them; complaints go to stderr. Call it from Python's
// `atexit`, which comes before torch_npu's end, and never from a static destructor.
void end_session() noexcept;

// False before the start, after the end, and in a forked child. Destructors ask this before they call CANN.
bool session_is_open() noexcept;

// Makes a device's context current on this thread, and sets the device up at its first use. Starts the
// session if need be. These nest.
class OnDevice {
 public:
  explicit OnDevice(int device);
  OnDevice(const OnDevice&) = delete;
  ~OnDevice();

 private:
  aclrtContext previous_ = nullptr;  // null if there is nothing to bring back
};

// Lets two different devices copy to each other. False if they cannot.
bool connect_peers(int a, int b);

}  // namespace acl
