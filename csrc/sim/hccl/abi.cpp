// libhccl.so. A call checks its arguments at once, and does its work when the stream gets to it.
#include <cstring>

#include "sim/core/config.h"
#include "sim/core/device.h"
#include "sim/core/handles.h"
#include "sim/core/memory.h"
#include "sim/hccl/communicator.h"

using namespace sim;
using namespace sim::hccl;

// The runtime's refusals reach HCCL's caller under one code.
#define HCCL_BODY(...)                               \
  static Site site(__func__);                        \
  const int code = call(site, [&] { __VA_ARGS__; }); \
  return code > HCCL_E_RESERVED ? HCCL_E_RUNTIME : static_cast<HcclResult>(code)

namespace {

constexpr uint64_t kMostElements = 0x7FFFFFFFF;
constexpr uint32_t kConfigCapabilities = 12;  // all of those of version 10
std::atomic<int32_t> process_settings[HCCL_CONFIG_RESERVED];

Handles<Communicator>& communicators() {
  static auto& table = *new Handles<Communicator>('h');
  return table;
}

template <class T>
T& given(T* pointer, const char* name) {
  return required(pointer, name, HCCL_E_PTR);
}

std::shared_ptr<Communicator> find_communicator(HcclComm handle) {
  if (handle == nullptr) refuse(HCCL_E_PTR, "comm is null");
  auto found = communicators().find(handle);
  if (!found) refuse(HCCL_E_PARA, "comm is not a live communicator");
  return found;
}

void destroy_communicator(HcclComm handle) {
  find_communicator(handle)->destroy();
  communicators().remove(handle);
}

void make_communicator(uint32_t size, const HcclRootInfo& root, uint32_t rank, const HcclCommConfig* options,
                       HcclComm& result) {
  if (rank >= size) refuse(HCCL_E_PARA, "there is no rank ", rank, " among ", size);
  std::string name = name_in(root);
  int32_t seconds = HCCL_COMM_EXECTIMEOUT_CONFIG_NOT_SET;
  if (options != nullptr) {
    struct {
      size_t size;
      uint32_t magic, version;
    } head;
    std::memcpy(&head, options->reserved, sizeof head);
    if (head.magic != HCCL_COMM_CONFIG_MAGIC_WORD) refuse(HCCL_E_PARA, "config has not been initialized");
    if (options->hcclBufferSize == 0) refuse(HCCL_E_PARA, "hcclBufferSize must be at least 1");
    if (head.size > offsetof(HcclCommConfig, hcclCommName) && options->hcclCommName[0] != '\0')
      name.assign(options->hcclCommName, strnlen(options->hcclCommName, COMM_NAME_MAX_LENGTH - 1));
    if (head.size > offsetof(HcclCommConfig, hcclExecTimeOut)) seconds = options->hcclExecTimeOut;
  }
  const int device = current_device();
  const Limit limit = exec_timeout(seconds);
  result = communicators().add(std::make_shared<Communicator>(name, device, join(root, rank, size), limit));
}

// One call on its way to a stream.
class Request {
 public:
  Request(const Site& site, HcclComm handle, aclrtStream stream, HcclDataType type)
      : function(site.name()),
        communicator_(find_communicator(handle)),
        type_(type),
        element_(element_size(type)) {
    if (stream == nullptr) refuse(HCCL_E_PTR, "stream is null");
    stream_ = stream_for_work(stream);
    if (stream_->device() != communicator_->device) {
      refuse(HCCL_E_PARA, "the communicator belongs to device ", communicator_->device,
             " and the stream to device ", stream_->device());
    }
  }

  const char* const function;
  uint32_t rank() const { return communicator_->rank(); }
  uint32_t size() const { return communicator_->size(); }
  void check_rank(uint32_t other, const char* name) const {
    if (other >= size()) refuse(HCCL_E_PARA, name, " is ", other, ", but there are ", size(), " ranks");
  }
  void set_type(HcclDataType type) {
    type_ = type;
    element_ = element_size(type);
  }

