// One run of a kernel: its attributes, inputs and outputs, as arrays.
#pragma once

#include "array/pointwise.h"
#include "proto.h"
#include "status.h"
#include "tensorflow/c/kernels_experimental.h"

namespace plugin {

using namespace array;

// ACL_DT_UNDEFINED and 0 for what the other side lacks.
Dtype dtype_from(int tensorflow_dtype);
TF_DataType tensorflow_dtype(Dtype dtype);

// Takes the tensor over.
Array adopt(TF_Tensor* tensor);
// For the callbacks of TF_AddNVariant and TF_ZerosLikeVariant. Those delete the tensors afterwards, though
// their header says that the callback owns them.
Array borrow(const TF_Tensor* tensor);

// What TensorFlow keeps of a node between its runs.
struct Instance {
  Node node;
  std::once_flag read_config{};
  Dtype session_cube_dtype = ACL_DT_UNDEFINED;
  std::atomic<uint64_t> random_blocks_used = 0;
};

class Call {
 public:
  Call(TF_OpKernelContext* context, Instance& instance);
  ~Call();

  // An attribute that every node of the operation has, or null.
  const Attribute& attribute(std::string_view name) const;
  const Attribute* find_attribute(std::string_view name) const;
  bool flag(std::string_view name) const;

  int inputs() const { return TF_NumInputs(context); }
  // On the device, wherever TensorFlow has it.
  Array operator[](int input) const;
  std::vector<Array> range(int first, int last) const;
  // An operand of the cube unit: float32 is rounded if mixed precision is on.
  Array cube(int input) const;
  Array scalar(int input) const;

  // These read integers that the kernel was registered to get in host memory.
  struct Integers {
    Dims shape, values;
  };
  Integers integers(int input) const;
  // Of at most one dimension, and of one element.
  Dims list(int input) const;
  int64_t number(int input) const;

  // The values of the first `count` inputs, which are variables, to be changed in place. They stay locked
  // until the call ends.
  std::vector<Array> variables(int count, Dtype dtype);

  Dtype output_dtype(int output = 0) const { return dtype_from(TF_ExpectedOutputDataType(context, output)); }
  // Sets the next output, converted to the dtype that the node has there.
  void give(In result);

  TF_OpKernelContext* const context;
  Instance& instance;
  const Status status;

 private:
  Array tensor_at(int input) const;

  On on_;
  TF_VariableInputLockHolder* locks_ = nullptr;
  int given_ = 0;
};

// For TensorFlow's functions that call back. It takes both tensors over, and fails the kernel if need be.
void copy_tensor(TF_OpKernelContext* context, TF_Tensor* from, TF_Tensor* to);

}  // namespace plugin
