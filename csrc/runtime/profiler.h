// What the device did while torch's profiler ran. To show work that is neither an aclnn launch nor a copy:
//
//   const profiler::Span span("HcclAllReduce", stream);
//
// With the profiler off, each of these costs one branch. A stream that is being captured is not timed.
#pragma once

#include <string_view>

#include "runtime/timeline.h"

namespace npu::profiler {

enum class Kind { kKernel, kCopy, kAnnotation };

// Who asked for some work: the thread, and torch's ids of the innermost operator and `record_function`.
struct Caller {
  int32_t thread = 0;
  uint64_t operation = 0, annotation = 0;
};

struct Work {
  Kind kind;
  std::string name;
  const Stream* stream;
  size_t bytes = 0;
  Caller caller;
  Stamp host_start, host_end;  // of handing it over
  Stamp start, end;
};

extern std::atomic<bool> collecting;
inline bool is_on() { return collecting.load(std::memory_order_relaxed); }

// Covers what reaches the stream during its life, through the launch queue or by `Stream::share`.
class Span {
 public:
  Span(std::string_view name, const Stream& stream, Kind kind = Kind::kKernel) {
    if (is_on()) [[unlikely]]
      open(name, stream, kind);
  }
  Span(const Span&) = delete;
  ~Span() {
    if (work_) [[unlikely]]
      close();
  }

  void rename(std::string_view name) {
    if (work_) work_->name = name;
  }

 private:
  void open(std::string_view name, const Stream& stream, Kind kind);
  void close() noexcept;

  std::shared_ptr<Work> work_;
};

struct Copy {
  aclrtMemcpyKind kind;
  size_t bytes;
};

void submit_and_time(const Stream& stream, Handler handler, std::span<const Word> words, const Copy* copy);

// `submit`, for a handler that makes one aclnn launch or one asynchronous copy.
inline void submit_work(const Stream& stream, Handler handler, std::span<const Word> words,
                        const Copy* copy = nullptr) {
  if (is_on()) [[unlikely]]
    return submit_and_time(stream, handler, words, copy);
  submit(stream.device, handler, words);
}
inline void submit_work(const Stream& stream, Handler handler, std::initializer_list<Word> words,
                        const Copy& copy) {
  submit_work(stream, handler, std::span(words.begin(), words.size()), &copy);
}

// For a copy that the host has just waited for.
void note_blocking_copy(const Stream& stream, Copy copy, int64_t started_at);

// The rest is for runtime/kineto.cpp.

struct Collected {
  std::vector<std::shared_ptr<Work>> work;
  std::string trouble;  // why some is missing
};
void start_collecting(size_t most);
Collected stop_collecting();
Caller current_caller();
void register_with_kineto();

// Adds a range that ends now to this thread's profile, if it has one.
void report_range(const std::string& name, const std::string& domain, int64_t started_at);

}  // namespace npu::profiler
