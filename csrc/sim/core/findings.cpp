#include "sim/core/findings.h"

#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <mutex>
#include <utility>

#include "sim/core/journal.h"
#include "sim/core/work.h"

namespace sim {
namespace {

// Later ones mostly follow from these.
constexpr size_t kMostShown = 4;

struct Pending {
  std::mutex mutex;
  std::vector<std::string> texts;
  uint64_t others = 0;
  const pid_t owner = getpid();
};

std::string take_text(Pending& pending) {
  const std::lock_guard lock(pending.mutex);
  std::string text;
  for (const std::string& one : std::exchange(pending.texts, {})) text += (text.empty() ? "" : "\n") + one;
  if (const uint64_t others = std::exchange(pending.others, 0))
    text += "\nThere were " + std::to_string(others) + " more findings, repeats included.";
  return text;
}

Pending& pending() {
  static Pending& instance = *new Pending;
  [[maybe_unused]] static const int at_exit = std::atexit([] {
    if (getpid() != instance.owner) return;
    if (const std::string text = take_text(instance); !text.empty())
      std::fprintf(stderr, "%s\n", text.c_str());
  });
  return instance;
}

std::string text_of(const Finding& finding) {
  std::string text = std::string("ASCEND_SIM_CHECK=") + finding.checker + ": " + finding.problem;
  for (const auto& [what, stream, origin] : finding.parties) {
    text += "\n  " + what + (stream.empty() ? "" : " on " + stream);
    std::istringstream lines(origin ? origin : "");
    for (std::string line; std::getline(lines, line);) text += "\n    " + line;
  }
  return text + "\n  Likely fix: " + finding.fix;
}

std::string fields_of(const Finding& finding) {
  std::string parties;
  for (const auto& [what, stream, origin] : finding.parties) {
    parties += (parties.empty() ? "{" : ",{") + field("what", what) + "," + field("stream", stream) + "," +
               field("origin", origin ? origin : "") + "}";
  }
  return field("kind", "finding") + "," + field("checker", finding.checker) + "," +
         field("problem", finding.problem) + "," + field("fix", finding.fix) + R"(,"parties":[)" + parties +
         "]";
}

}  // namespace

void report(const Finding& finding) {
  if (has_journal()) return count_in_journal(fields_of(finding));
  std::string text = text_of(finding);
  const std::lock_guard lock(pending().mutex);
  std::vector<std::string>& texts = pending().texts;
  if (texts.size() == kMostShown || std::ranges::count(texts, text) > 0) return void(++pending().others);
  texts.push_back(std::move(text));
}

void raise_findings() {
  if (!checking()) return;
  if (const std::string text = take_text(pending()); !text.empty()) refuse(ACL_ERROR_FAILURE, "\n", text);
}

}  // namespace sim