  Bytes buffer(Use use, const void* base, const char* name, uint64_t count, uint64_t offset = 0) {
    if (count == 0) return {};
    if (base == nullptr) refuse(HCCL_E_PTR, name, " is null");
    if (std::max(count, offset) > kMostElements) refuse(HCCL_E_PARA, name, " has too many elements");
    if (reinterpret_cast<uintptr_t>(base) % element_ != 0)
      refuse(HCCL_E_PARA, name, " is not aligned to its elements");
    const void* address = static_cast<const std::byte*>(base) + offset * element_;
    const Place place = locate(address, count * element_);
    if (place.device != communicator_->device)
      refuse(HCCL_E_PARA, name, " is not memory of device ", communicator_->device);
    if (checking()) accesses_.push_back({name, use, address, element_, {{count, element_}}});
    return {place.bytes, count * element_};
  }

  // `count` elements for each rank, one after another.
  Parts even_parts(Use use, const void* base, const char* name, uint64_t count) {
    Parts parts;
    for (uint32_t peer = 0; peer < size(); ++peer)
      parts.push_back(buffer(use, base, name, count, peer * count));
    return parts;
  }

  Parts uneven_parts(Use use, const void* base, const char* name, const void* counts, const void* offsets) {
    if (counts == nullptr || offsets == nullptr) refuse(HCCL_E_PTR, "counts or displacements are null");
    Parts parts;
    for (uint32_t peer = 0; peer < size(); ++peer) {
      parts.push_back(buffer(use, base, name, static_cast<const uint64_t*>(counts)[peer],
                             static_cast<const uint64_t*>(offsets)[peer]));
    }
    return parts;
  }

  Parts only(uint32_t peer, Bytes bytes) const {
    Parts parts(size());
    parts[peer] = bytes;
    return parts;
  }

  std::string amount(Bytes bytes) const { return describe(bytes.size() / element_, type_); }
  std::string amounts(const Parts& parts) const {
    std::string text;
    for (size_t i = 0; i + 1 < parts.size(); ++i) text += std::to_string(parts[i].size() / element_) + "+";
    return text + amount(parts.back());
  }

  // The method runs on the stream, perhaps many times, with these arguments.
  template <class Method, class... Arguments>
  void enqueue(Method method, Arguments... arguments) {
    Task task = [communicator = communicator_, method, ... arguments = std::move(arguments)] {
      if (config().kernels) communicator->perform([&] { std::invoke(method, *communicator, arguments...); });
    };
    stream_->submit({function, std::move(task), std::move(accesses_)});
  }

 private:
  std::shared_ptr<Communicator> communicator_;
  std::shared_ptr<Stream> stream_;
  HcclDataType type_;
  size_t element_;
  std::vector<Access> accesses_;
};

constexpr Use kRead = Use::kRead, kMoved = Use::kPick, kWritten = Use::kWrite;

std::string rooted(uint32_t root) { return ", root " + std::to_string(root) + ")"; }

void check_apart(const void* send, const void* receive) {
  if (send != nullptr && send == receive) refuse(HCCL_E_PARA, "sendBuf and recvBuf must not be the same");
}

void check_uneven(const Parts& parts, uint32_t rank, Bytes own) {
  if (config().soc.family == kAtlasTraining)
    refuse(HCCL_E_NOT_SUPPORT, "not supported on ", config().soc.name);
  if (parts[rank].size() != own.size())
    refuse(HCCL_E_PARA, "this rank's count differs from that in the list");
}

void all_to_all(Request& request, const Parts& sends, const Parts& receives) {
  std::vector<Transfer> out, in;
  const auto terms = [&](Bytes bytes, uint32_t from, uint32_t to) {
    return request.function + ("(" + request.amount(bytes)) + " from rank " + std::to_string(from) +
           " to rank " + std::to_string(to) + ")";
  };
  for (uint32_t peer = 0; peer < request.size(); ++peer) {
    out.push_back({peer, sends[peer], terms(sends[peer], request.rank(), peer)});
    in.push_back({peer, receives[peer], terms(receives[peer], peer, request.rank())});
  }
  request.enqueue(&Communicator::transfer, std::move(out), std::move(in));
}

void check_same_type(HcclDataType send, HcclDataType receive) {
  if (send != receive) refuse(HCCL_E_PARA, "sendType and recvType differ");
}

void send_and_receive(const Site& site, std::span<const HcclSendRecvItem> items, HcclComm comm,
                      aclrtStream stream, bool batch) {
  Request request(site, comm, stream, items[0].dataType);
  std::vector<Transfer> out, in;
  for (const HcclSendRecvItem& item : items) {
    if (item.sendRecvType > HCCL_RECV) refuse(HCCL_E_PARA, "there is no direction ", item.sendRecvType);
    request.check_rank(item.remoteRank, "the peer");
    if (!batch && item.remoteRank == request.rank()) refuse(HCCL_E_NOT_SUPPORT, "the peer is this rank");
    request.set_type(item.dataType);
    const bool sending = item.sendRecvType == HCCL_SEND;
    const Bytes bytes = request.buffer(sending ? kMoved : kWritten, item.buf, "the buffer", item.count);
    const std::string terms = "HcclSend/HcclRecv(" + request.amount(bytes) + ")";
    if (!bytes.empty()) (sending ? out : in).push_back({item.remoteRank, bytes, terms, true});
  }
  request.enqueue(&Communicator::transfer, std::move(out), std::move(in));
}

void one_transfer(const Site& site, const HcclSendRecvItem& item, HcclComm comm, aclrtStream stream) {
  if (item.count != 0) send_and_receive(site, {&item, 1}, comm, stream, false);
}

std::atomic<int32_t>& process_setting(HcclConfig which) {
  if (which >= HCCL_CONFIG_RESERVED) refuse(HCCL_E_PARA, "there is no setting ", which);
  return process_settings[which];
}

}  // namespace

