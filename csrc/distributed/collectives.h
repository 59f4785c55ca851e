// Torch's collectives in terms of HCCL's. Each queues its work on the current stream, takes tensors of any
// strides, and composes the dtypes and reductions that HCCL lacks. The caller has checked the sizes.
#pragma once

#include <torch/csrc/distributed/c10d/Types.hpp>

#include "distributed/communicator.h"

namespace npu::hccl {

using at::Tensor;
using at::TensorList;
using c10d::ReduceOp;
// How many elements each rank has.
using Counts = std::vector<uint64_t>;

// Throws, with both names, for what cannot be composed.
void check_reduction(const char* name, c10::ScalarType dtype, const ReduceOp& op);

void all_reduce(Communicator& comm, const Tensor& tensor, const ReduceOp& op);
// Only the root's `out` is written.
void reduce(Communicator& comm, const Tensor& out, const Tensor& in, const ReduceOp& op, int root);
void reduce_scatter(Communicator& comm, const Tensor& out, const Tensor& in, const ReduceOp& op);
void reduce_scatter(Communicator& comm, const Tensor& out, TensorList ins, const ReduceOp& op);

void broadcast(Communicator& comm, const Tensor& tensor, int root);
void all_gather(Communicator& comm, const Tensor& out, const Tensor& in);
void all_gather(Communicator& comm, TensorList outs, const Tensor& in);
// The lists are empty but on the root.
void gather(Communicator& comm, TensorList outs, const Tensor& in, int root);
void scatter(Communicator& comm, const Tensor& out, TensorList ins, int root);
void all_to_all(Communicator& comm, const Tensor& out, const Counts& from, const Tensor& in,
                const Counts& to);
void all_to_all(Communicator& comm, TensorList outs, TensorList ins);
void send(Communicator& comm, const Tensor& tensor, int peer);
void receive(Communicator& comm, const Tensor& tensor, int peer);

}  // namespace npu::hccl
