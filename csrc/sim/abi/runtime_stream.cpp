// libascendcl.so: streams, events and waiting.
#include "sim/core/capture.h"
#include "sim/core/device.h"
#include "sim/core/findings.h"

using namespace sim;

namespace {

void require_running(const Stream& stream) {
  if (is_captured(stream)) refuse(ACL_ERROR_RT_STREAM_CAPTURED, "a stream is being captured");
}

// The event's latest record, for the host to look at.
std::optional<Mark> mark_of(Event& event) {
  auto mark = event.latest();
  if (mark && mark->model) refuse(ACL_ERROR_RT_EVENT_CAPTURED, "the event was recorded in a capture");
  return mark;
}

Deadline deadline_after(int32_t milliseconds) {
  if (milliseconds == -1) return {};
  if (milliseconds < 0)
    refuse(ACL_ERROR_RT_PARAM_INVALID, "the timeout must be -1 or a count of milliseconds");
  return Clock::now() + std::chrono::milliseconds(milliseconds);
}

// With bad luck a race ends in a fault, whose report then has the finding too.
void report_errors(const std::vector<std::shared_ptr<Stream>>& streams) {
  try {
    for (const auto& stream : streams) stream->report_fault();
  } catch (Refusal& fault) {
    try {
      raise_findings();
    } catch (const Refusal& findings) {
      fault.message += findings.message;
    }
    throw;
  }
  raise_findings();
}

void synchronize(const std::vector<std::shared_ptr<Stream>>& streams, int32_t timeout) {
  for (const auto& stream : streams) require_running(*stream);
  const Deadline deadline = deadline_after(timeout);
  for (const auto& stream : streams) {
    if (!await(stream->here(), deadline)) refuse(ACL_ERROR_RT_STREAM_SYNC_TIMEOUT, "timed out");
  }
  report_errors(streams);
}

void synchronize(Event& event, int32_t timeout) {
  const auto mark = mark_of(event);
  if (!mark) return;
  if (!await(*mark, deadline_after(timeout))) {
    refuse(ACL_ERROR_RT_EVENT_SYNC_TIMEOUT, "timed out");
  }
  report_errors({mark->stream});
}

void make_stream(aclrtStream* stream) {
  aclrtStream& result = required(stream, "stream");
  result = create_stream();
}

void make_event(aclrtEvent* event, uint32_t flags) {
  if (flags == 0 || (flags & ~(ACL_EVENT_SYNC | ACL_EVENT_CAPTURE_STREAM_PROGRESS | ACL_EVENT_TIME_LINE))) {
    refuse(ACL_ERROR_RT_PARAM_INVALID, "flag ", flags, " is not supported");
  }
  aclrtEvent& result = required(event, "event");
  result = create_event(flags);
}

std::shared_ptr<Stream> stream_beside(const Event& event, aclrtStream handle) {
  auto stream = stream_for_work(handle);
  if (stream->device() != event.device) {
    refuse(ACL_ERROR_RT_PARAM_INVALID, "the event belongs to device ", event.device,
           " and the stream to device ", stream->device());
  }
  return stream;
}

void record(Event& event, aclrtStream handle) {
  const auto stream = stream_beside(event, handle);
  std::optional<Mark> mark = capture_record(*stream);
  if (!mark) mark = stream->record(event.flags & ACL_EVENT_TIME_LINE);
  const std::lock_guard lock(event.mutex);
  event.mark = std::move(mark);
}

void wait(aclrtStream handle, Event& event) {
  const auto stream = stream_beside(event, handle);
  if (!(event.flags & ACL_EVENT_SYNC)) refuse(ACL_ERROR_RT_PARAM_INVALID, "the event lacks ACL_EVENT_SYNC");
  // The record that is the latest now, whatever is recorded later.
  if (const auto mark = event.latest(); mark && !capture_wait(handle, *mark)) stream->wait(*mark);
}

Clock::time_point time_of(Event& event) {
  const auto mark = mark_of(event);
  if (!mark || !mark->time) {
    refuse(ACL_ERROR_RT_EVENT_TIMESTAMP_INVALID, "the event was not recorded with ACL_EVENT_TIME_LINE");
  }
  if (!query(*mark)) refuse(ACL_ERROR_RT_EVENT_NOT_COMPLETE, "the event is pending");
  return *mark->time;
}

}  // namespace

aclError aclrtCreateStream(aclrtStream* stream) { SIM_CALL(make_stream(stream)); }

// CANN documents the priority as reserved. The two flags tune a card's latency, and mean nothing here.
aclError aclrtCreateStreamWithConfig(aclrtStream* stream, uint32_t, uint32_t flag) {
  SIM_CALL({
    if (flag & ~(ACL_STREAM_FAST_LAUNCH | ACL_STREAM_FAST_SYNC)) {
      refuse(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, "flag ", flag, " is not supported");
    }
    make_stream(stream);
  });
}