HcclResult HcclGetRootInfo(HcclRootInfo* rootInfo) {
  HCCL_BODY({
    HcclRootInfo& result = given(rootInfo, "rootInfo");
    current_device();
    result = open_root();
  });
}

HcclResult HcclCommInitRootInfo(uint32_t nRanks, const HcclRootInfo* rootInfo, uint32_t rank,
                                HcclComm* comm) {
  HCCL_BODY(make_communicator(nRanks, given(rootInfo, "rootInfo"), rank, nullptr, given(comm, "comm")));
}

HcclResult HcclCommInitRootInfoConfig(uint32_t nRanks, const HcclRootInfo* rootInfo, uint32_t rank,
                                      const HcclCommConfig* config, HcclComm* comm) {
  HCCL_BODY(make_communicator(nRanks, given(rootInfo, "rootInfo"), rank, &given(config, "config"),
                              given(comm, "comm")));
}

HcclResult HcclCommDestroy(HcclComm comm) { HCCL_BODY(destroy_communicator(comm)); }

uint32_t HcclGetCommConfigCapability() { return kConfigCapabilities; }

HcclResult HcclGetRankSize(HcclComm comm, uint32_t* rankSize) {
  HCCL_BODY(given(rankSize, "rankSize") = find_communicator(comm)->size());
}

HcclResult HcclGetRankId(HcclComm comm, uint32_t* rank) {
  HCCL_BODY(given(rank, "rank") = find_communicator(comm)->rank());
}

HcclResult HcclGetCommName(HcclComm comm, char* commName) {
  HCCL_BODY(std::strcpy(&given(commName, "commName"), find_communicator(comm)->name.c_str()));
}

// The failure's text is left for aclGetRecentErrMsg.
HcclResult HcclGetCommAsyncError(HcclComm comm, HcclResult* asyncError) {
  HCCL_BODY({
    const std::optional<Refusal> failure = find_communicator(comm)->failure();
    given(asyncError, "asyncError") = failure ? static_cast<HcclResult>(failure->code) : HCCL_SUCCESS;
    try {
      if (failure) throw *failure;
    } catch (const Refusal&) {
      site.failed();
    }
  });
}

// No effect: reductions always go in the order of the ranks, and there is one way to run them.
HcclResult HcclSetConfig(HcclConfig config, HcclConfigValue configValue) {
  HCCL_BODY(process_setting(config) = configValue.value);
}

HcclResult HcclGetConfig(HcclConfig config, HcclConfigValue* configValue) {
  HCCL_BODY(given(configValue, "configValue").value = process_setting(config));
}

