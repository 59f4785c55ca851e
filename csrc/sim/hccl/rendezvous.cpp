// Each rank tells the root where it listens, gets the whole table back, and calls every other rank.
#include <signal.h>
#include <tensorpipe/core/context.h>
#include <tensorpipe/core/listener.h>
#include <tensorpipe/core/pipe.h>
#include <tensorpipe/transport/uv/factory.h>

#include <algorithm>
#include <cstring>
#include <future>
#include <map>
#include <random>

#include "sim/core/stream.h"
#include "sim/hccl/network.h"

namespace sim::hccl {
namespace {

using Listener = std::shared_ptr<tensorpipe::Listener>;
constexpr std::string_view kNamePrefix = "hccl_";

// Never destroyed: its thread has to outlive every communicator.
tensorpipe::Context& network() {
  static tensorpipe::Context& context = *[] {
    // The thread inherits this mask. A write to a dead peer must be an error there, not a SIGPIPE.
    sigset_t blocked, previous;
    sigfillset(&blocked);
    for (const int fault : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGPROF}) sigdelset(&blocked, fault);
    pthread_sigmask(SIG_BLOCK, &blocked, &previous);
    auto* made = new tensorpipe::Context;
    made->registerTransport(0, "uv", tensorpipe::transport::uv::create());
    pthread_sigmask(SIG_SETMASK, &previous, nullptr);
    return made;
  }();
  return context;
}

Listener start_listening() {
  const std::string url = "uv://" + listening_address() + ":0";
  return network().listen({url});
}

// The callback keeps the pipe open until the text has gone.
void say(const Pipe& pipe, std::string text) {
  pipe->write({std::move(text), {}, {}}, [pipe](const tensorpipe::Error&) {});
}

// `then` gets nothing if the pipe breaks first.
void hear(const Pipe& pipe, std::function<void(std::optional<std::string>)> then) {
  pipe->readDescriptor([pipe, then](const tensorpipe::Error& error, tensorpipe::Descriptor message) {
    if (error || !message.payloads.empty() || !message.tensors.empty()) return then({});
    pipe->read({}, [](const tensorpipe::Error&) {});
    then(std::move(message.metadata));
  });
}

// Until the listener is closed, hands over each caller that opens with `name`, and the rest of its greeting.
// TensorPipe runs one callback at a time.
void admit(const Listener& listener, const std::string& name, std::function<void(Pipe, std::istream&)> then) {
  listener->accept([=](const tensorpipe::Error& error, Pipe pipe) {
    if (error) return;
    hear(pipe, [=](std::optional<std::string> text) {
      std::istringstream greeting(text.value_or(""));
      if (std::string said; greeting >> said && said == name) then(pipe, greeting);
    });
    admit(listener, name, then);
  });
}

// The answer to each rank is "table" and every rank's address, or a complaint.
struct Root {
  Listener listener;
  uint32_t size = 0;
  std::map<uint32_t, std::string> addresses;
  std::vector<Pipe> callers;

  void greet(const Pipe& pipe, std::istream& greeting) {
    uint32_t rank = 0, claimed = 0;
    std::string address;
    greeting >> rank >> claimed >> address;
    callers.push_back(pipe);
    if (size == 0) size = claimed;
    std::ostringstream answer;
    if (claimed != size) {
      answer << "ranks disagree on nRanks: rank " << addresses.begin()->first << " gave " << size
             << ", and rank " << rank << " gave " << claimed;
    } else if (!addresses.emplace(rank, address).second) {
      answer << "two callers are rank " << rank;
    } else if (addresses.size() == size) {
      answer << "table";
      for (const auto& entry : addresses) answer << " " << entry.second;
    } else {
      return;
    }
    for (const Pipe& caller : std::exchange(callers, {})) say(caller, answer.str());
    listener->close();
  }
};

std::pair<std::string, std::string> name_and_address(const HcclRootInfo& root) {
  std::istringstream text(std::string(root.internal, strnlen(root.internal, sizeof root.internal)));
  std::string name, address;
  if (!(text >> name >> address) || !name.starts_with(kNamePrefix) || !address.starts_with("uv://"))
    refuse(HCCL_E_PARA, "rootInfo was not made by HcclGetRootInfo");
  return {name, address};
}

template <class T>
T await_ranks(std::future<T> result, Clock::time_point deadline) {
  if (result.wait_until(deadline) == std::future_status::timeout)
    refuse(HCCL_E_TIMEOUT, "not every rank came within HCCL_CONNECT_TIMEOUT");
  return result.get();
}

}  // namespace

HcclRootInfo open_root() {
  std::random_device random;
  const std::string name = std::string(kNamePrefix) + std::to_string(uint64_t{random()} << 32 | random());
  const auto root = std::make_shared<Root>();
  root->listener = start_listening();
  admit(root->listener, name, std::bind_front(&Root::greet, root));
  HcclRootInfo info{};
  (name + " " + root->listener->url("uv")).copy(info.internal, sizeof info.internal - 1);
  return info;
}

std::string name_in(const HcclRootInfo& root) { return name_and_address(root).first; }

Links join(const HcclRootInfo& root, uint32_t rank, uint32_t size) {
  const auto [name, root_address] = name_and_address(root);
  const Clock::time_point deadline = Clock::now() + connect_timeout();
  const Listener listener = start_listening();
  const Pipe to_root = network().connect(root_address);
  const std::shared_ptr<void> hang_up(nullptr, [&](void*) {
    listener->close();
    to_root->close();
  });

  const auto callers = std::make_shared<std::promise<std::vector<Pipe>>>();
  std::future<std::vector<Pipe>> all_called = callers->get_future();
  const auto in = std::make_shared<std::vector<Pipe>>(size);
  admit(listener, name, [=](const Pipe& pipe, std::istream& greeting) {
    uint32_t peer = 0;
    if (!(greeting >> peer) || peer >= in->size() || peer == rank || (*in)[peer]) return;
    (*in)[peer] = pipe;
    if (std::ranges::count(*in, nullptr) == 1) callers->set_value(std::exchange(*in, {}));
  });

  const std::string hello = name + " " + std::to_string(rank);
  const auto reply = std::make_shared<std::promise<std::optional<std::string>>>();
  std::future<std::optional<std::string>> replied = reply->get_future();
  say(to_root, hello + " " + std::to_string(size) + " " + listener->url("uv"));
  hear(to_root, [reply](std::optional<std::string> text) { reply->set_value(std::move(text)); });
  const std::optional<std::string> answer = await_ranks(std::move(replied), deadline);
  if (!answer) {
    refuse(HCCL_E_TCP_CONNECT, "cannot reach the root at ", root_address.substr(5),
           ". Between hosts, name an interface in HCCL_SOCKET_IFNAME or HCCL_IF_IP on each");
  }
  std::istringstream table(*answer);
  std::string word;
  if (table >> word; word != "table") refuse(HCCL_E_PARA, *answer);

  Links links{rank, std::vector<Pipe>(size), std::vector<Pipe>(size)};
  for (uint32_t peer = 0; peer < size && table >> word; ++peer) {
    if (peer != rank) say(links.out[peer] = network().connect(word), hello);
  }
  if (size > 1) links.in = await_ranks(std::move(all_called), deadline);
  // Nobody returns, and perhaps exits, while a peer still waits for its call or for the root's answer.
  std::vector<Transfer> greetings;
  for (uint32_t peer = 0; peer < size; ++peer) {
    if (peer != rank) greetings.push_back({peer, {}, "HcclCommInitRootInfo"});
  }
  links.exchange(greetings, greetings, connect_timeout());
  return links;
}

}  // namespace sim::hccl
