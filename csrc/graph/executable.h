// Runs a program that torch_npu/_graph has compiled. Nothing here knows a framework, which brings the memory
// and the stream.
//
// Note [Replay]
// Each launch has an executor that is built once and then only given new addresses. A caching allocator soon
// hands out the same few sets of addresses again and again. A set that comes a second time is captured, and
// from then on costs one call. So nothing is copied in or out, and no memory is held between calls.
#pragma once

#include <memory>
#include <mutex>
#include <span>

#include "graph/program.h"

namespace graph {

class Replays;

// The memory of one call, in this order. Each address is a multiple of 32.
enum Slot : size_t {
  kConstants,  // `constant_bytes()`, the same for every call, and not to be touched between calls
  kScratch,    // `scratch_bytes()`, needed only until the call's work is done
  kFirstInput  // then the other inputs, and then the outputs
};

// The device's context must be current for `prepare`, `run` and the destructor. Calls may come from any
// thread. They throw acl::Error, and acl::Unsupported for a program that was compiled for another chip.
class Executable {
 public:
  explicit Executable(std::string_view encoded);
  Executable(const Executable&) = delete;
  // Waits for its replays, but not for plain launches, whose memory is the caller's care.
  ~Executable();

  const Program& program() const { return program_; }
  size_t constant_bytes() const { return program_.slot_sizes[kConstants]; }
  // Grows in `prepare`, by the workspaces that CANN asks for.
  size_t scratch_bytes() const { return scratch_bytes_; }

  // Once, before any `run`: builds the executors and writes the literals. Waits for `stream`. It uses the
  // addresses of the scratch memory, the inputs and the outputs, but not what is there.
  void prepare(std::span<void* const> slots, aclrtStream stream);
  // Queues the work. It waits for `stream` where a `while` or a `case` needs its condition, and in the first
  // call if constants were folded. `may_replay` must be false if `stream` is being captured.
  void run(std::span<void* const> slots, aclrtStream stream, bool may_replay = true);

 private:
  struct Built;

  void build(size_t step, std::span<void* const> slots);
  void launch(size_t step, std::span<void* const> slots, aclrtStream stream);
  void run_steps(size_t begin, size_t end, std::span<void* const> slots, aclrtStream stream);

  Program program_;
  size_t scratch_bytes_;
  std::mutex mutex_;
  bool is_set_up_ = false;
  std::vector<Built> built_;
  std::vector<void*> addresses_;      // room for those of one launch
  std::unique_ptr<Replays> replays_;  // null for a program that cannot be captured
};

}  // namespace graph