HcclResult HcclAllReduce(void* sendBuf, void* recvBuf, uint64_t count, HcclDataType dataType, HcclReduceOp op,
                         HcclComm comm, aclrtStream stream) {
  HCCL_BODY({
    if (count == 0) return;
    Request request(site, comm, stream, dataType);
    const Reduction how = reduction(dataType, op);
    const Bytes in = request.buffer(kRead, sendBuf, "sendBuf", count);
    const Bytes out = request.buffer(kWritten, recvBuf, "recvBuf", count);
    request.enqueue(&Communicator::all_reduce, "HcclAllReduce(" + request.amount(in) + ", " + how.name + ")",
                    how, in, out);
  });
}

HcclResult HcclReduce(void* sendBuf, void* recvBuf, uint64_t count, HcclDataType dataType, HcclReduceOp op,
                      uint32_t root, HcclComm comm, aclrtStream stream) {
  HCCL_BODY({
    if (count == 0) return;
    Request request(site, comm, stream, dataType);
    request.check_rank(root, "root");
    if (recvBuf == nullptr) refuse(HCCL_E_PTR, "recvBuf is null");
    const Reduction how = reduction(dataType, op);
    const Bytes in = request.buffer(kRead, sendBuf, "sendBuf", count);
    const Bytes out = request.buffer(kWritten, recvBuf, "recvBuf", request.rank() == root ? count : 0);
    request.enqueue(&Communicator::reduce,
                    "HcclReduce(" + request.amount(in) + ", " + how.name + rooted(root), how,
                    request.only(root, in), out);
  });
}

HcclResult HcclReduceScatter(void* sendBuf, void* recvBuf, uint64_t recvCount, HcclDataType dataType,
                             HcclReduceOp op, HcclComm comm, aclrtStream stream) {
  HCCL_BODY({
    if (recvCount == 0) return;
    Request request(site, comm, stream, dataType);
    const Reduction how = reduction(dataType, op);
    const Parts in = request.even_parts(kRead, sendBuf, "sendBuf", recvCount);
    const Bytes out = request.buffer(kWritten, recvBuf, "recvBuf", recvCount);
    request.enqueue(&Communicator::reduce, "HcclReduceScatter(" + request.amount(out) + ", " + how.name + ")",
                    how, in, out);
  });
}

HcclResult HcclReduceScatterV(void* sendBuf, const void* sendCounts, const void* sendDispls, void* recvBuf,
                              uint64_t recvCount, HcclDataType dataType, HcclReduceOp op, HcclComm comm,
                              aclrtStream stream) {
  HCCL_BODY({
    Request request(site, comm, stream, dataType);
    const Reduction how = reduction(dataType, op, true);
    const Parts in = request.uneven_parts(kRead, sendBuf, "sendBuf", sendCounts, sendDispls);
    const Bytes out = request.buffer(kWritten, recvBuf, "recvBuf", recvCount);
    check_apart(sendBuf, recvBuf);
    check_uneven(in, request.rank(), out);
    request.enqueue(&Communicator::reduce,
                    "HcclReduceScatterV(" + request.amounts(in) + ", " + how.name + ")", how, in, out);
  });
}

HcclResult HcclBroadcast(void* buf, uint64_t count, HcclDataType dataType, uint32_t root, HcclComm comm,
                         aclrtStream stream) {
  HCCL_BODY({
    if (count == 0) return;
    Request request(site, comm, stream, dataType);
    request.check_rank(root, "root");
    const bool sending = request.rank() == root;
    const Bytes bytes = request.buffer(sending ? kMoved : kWritten, buf, "buf", count);
    request.enqueue(&Communicator::trade, "HcclBroadcast(" + request.amount(bytes) + rooted(root),
                    Parts(request.size(), sending ? bytes : Bytes()), request.only(root, bytes));
  });
}

HcclResult HcclScatter(void* sendBuf, void* recvBuf, uint64_t recvCount, HcclDataType dataType, uint32_t root,
                       HcclComm comm, aclrtStream stream) {
  HCCL_BODY({
    if (recvCount == 0) return;
    Request request(site, comm, stream, dataType);
    request.check_rank(root, "root");
    const Parts in = request.even_parts(kMoved, sendBuf, "sendBuf", request.rank() == root ? recvCount : 0);
    const Bytes out = request.buffer(kWritten, recvBuf, "recvBuf", recvCount);
    request.enqueue(&Communicator::trade, "HcclScatter(" + request.amount(out) + rooted(root), in,
                    request.only(root, out));
  });
}

