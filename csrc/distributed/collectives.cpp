#include "distributed/collectives.h"

#include <ATen/MemoryOverlap.h>

#include <numeric>

#include "acl/soc.h"

namespace npu::hccl {
namespace {

using c10::ScalarType;

bool is_plain(const Tensor& tensor) {
  return tensor.is_contiguous() && !tensor.is_conj() && !tensor.is_neg();
}

Tensor blank_like(const Tensor& tensor, ScalarType dtype) {
  return at::empty(tensor.sizes(), tensor.options().dtype(dtype));
}

// The tensor itself if HCCL can address it as `dtype`, or else room for it.
Tensor room_for(const Tensor& tensor, ScalarType dtype) {
  return is_plain(tensor) && tensor.scalar_type() == dtype ? tensor : blank_like(tensor, dtype);
}
Tensor room_for(const Tensor& tensor) { return room_for(tensor, tensor.scalar_type()); }

void store(const Tensor& to, const Tensor& from) {
  if (!to.is_same(from)) to.copy_(from.sizes() == to.sizes() ? from : from.reshape(to.sizes()));
}

Tensor plain(const Tensor& tensor, ScalarType dtype) {
  Tensor result = room_for(tensor, dtype);
  store(result, tensor);
  return result;
}
Tensor plain(const Tensor& tensor) { return plain(tensor, tensor.scalar_type()); }

Counts counts_of(TensorList tensors) {
  Counts counts;
  for (const Tensor& tensor : tensors) counts.push_back(tensor.numel());
  return counts;
}

bool are_even(TensorList tensors) {
  return std::ranges::all_of(tensors, [&](const Tensor& t) { return t.numel() == tensors[0].numel(); });
}

Tensor room_for_all(TensorList tensors) {
  const Counts counts = counts_of(tensors);
  return at::empty({std::reduce(counts.begin(), counts.end(), int64_t{0})}, tensors[0].options());
}

// Calls `visit` with each tensor and its stretch of `flat`.
template <class Visit>
void along(const Tensor& flat, TensorList tensors, Visit visit) {
  int64_t start = 0;
  for (const Tensor& tensor : tensors) {
    visit(tensor, flat.narrow(0, start, tensor.numel()));
    start += tensor.numel();
  }
}

Tensor pack(TensorList tensors) {
  Tensor flat = room_for_all(tensors);
  along(flat, tensors, [](const Tensor& tensor, const Tensor& stretch) { store(stretch, tensor); });
  return flat;
}

void unpack(TensorList tensors, const Tensor& flat) { along(flat, tensors, store); }

// How HCCL is told of a dtype. One that it lacks travels as so many bytes.
struct Wire {
  HcclDataType type;
  uint64_t per_element = 1;
};

Wire wire_of(const Tensor& tensor) {
  static constexpr std::pair<ScalarType, HcclDataType> kTypes[] = {
      {at::kFloat, HCCL_DATA_TYPE_FP32},    {at::kBFloat16, HCCL_DATA_TYPE_BFP16},
      {at::kHalf, HCCL_DATA_TYPE_FP16},     {at::kDouble, HCCL_DATA_TYPE_FP64},
      {at::kLong, HCCL_DATA_TYPE_INT64},    {at::kInt, HCCL_DATA_TYPE_INT32},
      {at::kShort, HCCL_DATA_TYPE_INT16},   {at::kChar, HCCL_DATA_TYPE_INT8},
      {at::kUInt64, HCCL_DATA_TYPE_UINT64}, {at::kUInt32, HCCL_DATA_TYPE_UINT32},
      {at::kUInt16, HCCL_DATA_TYPE_UINT16}};
  const ScalarType dtype = tensor.scalar_type();
  for (const auto& [ours, theirs] : kTypes) {
    if (ours == dtype && (dtype != at::kBFloat16 || acl::soc_family() != acl::kAtlasTraining))
      return {theirs};
  }
  return {HCCL_DATA_TYPE_UINT8, tensor.itemsize()};
}

// The narrowest dtype in which the chip reduces `dtype`.
ScalarType carrier_of(ScalarType dtype, ReduceOp::RedOpType op) {
  const bool narrow_lacks = op == ReduceOp::PRODUCT || acl::soc_family() == acl::kAtlasTraining;
  if (dtype == at::kBool) return at::kChar;
  if (dtype == at::kByte || (dtype == at::kShort && narrow_lacks)) return at::kInt;
  if ((dtype == at::kChar || dtype == at::kShort) && op == ReduceOp::AVG) return at::kInt;
  return dtype == at::kBFloat16 && narrow_lacks ? at::kFloat : dtype;
}

// Nothing if HCCL has no such reduction.
std::optional<HcclReduceOp> hccl_op(ScalarType dtype, ReduceOp::RedOpType op) {
  if (dtype == at::kDouble || op == ReduceOp::BXOR) return {};
  if (dtype == at::kBool) {
    const bool any = op == ReduceOp::SUM || op == ReduceOp::MAX || op == ReduceOp::BOR;
    return any ? HCCL_REDUCE_MAX : HCCL_REDUCE_MIN;
  }
  if (op == ReduceOp::BAND || op == ReduceOp::BOR) return {};
  return op == ReduceOp::PRODUCT ? HCCL_REDUCE_PROD
         : op == ReduceOp::MAX   ? HCCL_REDUCE_MAX
         : op == ReduceOp::MIN   ? HCCL_REDUCE_MIN
                                 : HCCL_REDUCE_SUM;
}

Tensor combine_here(const Tensor& a, const Tensor& b, ReduceOp::RedOpType op) {
  switch (op) {
    case ReduceOp::PRODUCT:
      return a * b;
    case ReduceOp::MAX:
      return at::maximum(a, b);
    case ReduceOp::MIN:
      return at::minimum(a, b);
    case ReduceOp::BAND:
      return a & b;
    case ReduceOp::BOR:
      return a | b;
    case ReduceOp::BXOR:
      return a ^ b;
    default:
      return a + b;
  }
}

Tensor premultiplied(const Tensor& tensor, const ReduceOp& op) {
  const auto& factor = static_cast<const c10d::PreMulSumSupplement&>(*op.supplement_);
  if (!factor.tensor_factor.defined()) return tensor * factor.double_factor;
  const Tensor scalar = factor.tensor_factor.reshape({});
  return tensor * (scalar.is_cpu() ? scalar : scalar.to(tensor.device()));
}

// Who gets the result of a reduction: one rank, by its number, or these.
constexpr int kEveryRank = -1, kEachItsPart = -2;

// For a reduction that HCCL lacks: brings the operands here, and combines them in the order of the ranks.
void reduce_here(Communicator& comm, const Tensor& out, const Tensor& in, ReduceOp::RedOpType op, int to) {
  const bool receiving = to < 0 || to == comm.rank;
  const Tensor rows = at::empty({receiving ? comm.size : 0, out.numel()}, in.options());
  if (to == kEveryRank) {
    all_gather(comm, rows, in);
  } else if (const Counts even(comm.size, out.numel()); to == kEachItsPart) {
    all_to_all(comm, rows, even, in, even);
  } else {
    gather(comm, rows.unbind(), in, to);
  }
  if (!receiving) return;
  Tensor total = rows[0];
  for (int rank = 1; rank < comm.size; ++rank) total = combine_here(total, rows[rank], op);
  store(out, total);
}

void reduce_to(Communicator& comm, const Tensor& out, const Tensor& in, const ReduceOp& op, int to) {
  if (in.numel() == 0) return;
  if (in.is_complex()) {
    const Tensor result = room_for(out);
    reduce_to(comm, at::view_as_real(result), at::view_as_real(plain(in)), op, to);
    if (to < 0 || to == comm.rank) store(out, result);
    return;
  }
  const ScalarType dtype = in.scalar_type(), carrier = carrier_of(dtype, op);
  // A sum of float16 could overflow where the average does not.
  const bool divided = op.op_ == ReduceOp::AVG && dtype == at::kHalf;
  const Tensor source = plain(op.op_ == ReduceOp::PREMUL_SUM ? premultiplied(in, op)
                              : divided                      ? in / comm.size
                                                             : in,
                              carrier);
  const bool receiving = to < 0 || to == comm.rank;
  // HCCL wants a buffer of the other ranks too, and does not promise to leave it alone.
  const Tensor result = receiving ? room_for(out, carrier) : blank_like(out, carrier);

  void *from = source.data_ptr(), *into = result.data_ptr();
  const HcclDataType type = wire_of(source).type;
  if (const std::optional<HcclReduceOp> native = hccl_op(dtype, op); !native) {
    reduce_here(comm, result, source, op, to);
  } else if (to == kEveryRank) {
    HCCL_QUEUE(comm, HcclAllReduce, from, into, result.numel(), type, *native);
  } else if (to == kEachItsPart) {
    HCCL_QUEUE(comm, HcclReduceScatter, from, into, result.numel(), type, *native);
  } else {
    HCCL_QUEUE(comm, HcclReduce, from, into, result.numel(), type, *native, to);
  }
  if (!receiving) return;
  if (op.op_ == ReduceOp::AVG && !divided)
    result.is_floating_point() ? result.div_(comm.size) : result.div_(comm.size, "trunc");
  store(out, result);
}

}  // namespace

void check_reduction(const char* name, ScalarType dtype, const ReduceOp& op) {
  static constexpr const char* kNames[] = {"SUM",  "AVG", "PRODUCT", "MIN",       "MAX",
                                           "BAND", "BOR", "BXOR",    "PREMUL_SUM"};
  TORCH_CHECK_VALUE(op.op_ < std::size(kNames), name, " needs a reduction");
  TORCH_CHECK_VALUE(op.op_ != ReduceOp::PREMUL_SUM || op.supplement_, "ReduceOp.PREMUL_SUM needs a factor");
  const bool bitwise = op.op_ == ReduceOp::BAND || op.op_ == ReduceOp::BOR || op.op_ == ReduceOp::BXOR;
  bool possible = false;
  if (c10::isComplexType(dtype)) {
    possible = c10d::isComplexViewAsRealAllowed(op);
  } else if (c10::isFloatingType(dtype)) {
    possible = !bitwise && c10::elementSize(dtype) > 1;
  } else if (c10::isIntegralType(dtype, true) && !c10::isBarebonesUnsignedType(dtype)) {
    possible = op.op_ != ReduceOp::PREMUL_SUM && (op.op_ != ReduceOp::AVG || dtype != at::kBool);
  }
  TORCH_CHECK_TYPE(possible, "The hccl backend has no ", name, " with ReduceOp.", kNames[op.op_],
                   " for torch.", c10::getDtypeNames(dtype).first);
}

void all_reduce(Communicator& comm, const Tensor& tensor, const ReduceOp& op) {
  reduce_to(comm, tensor, tensor, op, kEveryRank);
}

void reduce(Communicator& comm, const Tensor& out, const Tensor& in, const ReduceOp& op, int root) {
  reduce_to(comm, out, in, op, root);
}

void reduce_scatter(Communicator& comm, const Tensor& out, const Tensor& in, const ReduceOp& op) {
  reduce_to(comm, out, in, op, kEachItsPart);
}

// HCCL's own uneven forms are missing from some chips and topologies, so each part gets a call.
void reduce_scatter(Communicator& comm, const Tensor& out, TensorList ins, const ReduceOp& op) {
  if (are_even(ins)) return reduce_scatter(comm, out, pack(ins), op);
  const Tensor result = blank_like(out, out.scalar_type());  // `out` may be an input of a later call
  for (int root = 0; root < comm.size; ++root)
    reduce(comm, root == comm.rank ? result : ins[root], ins[root], op, root);
  store(out, result);
}

void broadcast(Communicator& comm, const Tensor& tensor, int root) {
  if (tensor.numel() == 0) return;
  const Tensor buffer = root == comm.rank ? plain(tensor) : room_for(tensor);
  const Wire wire = wire_of(buffer);
  HCCL_QUEUE(comm, HcclBroadcast, buffer.data_ptr(), buffer.numel() * wire.per_element, wire.type, root);
  if (root != comm.rank) store(tensor, buffer);
}

void all_gather(Communicator& comm, const Tensor& out, const Tensor& in) {
  if (in.numel() == 0) return;
  const Tensor source = plain(in), result = room_for(out);
  const Wire wire = wire_of(source);
  HCCL_QUEUE(comm, HcclAllGather, source.data_ptr(), result.data_ptr(), in.numel() * wire.per_element,
             wire.type);
  store(out, result);
}

void all_gather(Communicator& comm, TensorList outs, const Tensor& in) {
  if (are_even(outs)) {
    const Tensor flat = room_for_all(outs);
    all_gather(comm, flat, in);
    return unpack(outs, flat);
  }
  store(outs[comm.rank], in);
  for (int root = 0; root < comm.size; ++root) broadcast(comm, outs[root], root);
}

void gather(Communicator& comm, TensorList outs, const Tensor& in, int root) {
  Counts to(comm.size);
  to[root] = in.numel();
  const Counts from(comm.size, root == comm.rank ? in.numel() : 0);
  const Tensor flat = at::empty({static_cast<int64_t>(from[0]) * comm.size}, in.options());
  all_to_all(comm, flat, from, in, to);
  unpack(outs, flat);
}

void scatter(Communicator& comm, const Tensor& out, TensorList ins, int root) {
  if (out.numel() == 0) return;
  const Tensor source = root == comm.rank ? pack(ins) : Tensor(), result = room_for(out);
  const Wire wire = wire_of(result);
  HCCL_QUEUE(comm, HcclScatter, source.defined() ? source.data_ptr() : nullptr, result.data_ptr(),
             out.numel() * wire.per_element, wire.type, root);
  store(out, result);
}

// Always the uneven call, since splits that are even here need not be so on another rank.
void all_to_all(Communicator& comm, const Tensor& out, const Counts& from, const Tensor& in,
                const Counts& to) {
  const Tensor result = room_for(out);
  Tensor source = plain(in);
  if (at::get_overlap_status(result, source) != at::MemOverlapStatus::No) source = source.clone();
  const Wire wire = wire_of(source);
  const auto counts_and_starts = [&](Counts counts) {
    for (uint64_t& count : counts) count *= wire.per_element;
    Counts starts(counts.size());
    std::exclusive_scan(counts.begin(), counts.end(), starts.begin(), uint64_t{0});
    return std::pair(std::move(counts), std::move(starts));
  };
  comm.call("HcclAlltoAllV",
            [function = ACL_FUNCTION_IN(kHccl, HcclAlltoAllV), type = wire.type, sent = source.data_ptr(),
             received = result.data_ptr(), to = counts_and_starts(to),
             from = counts_and_starts(from)](HcclComm handle, aclrtStream stream) {
              return function(sent, to.first.data(), to.second.data(), type, received, from.first.data(),
                              from.second.data(), type, handle, stream);
            });
  store(out, result);
}

void all_to_all(Communicator& comm, TensorList outs, TensorList ins) {
  const Tensor flat = room_for_all(outs);
  all_to_all(comm, flat, counts_of(outs), pack(ins), counts_of(ins));
  unpack(outs, flat);
}

void send(Communicator& comm, const Tensor& tensor, int peer) {
  if (tensor.numel() == 0) return;
  const Tensor source = plain(tensor);
  const Wire wire = wire_of(source);
  HCCL_QUEUE(comm, HcclSend, source.data_ptr(), source.numel() * wire.per_element, wire.type, peer);
}

void receive(Communicator& comm, const Tensor& tensor, int peer) {
  if (tensor.numel() == 0) return;
  const Tensor result = room_for(tensor);
  const Wire wire = wire_of(result);
  HCCL_QUEUE(comm, HcclRecv, result.data_ptr(), result.numel() * wire.per_element, wire.type, peer);
  store(tensor, result);
}

}  // namespace npu::hccl
