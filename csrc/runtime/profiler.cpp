#include "runtime/profiler.h"

#include <c10/util/SmallVector.h>

#include <mutex>

#include "acl/launch.h"

namespace npu::profiler {

std::atomic<bool> collecting{false};

namespace {

struct Collection {
  std::mutex mutex;
  std::vector<std::shared_ptr<Work>> work;
  size_t most = 0, dropped = 0;
};
Collection& collection = *new Collection;

// Null if this work is not to be timed.
std::shared_ptr<Work> add_work(Kind kind, std::string_view name, const Stream& stream, size_t bytes = 0) {
  if (stream.capture != 0) return nullptr;
  const std::lock_guard lock(collection.mutex);
  if (!is_on()) return nullptr;
  if (collection.work.size() >= collection.most) {
    ++collection.dropped;
    return nullptr;
  }
  const auto& work = collection.work.emplace_back(std::make_shared<Work>());
  work->kind = kind;
  work->name = name;
  work->stream = &stream;
  work->bytes = bytes;
  work->caller = current_caller();
  work->host_start = host_time();
  return work;
}

std::shared_ptr<Work> add_copy(Copy copy, const Stream& stream) {
  const char* name = copy.kind == ACL_MEMCPY_HOST_TO_DEVICE   ? "Memcpy HtoD"
                     : copy.kind == ACL_MEMCPY_DEVICE_TO_HOST ? "Memcpy DtoH"
                                                              : "Memcpy DtoD";
  return add_work(Kind::kCopy, name, stream, copy.bytes);
}

}  // namespace

void submit_and_time(const Stream& stream, Handler handler, std::span<const Word> words, const Copy* copy) {
  const std::shared_ptr<Work> work = copy ? add_copy(*copy, stream) : add_work(Kind::kKernel, "", stream);
  if (!work) return void(submit(stream.device, handler, words));
  const Handler timed = [](const Word* w) {
    const std::unique_ptr<std::shared_ptr<Work>> owner(static_cast<std::shared_ptr<Work>*>(w[0]));
    Work& work = **owner;
    stamp_around(*work.stream, {*owner, &work.start}, {*owner, &work.end}, [&] {
      reinterpret_cast<Handler>(w[1])(w + 2);
      if (work.kind == Kind::kKernel) work.name = acl::last_launched;
    });
  };
  c10::SmallVector<Word, 32> all{new std::shared_ptr(work), reinterpret_cast<Word>(handler)};
  all.append(words.begin(), words.end());
  submit(stream.device, timed, std::span(all.data(), all.size()));
  work->host_end = host_time();
}

void note_blocking_copy(const Stream& stream, Copy copy, int64_t started_at) {
  const int64_t now = host_time();
  if (const auto work = add_copy(copy, stream)) {
    work->start = work->host_start = started_at;
    work->end = work->host_end = now;
  }
}

void Span::open(std::string_view name, const Stream& stream, Kind kind) {
  work_ = add_work(kind, name, stream);
  if (work_) stamp(stream, {work_, &work_->start});
}

void Span::close() noexcept {
  // Alone with it once the profile that it began in is over.
  if (!is_on() || !is_running() || work_.use_count() == 1) return;
  try {
    stamp(*work_->stream, {work_, &work_->end});
    work_->host_end = host_time();
  } catch (const std::exception&) {
    // The span is lost, and nothing else.
  }
}

void start_collecting(size_t most) {
  const std::lock_guard lock(collection.mutex);
  collection.work.clear();
  collection.most = most;
  collection.dropped = 0;
  collecting = true;
}

Collected stop_collecting() {
  Collected collected;
  if (life == Life::kForked) return collected;  // the locks may be held by threads that are not here
  {
    const std::lock_guard lock(collection.mutex);
    collecting = false;
    collected.work.swap(collection.work);
    if (const size_t dropped = std::exchange(collection.dropped, 0)) {
      collected.trouble = c10::str("one profile holds ", collection.most, " kernels and copies, and ",
                                   dropped, " more came. Profile fewer steps at a time, with a schedule");
    }
  }
  if (std::string trouble = settle_stamps(); !trouble.empty()) collected.trouble = std::move(trouble);
  return collected;
}

}  // namespace npu::profiler