aclError aclrtDestroyStream(aclrtStream stream) { SIM_CALL(destroy_stream(stream, true)); }

aclError aclrtDestroyStreamForce(aclrtStream stream) { SIM_CALL(destroy_stream(stream, false)); }

aclError aclrtSetStreamFailureMode(aclrtStream stream, uint64_t mode) {
  SIM_CALL({
    if (mode != ACL_CONTINUE_ON_FAILURE && mode != ACL_STOP_ON_FAILURE) {
      refuse(ACL_ERROR_RT_PARAM_INVALID, "there is no failure mode ", mode);
    }
    find_stream(stream)->set_stop_on_failure(mode == ACL_STOP_ON_FAILURE);
  });
}

// Only the attribute with which clients tell a card's profiler about graphs, which means nothing here.
aclError aclrtSetStreamAttribute(aclrtStream stream, aclrtStreamAttr stmAttrType,
                                 aclrtStreamAttrValue* value) {
  SIM_CALL({
    find_stream(stream);
    required(value, "value");
    if (stmAttrType != ACL_STREAM_ATTR_CACHE_OP_INFO)
      refuse(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, "attribute ", stmAttrType, " is not supported");
  });
}

aclError aclrtStreamQuery(aclrtStream stream, aclrtStreamStatus* status) {
  SIM_CALL({
    require_running(*find_stream(stream));
    const auto found = find_stream(stream);
    required(status, "status") =
        query(found->here()) ? ACL_STREAM_STATUS_COMPLETE : ACL_STREAM_STATUS_NOT_READY;
  });
}

aclError aclrtSynchronizeStream(aclrtStream stream) { SIM_CALL(synchronize({find_stream(stream)}, -1)); }

aclError aclrtSynchronizeStreamWithTimeout(aclrtStream stream, int32_t timeout) {
  SIM_CALL(synchronize({find_stream(stream)}, timeout));
}

aclError aclrtSynchronizeDevice() { SIM_CALL(synchronize(streams_of(current_device()), -1)); }

aclError aclrtSynchronizeDeviceWithTimeout(int32_t timeout) {
  SIM_CALL(synchronize(streams_of(current_device()), timeout));
}

aclError aclrtCreateEvent(aclrtEvent* event) {
  SIM_CALL(make_event(event, ACL_EVENT_SYNC | ACL_EVENT_TIME_LINE));
}

aclError aclrtCreateEventWithFlag(aclrtEvent* event, uint32_t flag) { SIM_CALL(make_event(event, flag)); }

aclError aclrtCreateEventExWithFlag(aclrtEvent* event, uint32_t flag) { SIM_CALL(make_event(event, flag)); }

aclError aclrtDestroyEvent(aclrtEvent event) { SIM_CALL(destroy_event(event)); }

aclError aclrtRecordEvent(aclrtEvent event, aclrtStream stream) {
  SIM_CALL(record(*find_event(event), stream));
}

aclError aclrtStreamWaitEvent(aclrtStream stream, aclrtEvent event) {
  SIM_CALL(wait(stream, *find_event(event)));
}

aclError aclrtQueryEventStatus(aclrtEvent event, aclrtEventRecordedStatus* status) {
  SIM_CALL({
    const auto mark = mark_of(*find_event(event));
    required(status, "status") =
        !mark || query(*mark) ? ACL_EVENT_RECORDED_STATUS_COMPLETE : ACL_EVENT_RECORDED_STATUS_NOT_READY;
  });
}

aclError aclrtSynchronizeEvent(aclrtEvent event) { SIM_CALL(synchronize(*find_event(event), -1)); }

aclError aclrtSynchronizeEventWithTimeout(aclrtEvent event, int32_t timeout) {
  SIM_CALL(synchronize(*find_event(event), timeout));
}

aclError aclrtEventElapsedTime(float* ms, aclrtEvent startEvent, aclrtEvent endEvent) {
  using Milliseconds = std::chrono::duration<float, std::milli>;
  SIM_CALL(required(ms, "ms") =
               Milliseconds(time_of(*find_event(endEvent)) - time_of(*find_event(startEvent))).count());
}

// The software device's own controls, with which a test orders work by construction and not by timing.
extern "C" {

// Work queued on the stream from now on waits until ascendSimResumeStream.
ACL_EXPORT aclError ascendSimPauseStream(aclrtStream stream) { SIM_CALL(find_stream(stream)->pause()); }

ACL_EXPORT aclError ascendSimResumeStream(aclrtStream stream) { SIM_CALL(find_stream(stream)->resume()); }
}
