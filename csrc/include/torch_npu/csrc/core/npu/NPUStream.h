// For extensions: streams, under the names and at the path that the vendor's package has them.
// These are views of torch's own c10::Stream, so there is nothing to link with.
#pragma once

#include <c10/core/Stream.h>
#include <c10/core/impl/VirtualGuardImpl.h>

#include "acl/acl.h"

namespace c10_npu {

class NPUStream {
 public:
  explicit NPUStream(c10::Stream stream) : stream_(stream) {
    TORCH_CHECK(stream.device().is_privateuseone(), "expected an NPU stream, but got one on ",
                stream.device());
  }

  // Hands CANN all that torch has queued, so that what the caller launches next comes after it. Ask anew for
  // each launch. The vendor's argument skips that step; here it is always taken.
  aclrtStream stream(bool = true) const { return stream_.native_handle(); }
  operator aclrtStream() const { return stream(); }

  c10::Stream unwrap() const { return stream_; }
  operator c10::Stream() const { return stream_; }
  c10::Device device() const { return stream_.device(); }
  c10::DeviceIndex device_index() const { return stream_.device_index(); }
  c10::StreamId id() const { return stream_.id(); }
  bool query() const { return stream_.query(); }
  void synchronize() const { stream_.synchronize(); }
  bool operator==(const NPUStream& other) const { return stream_ == other.stream_; }

 private:
  c10::Stream stream_;
};

namespace detail {
inline c10::impl::VirtualGuardImpl backend() { return c10::impl::VirtualGuardImpl(c10::kPrivateUse1); }
}  // namespace detail

// In these, device -1 is the current one.
inline NPUStream getCurrentNPUStream(c10::DeviceIndex device = -1) {
  return NPUStream(detail::backend().getStream({c10::kPrivateUse1, device}));
}

inline NPUStream getDefaultNPUStream(c10::DeviceIndex device = -1) {
  return NPUStream(detail::backend().getDefaultStream({c10::kPrivateUse1, device}));
}

inline NPUStream getNPUStreamFromPool(c10::DeviceIndex device = -1) {
  return NPUStream(detail::backend().getStreamFromGlobalPool({c10::kPrivateUse1, device}));
}

inline void setCurrentNPUStream(NPUStream stream) { detail::backend().exchangeStream(stream); }

}  // namespace c10_npu
