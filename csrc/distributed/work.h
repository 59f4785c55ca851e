#pragma once

#include <torch/csrc/distributed/c10d/Work.hpp>

#include "distributed/communicator.h"

namespace npu::hccl {

// One operation, or those that were coalesced.
class Work final : public c10d::Work {
 public:
  struct Part {
    std::shared_ptr<Communicator> communicator;
    std::shared_ptr<Event> done;
  };

  Work(int rank, c10d::OpType type, uint64_t sequence) : c10d::Work(rank, type), sequence_(sequence) {}

  std::vector<Part> parts;
  std::vector<at::Tensor> outputs;

  bool isCompleted() override;
  bool isSuccess() const override { return !exception(); }
  std::exception_ptr exception() const override;
  std::vector<at::Tensor> result() override { return outputs; }
  uint64_t getSequencenumber() const override { return sequence_; }

  // These make the current stream wait. The host waits only for a barrier, or when given a timeout.
  bool wait(Timeout timeout = kNoTimeout) override;
  void synchronize() override;
  void blockCurrentStream() override { synchronize(); }
  void abort() override;
  c10::intrusive_ptr<c10::ivalue::Future> getFuture() override;

 private:
  const uint64_t sequence_;
  c10::intrusive_ptr<c10::ivalue::Future> future_;
};

}  // namespace npu::hccl
