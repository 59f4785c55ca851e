#include "sim/core/journal.h"

#include <fcntl.h>
#include <unistd.h>

#include <cstring>
#include <map>
#include <mutex>

#include "sim/core/memory.h"

namespace sim {
namespace {

struct Count {
  uint64_t now = 0, written = 0;
};

// Steps count allocations and frees. By the clock, a host that runs ahead would crowd them into moments.
struct Sample {
  int64_t step = 0, allocated = 0, reserved = 0;
};

// The timeline keeps the highest and the last sample of each interval.
struct Usage {
  Sample highest, last, peak;
  const char* peak_origin = nullptr;
  int64_t interval_end = 0, peak_written = 0;
};

struct Journal {
  void append(const std::string& fields) const {
    const std::string line = R"({"process":)" + std::to_string(owner) + "," + fields + "}\n";
    if (write(file, line.data(), line.size()) < 0) std::perror("ASCEND_SIM_JOURNAL");
  }
  void append(const std::string& fields, Count& count) const {
    append(fields + R"(,"count":)" + std::to_string(count.written = count.now));
  }
  void append(const std::string& fields, int device, const Sample& sample) const {
    using std::to_string;
    append(fields + R"(,"device":)" + to_string(device) + R"(,"step":)" + to_string(sample.step) +
           R"(,"allocated":)" + to_string(sample.allocated) + R"(,"reserved":)" + to_string(sample.reserved));
  }
  void end_interval(int device, Usage& usage) const {
    if (usage.highest.step != usage.last.step) append(field("kind", "memory"), device, usage.highest);
    append(field("kind", "memory"), device, usage.last);
  }
  void write_peak(int device, Usage& usage) const {
    const char* origin = usage.peak_origin ? usage.peak_origin : "";
    append(field("kind", "peak") + "," + field("origin", origin), device, usage.peak);
    usage.peak_written = usage.peak.allocated + usage.peak.reserved;
  }
  void finish() {
    if (getpid() != owner) return;
    const std::lock_guard lock(mutex);
    for (auto& [fields, count] : counts) {
      if (count.now != count.written) append(fields, count);
    }
    for (auto& [device, usage] : usages) {
      end_interval(device, usage);
      write_peak(device, usage);
    }
  }

  const int file;
  const pid_t owner = getpid();
  std::mutex mutex = {};
  std::map<std::string, Count> counts = {};
  std::map<int, Usage> usages = {};
};
Journal* journal = nullptr;

}  // namespace

void open_journal(const std::string& path) {
  const int file = open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
  if (file < 0) refuse(ACL_ERROR_INVALID_FILE, std::strerror(errno));
  journal = new Journal{file};
  std::atexit([] { journal->finish(); });
}

bool has_journal() { return journal != nullptr; }

std::string field(const char* name, std::string_view text) {
  std::string json = std::string("\"") + name + "\":\"";
  for (const unsigned char c : text) {
    constexpr const char* kDigits = "0123456789abcdef";
    const bool plain = c >= ' ' && c != '"' && c != '\\';
    plain ? json += c : json += {'\\', 'u', '0', '0', kDigits[c / 16], kDigits[c % 16]};
  }
  return json + '"';
}

void count_in_journal(const std::string& fields) {
  const std::lock_guard lock(journal->mutex);
  Count& count = journal->counts[fields];
  if (++count.now > count.written + count.written / 64) journal->append(fields, count);
}

void journal_memory(int device, int64_t change, const char* origin) {
  const int64_t reserved = bytes_in_use(device);
  const std::lock_guard lock(journal->mutex);
  Usage& usage = journal->usages[device];
  const Sample sample{usage.last.step + 1, usage.last.allocated + change, reserved};
  if (sample.step >= usage.interval_end) {
    if (usage.interval_end != 0) journal->end_interval(device, usage);
    usage.interval_end = sample.step + 1 + sample.step / 512;
    usage.highest = sample;
  }
  usage.last = sample;
  if (sample.allocated > usage.highest.allocated) usage.highest = sample;
  if (sample.allocated > usage.peak.allocated) {
    usage.peak = {sample.step, sample.allocated, usage.peak.reserved};
    usage.peak_origin = origin;
  }
  usage.peak.reserved = std::max(usage.peak.reserved, reserved);
  if (usage.peak.allocated + usage.peak.reserved > usage.peak_written + usage.peak_written / 256)
    journal->write_peak(device, usage);
}

}  // namespace sim