HcclResult HcclAllGather(void* sendBuf, void* recvBuf, uint64_t sendCount, HcclDataType dataType,
                         HcclComm comm, aclrtStream stream) {
  HCCL_BODY({
    if (sendCount == 0) return;
    Request request(site, comm, stream, dataType);
    const Bytes in = request.buffer(kMoved, sendBuf, "sendBuf", sendCount);
    const Parts out = request.even_parts(kWritten, recvBuf, "recvBuf", sendCount);
    request.enqueue(&Communicator::trade, "HcclAllGather(" + request.amount(in) + ")",
                    Parts(request.size(), in), out);
  });
}

HcclResult HcclAllGatherV(void* sendBuf, uint64_t sendCount, void* recvBuf, const void* recvCounts,
                          const void* recvDispls, HcclDataType dataType, HcclComm comm, aclrtStream stream) {
  HCCL_BODY({
    Request request(site, comm, stream, dataType);
    const Bytes in = request.buffer(kMoved, sendBuf, "sendBuf", sendCount);
    const Parts out = request.uneven_parts(kWritten, recvBuf, "recvBuf", recvCounts, recvDispls);
    check_apart(sendBuf, recvBuf);
    check_uneven(out, request.rank(), in);
    request.enqueue(&Communicator::trade, "HcclAllGatherV(" + request.amounts(out) + ")",
                    Parts(request.size(), in), out);
  });
}

HcclResult HcclAlltoAll(const void* sendBuf, uint64_t sendCount, HcclDataType sendType, const void* recvBuf,
                        uint64_t recvCount, HcclDataType recvType, HcclComm comm, aclrtStream stream) {
  HCCL_BODY({
    if (sendCount != recvCount) refuse(HCCL_E_PARA, "sendCount and recvCount differ");
    if (sendCount == 0) return;
    check_same_type(sendType, recvType);
    check_apart(sendBuf, recvBuf);
    Request request(site, comm, stream, sendType);
    const Parts in = request.even_parts(kMoved, sendBuf, "sendBuf", sendCount);
    all_to_all(request, in, request.even_parts(kWritten, recvBuf, "recvBuf", recvCount));
  });
}

HcclResult HcclAlltoAllV(const void* sendBuf, const void* sendCounts, const void* sdispls,
                         HcclDataType sendType, const void* recvBuf, const void* recvCounts,
                         const void* rdispls, HcclDataType recvType, HcclComm comm, aclrtStream stream) {
  HCCL_BODY({
    check_same_type(sendType, recvType);
    check_apart(sendBuf, recvBuf);
    Request request(site, comm, stream, sendType);
    const Parts in = request.uneven_parts(kMoved, sendBuf, "sendBuf", sendCounts, sdispls);
    all_to_all(request, in, request.uneven_parts(kWritten, recvBuf, "recvBuf", recvCounts, rdispls));
  });
}

HcclResult HcclBarrier(HcclComm comm, aclrtStream stream) {
  HCCL_BODY({
    Request request(site, comm, stream, HCCL_DATA_TYPE_INT8);
    request.enqueue(&Communicator::trade, std::string(site.name()), Parts(request.size()),
                    Parts(request.size()));
  });
}

HcclResult HcclSend(void* sendBuf, uint64_t count, HcclDataType dataType, uint32_t destRank, HcclComm comm,
                    aclrtStream stream) {
  HCCL_BODY(one_transfer(site, {HCCL_SEND, sendBuf, count, dataType, destRank}, comm, stream));
}

HcclResult HcclRecv(void* recvBuf, uint64_t count, HcclDataType dataType, uint32_t srcRank, HcclComm comm,
                    aclrtStream stream) {
  HCCL_BODY(one_transfer(site, {HCCL_RECV, recvBuf, count, dataType, srcRank}, comm, stream));
}

HcclResult HcclBatchSendRecv(HcclSendRecvItem* sendRecvInfo, uint32_t itemNum, HcclComm comm,
                             aclrtStream stream) {
  HCCL_BODY({
    if (itemNum == 0) return;
    send_and_receive(site, {&given(sendRecvInfo, "sendRecvInfo"), itemNum}, comm, stream, true);
  });
}
