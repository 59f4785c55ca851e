// Events that order a graph's work and work outside it.
//
// Note [Debts]
// A wait for a `Baton` may come before its record, so it waits for a flag in device memory, and clears it.
// The host pairs the two as they are queued, a graph's at each replay. A wait that has no record yet is a
// debt. The flag is set only for a wait that has been queued, and only after the previous wait has cleared
// it, so no record is lost however far ahead the host runs. If the host itself waits while a debt stays
// unpaid, the debt is written off and that wait throws, where it would have lasted for ever.
#pragma once

#include <c10/util/FunctionRef.h>

#include <mutex>

#include "runtime/graph_links.h"

namespace npu {

// CUDA's kind. A replay begins with its waits, each for the record that is then the latest, and ends with its
// records: more order than was asked for, never less.
class ExternalEvent : public std::enable_shared_from_this<ExternalEvent> {
 public:
  virtual ~ExternalEvent() = default;

  virtual void record(const Stream& stream);
  virtual void wait(const Stream& stream);
  bool query() const;
  void synchronize() const;

 protected:
  void adopt_device_of(const Stream& stream);
  void record_after_replays(const Stream& captured);

  DeviceIndex device_ = -1;
  std::shared_ptr<Event> latest_;
};

// The vendor's kind: each wait takes one record, whichever of the two comes first.
class Baton final : public ExternalEvent {
 public:
  void record(const Stream& stream) override;
  void wait(const Stream& stream) override;
  // Drops a record that no wait has taken.
  void reset(const Stream& stream);

  bool is_recorded() const { return untaken_ != kNone; }
  bool is_awaited() const;

 private:
  void prepare(const Stream& stream);
  void pair_wait(const Stream& stream, const std::shared_ptr<Event>& done, const GraphLinks* graph);

  enum Untaken { kNone, kOnHost, kInFlag };
  std::atomic<Untaken> untaken_ = kNone;
  void* flag_ = nullptr;
  std::shared_ptr<Event> cleared_;  // behind the latest wait or reset
  CaptureId awaited_in_ = 0;
};

// Held while a replay's waits are paired, so that another thread's records find all of them or none.
std::unique_lock<std::recursive_mutex> lock_debts();
bool has_debts();
// Behind the graph's latest replay that waits for nothing from the host. Null if there is none.
std::shared_ptr<Event> last_settled_replay(const GraphLinks& graph);
// Lets the waits go on: of one graph, or with null all on the device.
void write_off_debts(DeviceIndex device, const GraphLinks* graph = nullptr);
// Comes before the host waits for `handle`, a stream, an event or a context.
void await_debts(DeviceIndex device, void* handle, c10::function_ref<bool()> is_done);

}  // namespace npu
