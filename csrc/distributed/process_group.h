// The `hccl` backend of torch.distributed: checks a call, chooses its stream, and keeps its tensors alive.
//
// Note [Two streams]
// An asynchronous call runs on its communicator's stream, after what the current stream has been given, and
// its tensors are recorded on that stream. A synchronous one would make the current stream wait for it at
// once, so it runs there, as with NCCL, and returns no Work.
#pragma once

#include <c10/util/FunctionRef.h>

#include "distributed/collectives.h"
#include "distributed/connections.h"
#include "distributed/work.h"

namespace npu::hccl {

class ProcessGroup final : public c10d::Backend {
 public:
  using Handle = c10::intrusive_ptr<c10d::Work>;
  using List = std::vector<Tensor>;
  using Lists = std::vector<List>;

  ProcessGroup(c10::intrusive_ptr<c10d::Store> store, int rank, int size, const hccl::Options& options);
  ~ProcessGroup() override;

  const std::string getBackendName() const override { return "hccl"; }
  c10::intrusive_ptr<c10d::Backend::Options> getBackendOptions() override { return options_; }
  void setTimeout(Timeout timeout) override;
  // Every rank counts from zero.
  void setSequenceNumberForGroup() override {}
  uint64_t getSequenceNumberForGroup() override { return sequence_; }

  bool supportsSplitting() const override { return true; }
  c10::intrusive_ptr<c10d::Backend> split(const c10::intrusive_ptr<c10d::Store>& store,
                                          const std::vector<int>& ranks,
                                          const c10::intrusive_ptr<c10d::Backend::Options>& options) override;
  void eagerConnectSingleDevice(at::Device device) override;
  // The current device's. Null if there is none yet and `connect` is false.
  std::shared_ptr<Communicator> communicator(const char* caller, bool connect);
  void waitForPendingWorks() override;
  c10d::ErrorType getError() override;
  void shutdown() override;
  void abort() override;

  bool supportsCoalescing() const override { return true; }
  void startCoalescing() override;
  Handle endCoalescing() override;

  Handle allreduce(List& tensors, const c10d::AllreduceOptions& options) override;
  Handle allreduce_coalesced(List& tensors, const c10d::AllreduceCoalescedOptions& options) override;
  Handle reduce(List& tensors, const c10d::ReduceOptions& options) override;
  Handle reduce_scatter(List& outs, Lists& ins, const c10d::ReduceScatterOptions& options) override;
  Handle _reduce_scatter_base(Tensor& out, Tensor& in, const c10d::ReduceScatterOptions& options) override;
  Handle reduce_scatter_tensor_coalesced(List& outs, List& ins,
                                         const c10d::ReduceScatterOptions& options) override;
  Handle broadcast(List& tensors, const c10d::BroadcastOptions& options) override;
  Handle allgather(Lists& outs, List& ins, const c10d::AllgatherOptions& options) override;
  Handle allgather_coalesced(Lists& outs, List& ins, const c10d::AllgatherOptions& options) override;
  Handle _allgather_base(Tensor& out, Tensor& in, const c10d::AllgatherOptions& options) override;
  Handle allgather_into_tensor_coalesced(List& outs, List& ins,
                                         const c10d::AllgatherOptions& options) override;
  Handle gather(Lists& outs, List& ins, const c10d::GatherOptions& options) override;
  Handle scatter(List& outs, Lists& ins, const c10d::ScatterOptions& options) override;
  Handle alltoall_base(Tensor& out, Tensor& in, std::vector<int64_t>& out_splits,
                       std::vector<int64_t>& in_splits, const c10d::AllToAllOptions& options) override;
  Handle alltoall(List& outs, List& ins, const c10d::AllToAllOptions& options) override;
  Handle send(List& tensors, int peer, int tag) override;
  Handle recv(List& tensors, int peer, int tag) override;
  Handle barrier(const c10d::BarrierOptions& options) override;

 private:
  struct Call {
    const char* name;
    c10d::OpType type;
    TensorList outputs, inputs;
    Timeout timeout = c10d::kUnsetTimeout;
    bool asynchronous = true;
    int peer = -1;  // of a send or a receive
  };
  using Body = c10::function_ref<void(Communicator&)>;

  Operation operation(const char* name, Timeout timeout = c10d::kUnsetTimeout, TensorList tensors = {}) const;
  Handle launch(const Call& call, Body body);
  Handle launch(DeviceIndex device, const Call& call, Body body);
  Handle transfer(const char* name, c10d::OpType type, const Tensor& tensor, int peer, int tag);
  Handle all_reduce_each(c10d::OpType type, TensorList tensors, const c10d::AllreduceOptions& options);
  Handle all_gather_each(c10d::OpType type, TensorList outs, TensorList ins,
                         const c10d::AllgatherOptions& options);
  Handle reduce_scatter_each(c10d::OpType type, TensorList outs, TensorList ins,
                             const c10d::ReduceScatterOptions& options);
  int checked_rank(const char* name, int64_t rank) const;

  const c10::intrusive_ptr<hccl::Options> options_;
  std::recursive_mutex mutex_;  // over a whole launch: backward passes come from another thread
  Connections connections_;
  std::atomic<uint64_t> sequence_ = 0;
  c10::intrusive_ptr<Work> coalesced_;
  List sent_to_self_, received_from_self_;
};

}  // namespace npu::hccl
