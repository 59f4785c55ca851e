#include "distributed/meeting.h"

#include <random>
#include <thread>

#include "runtime/waiting.h"

namespace npu::hccl {
namespace {

std::string random_name() {
  std::random_device random;
  return std::to_string(uint64_t{random()} << 32 | random());
}

// Polls, since a store's own wait takes fixed keys, and logs a warning when it times out.
template <class Ready>
bool wait_in_store(Timeout timeout, Ready ready) {
  const Clock::time_point start = Clock::now();
  while (!ready()) {
    const Clock::duration waited = Clock::now() - start;
    if (waited > timeout) return false;
    check_signals();
    std::this_thread::sleep_for(std::clamp<Clock::duration>(waited / 8, Timeout(1), Timeout(100)));
  }
  return true;
}

std::string seat(const std::string& round, int rank) { return c10::str(round, "/", rank); }

[[noreturn]] void give_up(const Meeting& meeting, const std::string& round) {
  std::vector<int> absent;
  for (const int rank : std::span(meeting.ranks).subspan(1)) {
    if (!round.empty() && !meeting.store.check({seat(round, rank)})) absent.push_back(rank);
  }
  if (absent.empty()) absent = {meeting.ranks[0]};
  throw std::runtime_error(c10::str("timed out after ", meeting.timeout.count() / 1e3, " s, waiting for rank",
                                    absent.size() > 1 ? "s " : " ", c10::Join(", ", absent), " to arrive"));
}

// An answer starts with '+' and the message, or with '-' and what went wrong.
std::string lead(const Meeting& meeting, const std::string& purpose,
                 const std::function<std::string()>& message) {
  const std::string round = random_name();
  meeting.store.set(meeting.place, round);
  std::vector<std::string> seats, guests;
  for (const int rank : std::span(meeting.ranks).subspan(1)) seats.push_back(seat(round, rank));
  if (!seats.empty() && !wait_in_store(meeting.timeout, [&] { return meeting.store.check(seats); }))
    give_up(meeting, round);

  std::string answer;
  for (size_t i = 0; i < seats.size(); ++i) {
    const std::string entry = meeting.store.get_to_str(seats[i]);
    guests.push_back(entry.substr(0, entry.find(' ')));
    if (const std::string theirs = entry.substr(guests.back().size() + 1); theirs != purpose) {
      answer = c10::str("-ranks disagree: rank ", meeting.rank, " is in ", purpose, ", but rank ",
                        meeting.ranks[i + 1], " is in ", theirs);
    }
  }
  try {
    if (answer.empty()) answer = "+" + message();
  } catch (const acl::Error& error) {
    answer = c10::str("-", error.what());
  }
  for (const std::string& guest : guests) meeting.store.set(guest, answer);
  // The store may live in this process, and must last until all have their answer.
  for (std::string& guest : guests) guest += "/left";
  if (!guests.empty()) wait_in_store(meeting.timeout, [&] { return meeting.store.check(guests); });
  return answer;
}

std::string attend(const Meeting& meeting, const std::string& purpose) {
  const std::string guest = random_name();
  std::string round;
  const bool answered = wait_in_store(meeting.timeout, [&] {
    if (!round.empty() && meeting.store.check({guest})) return true;
    if (!meeting.store.check({meeting.place})) return false;
    if (std::string latest = meeting.store.get_to_str(meeting.place); latest != round) {
      round = std::move(latest);
      meeting.store.set(seat(round, meeting.rank), guest + " " + purpose);
    }
    return false;
  });
  if (!answered) give_up(meeting, round);
  std::string answer = meeting.store.get_to_str(guest);
  meeting.store.set(guest + "/left", std::string());
  return answer;
}

}  // namespace

std::string Meeting::hold(const std::string& purpose, const std::function<std::string()>& message) const {
  const std::string answer = rank == ranks[0] ? lead(*this, purpose, message) : attend(*this, purpose);
  if (answer[0] != '+') throw std::runtime_error(answer.substr(1));
  return answer.substr(1);
}

std::vector<int> wish_for_peer(c10d::Store& store, const std::string& list, int rank, int peer) {
  const std::string wish = c10::str(rank, " ", peer, " ");
  store.append(list, {wish.begin(), wish.end()});
  std::istringstream wishes(store.get_to_str(list));
  std::vector<int> peers;
  for (int from, to; (peers.empty() || peers.back() != peer) && wishes >> from >> to;) {
    if (from == rank || to == rank) peers.push_back(from == rank ? to : from);
  }
  return peers;
}

}  // namespace npu::hccl
