#include "distributed/process_group.h"

#include <ATen/record_function.h>
#include <c10/util/ScopeExit.h>

#include "distributed/watchdog.h"
#include "runtime/allocator.h"

namespace npu::hccl {
namespace {

using c10d::OpType;
using Handle = ProcessGroup::Handle;

template <class T>
const T& sole(const char* name, const std::vector<T>& items) {
  TORCH_CHECK_VALUE(items.size() == 1, name, " takes one tensor, or one list, but got ", items.size());
  return items[0];
}

DeviceIndex common_device(const char* name, TensorList outputs, TensorList inputs) {
  TORCH_CHECK_VALUE(!outputs.empty() || !inputs.empty(), name, " needs a tensor");
  const c10::Device device = (outputs.empty() ? inputs : outputs)[0].device();
  for (const TensorList tensors : {outputs, inputs}) {
    for (const Tensor& tensor : tensors) {
      TORCH_CHECK_VALUE(tensor.is_privateuseone() && tensor.layout() == at::kStrided, name,
                        " of the hccl backend takes dense NPU tensors, but got ", tensor.toString());
      TORCH_CHECK_VALUE(tensor.device() == device, name, " takes tensors of one device, but got ", device,
                        " and ", tensor.device());
    }
  }
  return device.index();
}

void check_dtypes(const char* name, TensorList tensors, const Tensor& like) {
  for (const Tensor& tensor : tensors) {
    TORCH_CHECK_TYPE(tensor.dtype() == like.dtype(), name, " takes tensors of one dtype, but got ",
                     like.scalar_type(), " and ", tensor.scalar_type());
  }
}

// `whole` is `times` as large as `part`.
void check_fit(const char* name, const Tensor& whole, const Tensor& part, int times = 1) {
  check_dtypes(name, whole, part);
  TORCH_CHECK_VALUE(whole.numel() == part.numel() * times, name, " expected ", part.numel() * times,
                    " elements to go with a tensor of size ", part.sizes(), ", but got size ", whole.sizes());
}

void check_one_each(const char* name, TensorList tensors, int ranks, const Tensor& like) {
  TORCH_CHECK_VALUE(std::ssize(tensors) == ranks, name, " takes a tensor for each of ", ranks,
                    " ranks, but got ", tensors.size());
  check_dtypes(name, tensors, like);
}

void check_pairs(const char* name, TensorList wholes, TensorList parts, int times) {
  TORCH_CHECK_VALUE(wholes.size() == parts.size(), name, " takes as many outputs as inputs");
  for (size_t i = 0; i < parts.size(); ++i) check_fit(name, wholes[i], parts[i], times);
}

// The list of gather or scatter, which only the root has.
TensorList list_of_root(const char* name, const ProcessGroup::Lists& lists, bool is_root, int ranks,
                        const Tensor& part) {
  if (!is_root) return {};
  const TensorList list = sole(name, lists);
  check_one_each(name, list, ranks, part);
  for (const Tensor& tensor : list) check_fit(name, tensor, part);
  return list;
}

Counts split_counts(const Tensor& tensor, std::vector<int64_t> rows, int ranks) {
  TORCH_CHECK_VALUE(tensor.dim() > 0, "all_to_all_single cannot split a tensor without dimensions");
  const int64_t length = tensor.size(0);
  if (rows.empty()) rows.assign(ranks, length / ranks);
  TORCH_CHECK_VALUE(
      std::ssize(rows) == ranks && std::ranges::min(rows) >= 0 && c10::sum_integers(rows) == length,
      "all_to_all_single cannot split ", length, " rows among ", ranks, " ranks as ", c10::IntArrayRef(rows));
  Counts counts;
  for (const int64_t count : rows) counts.push_back(count * c10::multiply_integers(tensor.sizes().slice(1)));
  return counts;
}

}  // namespace

ProcessGroup::ProcessGroup(c10::intrusive_ptr<c10d::Store> store, int rank, int size,
                           const hccl::Options& options)
    : c10d::Backend(rank, size),
      options_(c10::make_intrusive<hccl::Options>(options)),
      connections_(std::move(store), rank, size, *options_) {
  TORCH_CHECK_VALUE(rank >= 0 && rank < size, "there is no rank ", rank, " among ", size);
  if (options.is_high_priority_stream) {
    TORCH_WARN_ONCE("is_high_priority_stream has no effect: a stream has no priority on the NPU.");
  }
  init();
}

ProcessGroup::~ProcessGroup() {
  if (is_running()) let_go(connections_.seal());
}

void ProcessGroup::shutdown() {
  for (const auto& communicator : connections_.seal()) {
    if (is_running()) communicator->close(Clock::time_point::max());
  }
}

void ProcessGroup::abort() {
  for (const auto& communicator : connections_.seal()) {
    if (is_running()) communicator->abort();
  }
}

void ProcessGroup::waitForPendingWorks() {
  for (const auto& communicator : connections_.all()) {
    communicator->settle(Clock::time_point::max());
    communicator->check();
  }
}

c10d::ErrorType ProcessGroup::getError() {
  for (const auto& communicator : connections_.all()) {
    if (communicator->failure()) return c10d::ErrorType::COMM_ERROR;
  }
  return c10d::ErrorType::SUCCESS;
}

void ProcessGroup::setTimeout(Timeout timeout) {
  const std::lock_guard lock(mutex_);
  if (timeout > options_->timeout && !connections_.all().empty())
    TORCH_WARN(
        "HCCL keeps the timeout that its communicators were made with, unless HCCL_EXEC_TIMEOUT is set.");
  options_->timeout = timeout;
}

c10::intrusive_ptr<c10d::Backend> ProcessGroup::split(
    const c10::intrusive_ptr<c10d::Store>& store, const std::vector<int>& ranks,
    const c10::intrusive_ptr<c10d::Backend::Options>& options) {
  const auto place = std::ranges::find(ranks, rank_);
  if (place == ranks.end()) return nullptr;
  const auto* ours = dynamic_cast<const hccl::Options*>(options.get());
  TORCH_CHECK_TYPE(ours, "the hccl backend takes ProcessGroupHCCL.Options");
  return c10::make_intrusive<ProcessGroup>(store, place - ranks.begin(), ranks.size(), *ours);
}

void ProcessGroup::eagerConnectSingleDevice(at::Device device) {
  TORCH_CHECK_VALUE(device.is_privateuseone(), "the hccl backend cannot connect ", device);
  check_device(device.index());
  const std::lock_guard lock(mutex_);
  connections_.of_group(device.index(), operation("the group's creation"));
}

std::shared_ptr<Communicator> ProcessGroup::communicator(const char* caller, bool connect) {
  const std::lock_guard lock(mutex_);
  const DeviceIndex device = bound_device_id_ ? bound_device_id_->index() : current_device();
  if (!connect && !connections_.has_group_on(device)) return nullptr;
  return connections_.of_group(device, operation(caller));
}

Operation ProcessGroup::operation(const char* name, Timeout timeout, TensorList tensors) const {
  // Far from overflowing the clock, as timedelta.max would.
  constexpr Timeout kLongest = std::chrono::years(10);
  Operation made{name, 0, tensors.empty() ? c10::ScalarType::Undefined : tensors[0].scalar_type(),
                 std::min(timeout == c10d::kUnsetTimeout ? options_->timeout : timeout, kLongest)};
  for (const Tensor& tensor : tensors) made.elements += tensor.numel();
  return made;
}

int ProcessGroup::checked_rank(const char* name, int64_t rank) const {
  TORCH_CHECK_VALUE(rank >= 0 && rank < size_, name, ": there is no rank ", rank, " among ", size_);
  return rank;
}

Handle ProcessGroup::launch(const Call& call, Body body) {
  return launch(common_device(call.name, call.outputs, call.inputs), call, body);
}

// See Note [Two streams].
Handle ProcessGroup::launch(DeviceIndex device, const Call& call, Body body) {
  at::RecordFunction record(at::RecordScope::USER_SCOPE);
  if (record.isActive()) record.before(c10::str("hccl:", call.name));
  const DeviceScope scope(device);
  const at::AutoDispatchBelowADInplaceOrView below_autograd;
  Stream& caller = current_stream(device);

  const std::lock_guard lock(mutex_);
  const Operation what = operation(call.name, call.timeout, call.inputs.empty() ? call.outputs : call.inputs);
  const auto& communicator = call.peer < 0
                                 ? connections_.of_group(device, what)
                                 : connections_.of_pair(device, call.peer, call.type == OpType::SEND, what);
  if (call.peer < 0) ++sequence_;
  if (!call.asynchronous && !coalesced_) {
    communicator->begin(caller, what);
    body(*communicator);
    communicator->end(caller);
    return nullptr;
  }

  Stream& own = communicator->stream;
  communicator->follow(caller);
  communicator->begin(own, what);
  for (const TensorList tensors : {call.outputs, call.inputs}) {
    for (const Tensor& tensor : tensors)
      device_allocator().recordStream(tensor.storage().data_ptr(), own.unwrap());
  }
  this_thread.streams[device] = &own;
  const auto restore = c10::make_scope_exit([&] { this_thread.streams[device] = &caller; });
  body(*communicator);
  Work::Part part{communicator, communicator->end(own)};
  const auto add_to = [&](Work& work) {
    work.parts.push_back(part);
    work.outputs.insert(work.outputs.end(), call.outputs.begin(), call.outputs.end());
  };
  if (coalesced_) add_to(*coalesced_);
  auto work = c10::make_intrusive<Work>(rank_, call.type, sequence_);
  add_to(*work);
  return work;
}

// Calls start as they come, since each is asynchronous already; coalescing gives them one Work.
void ProcessGroup::startCoalescing() {
  const std::lock_guard lock(mutex_);
  coalesced_ = c10::make_intrusive<Work>(rank_, OpType::COALESCED, sequence_);
  sent_to_self_.clear();
  received_from_self_.clear();
}

Handle ProcessGroup::endCoalescing() {
  const std::lock_guard lock(mutex_);
  TORCH_CHECK(coalesced_, "coalescing has not been started");
  Handle work = std::move(coalesced_);
  const List sent = std::exchange(sent_to_self_, {}), received = std::exchange(received_from_self_, {});
  check_pairs("a batch's transfer from a rank to itself", received, sent, 1);
  const at::AutoDispatchBelowADInplaceOrView below_autograd;
  for (size_t i = 0; i < sent.size(); ++i) received[i].copy_(sent[i].reshape(received[i].sizes()));
  return work;
}

Handle ProcessGroup::all_reduce_each(OpType type, TensorList tensors, const c10d::AllreduceOptions& options) {
  constexpr const char* name = "all_reduce";
  for (const Tensor& tensor : tensors) check_reduction(name, tensor.scalar_type(), options.reduceOp);
  return launch({name, type, tensors, {}, options.timeout, options.asyncOp}, [&](Communicator& comm) {
    for (const Tensor& tensor : tensors) all_reduce(comm, tensor, options.reduceOp);
  });
}

Handle ProcessGroup::allreduce(List& tensors, const c10d::AllreduceOptions& options) {
  return all_reduce_each(OpType::ALLREDUCE, sole("all_reduce", tensors), options);
}

Handle ProcessGroup::allreduce_coalesced(List& tensors, const c10d::AllreduceCoalescedOptions& options) {
  return all_reduce_each(OpType::ALLREDUCE_COALESCED, tensors, options);
}

Handle ProcessGroup::reduce(List& tensors, const c10d::ReduceOptions& options) {
  constexpr const char* name = "reduce";
  const Tensor& tensor = sole(name, tensors);
  const int root = checked_rank(name, options.rootRank);
  check_reduction(name, tensor.scalar_type(), options.reduceOp);
  return launch({name, OpType::REDUCE, tensors, {}, options.timeout, options.asyncOp},
                [&](Communicator& comm) { hccl::reduce(comm, tensor, tensor, options.reduceOp, root); });
}

Handle ProcessGroup::reduce_scatter(List& outs, Lists& ins, const c10d::ReduceScatterOptions& options) {
  constexpr const char* name = "reduce_scatter";
  const Tensor& out = sole(name, outs);
  const TensorList parts = sole(name, ins);
  check_one_each(name, parts, size_, out);
  check_fit(name, out, parts[rank_]);
  check_reduction(name, out.scalar_type(), options.reduceOp);
  return launch({name, OpType::REDUCE_SCATTER, outs, parts, options.timeout, options.asyncOp},
                [&](Communicator& comm) { hccl::reduce_scatter(comm, out, parts, options.reduceOp); });
}

Handle ProcessGroup::reduce_scatter_each(OpType type, TensorList outs, TensorList ins,
                                         const c10d::ReduceScatterOptions& options) {
  constexpr const char* name = "reduce_scatter";
  check_pairs(name, ins, outs, size_);
  for (const Tensor& out : outs) check_reduction(name, out.scalar_type(), options.reduceOp);
  return launch({name, type, outs, ins, options.timeout, options.asyncOp}, [&](Communicator& comm) {
    for (size_t i = 0; i < outs.size(); ++i) hccl::reduce_scatter(comm, outs[i], ins[i], options.reduceOp);
  });
}

Handle ProcessGroup::_reduce_scatter_base(Tensor& out, Tensor& in,
                                          const c10d::ReduceScatterOptions& options) {
  return reduce_scatter_each(OpType::_REDUCE_SCATTER_BASE, out, in, options);
}

Handle ProcessGroup::reduce_scatter_tensor_coalesced(List& outs, List& ins,
                                                     const c10d::ReduceScatterOptions& options) {
  return reduce_scatter_each(OpType::REDUCE_SCATTER_TENSOR_COALESCED, outs, ins, options);
}

Handle ProcessGroup::broadcast(List& tensors, const c10d::BroadcastOptions& options) {
  constexpr const char* name = "broadcast";
  const Tensor& tensor = sole(name, tensors);
  const int root = checked_rank(name, options.rootRank);
  return launch({name, OpType::BROADCAST, tensors, {}, options.timeout, options.asyncOp},
                [&](Communicator& comm) { hccl::broadcast(comm, tensor, root); });
}

Handle ProcessGroup::allgather(Lists& outs, List& ins, const c10d::AllgatherOptions& options) {
  constexpr const char* name = "all_gather";
  const Tensor& in = sole(name, ins);
  const TensorList parts = sole(name, outs);
  check_one_each(name, parts, size_, in);
  check_fit(name, parts[rank_], in);
  return launch({name, OpType::ALLGATHER, parts, ins, options.timeout, options.asyncOp},
                [&](Communicator& comm) { all_gather(comm, parts, in); });
}

// `outs` has a list for each rank.
Handle ProcessGroup::allgather_coalesced(Lists& outs, List& ins, const c10d::AllgatherOptions& options) {
  constexpr const char* name = "all_gather";
  TORCH_CHECK_VALUE(std::ssize(outs) == size_, name, " takes a list for each of ", size_, " ranks");
  for (const List& list : outs) check_pairs(name, list, ins, 1);
  List by_input;
  for (size_t i = 0; i < ins.size(); ++i) {
    for (const List& list : outs) by_input.push_back(list[i]);
  }
  return launch({name, OpType::ALLGATHER_COALESCED, by_input, ins, options.timeout, options.asyncOp},
                [&](Communicator& comm) {
                  for (size_t i = 0; i < ins.size(); ++i)
                    all_gather(comm, TensorList(by_input).slice(i * size_, size_), ins[i]);
                });
}

Handle ProcessGroup::all_gather_each(OpType type, TensorList outs, TensorList ins,
                                     const c10d::AllgatherOptions& options) {
  constexpr const char* name = "all_gather";
  check_pairs(name, outs, ins, size_);
  return launch({name, type, outs, ins, options.timeout, options.asyncOp}, [&](Communicator& comm) {
    for (size_t i = 0; i < outs.size(); ++i) all_gather(comm, outs[i], ins[i]);
  });
}

Handle ProcessGroup::_allgather_base(Tensor& out, Tensor& in, const c10d::AllgatherOptions& options) {
  return all_gather_each(OpType::_ALLGATHER_BASE, out, in, options);
}

Handle ProcessGroup::allgather_into_tensor_coalesced(List& outs, List& ins,
                                                     const c10d::AllgatherOptions& options) {
  return all_gather_each(OpType::COALESCED, outs, ins, options);
}

Handle ProcessGroup::gather(Lists& outs, List& ins, const c10d::GatherOptions& options) {
  constexpr const char* name = "gather";
  const Tensor& in = sole(name, ins);
  const int root = checked_rank(name, options.rootRank);
  const TensorList parts = list_of_root(name, outs, root == rank_, size_, in);
  return launch({name, OpType::GATHER, parts, ins, options.timeout, options.asyncOp},
                [&](Communicator& comm) { hccl::gather(comm, parts, in, root); });
}

Handle ProcessGroup::scatter(List& outs, Lists& ins, const c10d::ScatterOptions& options) {
  constexpr const char* name = "scatter";
  const Tensor& out = sole(name, outs);
  const int root = checked_rank(name, options.rootRank);
  const TensorList parts = list_of_root(name, ins, root == rank_, size_, out);
  return launch({name, OpType::SCATTER, outs, parts, options.timeout, options.asyncOp},
                [&](Communicator& comm) { hccl::scatter(comm, out, parts, root); });
}

Handle ProcessGroup::alltoall_base(Tensor& out, Tensor& in, std::vector<int64_t>& out_splits,
                                   std::vector<int64_t>& in_splits, const c10d::AllToAllOptions& options) {
  constexpr const char* name = "all_to_all_single";
  check_dtypes(name, out, in);
  const Counts from = split_counts(out, out_splits, size_), to = split_counts(in, in_splits, size_);
  TORCH_CHECK_VALUE(from[rank_] == to[rank_], name, " sends ", to[rank_],
                    " elements from this rank to itself, but receives ", from[rank_]);
  return launch({name, OpType::ALLTOALL_BASE, out, in, options.timeout, options.asyncOp},
                [&](Communicator& comm) { all_to_all(comm, out, from, in, to); });
}

Handle ProcessGroup::alltoall(List& outs, List& ins, const c10d::AllToAllOptions& options) {
  constexpr const char* name = "all_to_all";
  TORCH_CHECK_VALUE(!ins.empty(), name, " needs a tensor");
  check_one_each(name, ins, size_, ins[0]);
  check_one_each(name, outs, size_, ins[0]);
  check_fit(name, outs[rank_], ins[rank_]);
  return launch({name, OpType::ALLTOALL, outs, ins, options.timeout, options.asyncOp},
                [&](Communicator& comm) { all_to_all(comm, outs, ins); });
}

// See Note [Pairs].
Handle ProcessGroup::transfer(const char* name, OpType type, const Tensor& tensor, int peer, int tag) {
  if (tag != 0) {
    TORCH_WARN_ONCE(
        "A tag has no effect in the hccl backend: sends and receives are matched in their order.");
  }
  const bool sending = type == OpType::SEND;
  if (checked_rank(name, peer) != rank_) {
    return launch(
        {.name = name, .type = type, .outputs = tensor, .inputs = {}, .peer = peer},
        [&](Communicator& comm) { sending ? hccl::send(comm, tensor, 1) : receive(comm, tensor, 0); });
  }
  const std::lock_guard lock(mutex_);
  TORCH_CHECK_VALUE(coalesced_, name, ": a rank can be its own peer only in batch_isend_irecv");
  (sending ? sent_to_self_ : received_from_self_).push_back(tensor);
  return coalesced_;
}

Handle ProcessGroup::send(List& tensors, int peer, int tag) {
  return transfer("send", OpType::SEND, sole("send", tensors), peer, tag);
}

Handle ProcessGroup::recv(List& tensors, int peer, int tag) {
  return transfer("recv", OpType::RECV, sole("recv", tensors), peer, tag);
}

Handle ProcessGroup::barrier(const c10d::BarrierOptions& options) {
  std::unique_lock lock(mutex_);
  const std::optional<DeviceIndex> device = connections_.first_device();
  // Nothing tells yet which device is this rank's, and a wrong guess would make a communicator there.
  if (!device) {
    if (is_started(current_device())) current_stream().synchronize();
    connections_.meet(operation("barrier", options.timeout));
    ++sequence_;
    return c10::make_intrusive<Work>(rank_, OpType::BARRIER, sequence_);
  }
  Call call{"barrier", OpType::BARRIER, {}, {}, options.timeout};
  Handle work = launch(*device, call, [](Communicator& comm) {
    comm.call("HcclBarrier", ACL_FUNCTION_IN(kHccl, HcclBarrier));
  });
  lock.unlock();
  if (!options.asyncOp) work->wait();
  return work;
}

}  // namespace npu::hccl
