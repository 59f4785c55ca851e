#include "sim/kernels/checks.h"

#include "sim/core/config.h"

namespace sim {
namespace {

// The axes left once neighbours along which the same inputs are stretched have been merged.
int merged_axes(std::initializer_list<In> inputs, const In& out) {
  int axes = 0;
  unsigned previous = ~0u;
  for (int64_t dim = -out.rank(); dim < 0; ++dim) {
    if (out.size(dim) == 1) continue;
    unsigned stretched = 0;
    for (const In& input : inputs) stretched = stretched << 1 | (input.rank() < -dim || input.size(dim) == 1);
    axes += stretched != std::exchange(previous, stretched);
  }
  return axes;
}

}  // namespace

void require_shape(const In& tensor, at::IntArrayRef shape) {
  if (tensor) require(tensor.shape() == shape, tensor.name(), " has shape ", tensor.shape(), ", not ", shape);
}

void require_dtype(const In& tensor, ScalarType dtype) {
  if (tensor) require(tensor.dtype() == dtype, tensor.name(), " has dtype ", tensor.dtype(), ", not ", dtype);
}

void require_like(const In& tensor, const In& other) {
  require_shape(tensor, other.shape());
  require_dtype(tensor, other.dtype());
}

void require_single_value(const In& tensor) {
  if (tensor) require(tensor.numel() == 1, tensor.name(), " has shape ", tensor.shape(), ", not one element");
}

void require_expandable(const In& tensor, at::IntArrayRef shape) {
  if (!tensor) return;
  require(at::is_expandable_to(tensor.shape(), shape), tensor.name(), " has shape ", tensor.shape(),
          ", which does not broadcast to ", shape);
}

void require_channel_format(const In& tensor) {
  if (!tensor) return;
  const int64_t rank = tensor.rank();
  const aclFormat wanted = rank == 3 ? ACL_FORMAT_NCL : rank == 4 ? ACL_FORMAT_NCHW : ACL_FORMAT_NCDHW;
  require(rank >= 3 && rank <= 5 && tensor.format() == wanted, tensor.name(),
          " must have format NCL, NCHW or NCDHW, to suit its rank");
}

void require_castable(ScalarType dtype, const In& out) {
  require(c10::canCast(dtype, out.dtype()), dtype, " cannot be cast to ", out.dtype(), ", the dtype of ",
          out.name());
}

void require_broadcast(std::initializer_list<In> inputs, const In& out) {
  Shape shape = inputs.begin()->dims();
  bool few_axes = false;
  for (const In& input : inputs) {
    if (input.shape() != at::IntArrayRef(shape)) shape = at::infer_size_dimvector(shape, input.shape());
    const ScalarType dtype = input.dtype();
    few_axes |= dtype == at::kDouble || at::isComplexType(dtype) || dtype == at::kShort ||
                dtype == at::kUInt16 || dtype == at::kUInt64;
  }
  require_shape(out, shape);
  require(!few_axes || out.rank() <= 5 || merged_axes(inputs, out) <= 5,
          "with this dtype a broadcast must reduce to at most 5 axes");
}

void require_cube_math(int8_t cube_math_type, ScalarType dtype) {
  require(cube_math_type >= 0 && cube_math_type <= 4, "there is no cubeMathType ", int{cube_math_type});
  if (config().soc.family != kAtlasTraining) return;
  require(cube_math_type <= 2 && (cube_math_type != 0 || dtype != at::kFloat), config().soc.name,
          " cannot compute ", dtype, " with cubeMathType ", int{cube_math_type});
}

int64_t wrap_dim(int64_t dim, const In& tensor) {
  const int64_t rank = std::max<int64_t>(tensor.rank(), 1);
  require(dim >= -rank && dim < rank, tensor.name(), " has no dimension ", dim);
  return dim < 0 ? dim + rank : dim;
}

ScalarType promoted(std::initializer_list<In> inputs) {
  ScalarType dtype = inputs.begin()->dtype();
  for (const In& input : inputs) dtype = c10::promoteTypes(dtype, input.dtype());
  return dtype;
}

ScalarType promoted(ScalarType dtype, const Scalar& scalar) {
  if (scalar.isComplex()) return c10::promoteTypes(dtype, at::kComplexFloat);
  if (scalar.isFloatingPoint()) return floating(dtype);
  return dtype == at::kBool && !scalar.isBoolean() ? at::kLong : dtype;
}

Gradients::Gradients(const BoolArray& wanted, std::array<Out, 3> outputs,
                     std::array<at::IntArrayRef, 3> shapes)
    : outputs(outputs) {
  require(wanted.size() == 3, "outputMask must have 3 elements");
  for (size_t i = 0; i < 3; ++i) {
    mask[i] = wanted[i];
    if (!mask[i]) continue;
    if (!outputs[i])
      refuse(ACLNN_ERR_PARAM_NULLPTR, outputs[i].name(), " is null, but outputMask asks for it");
    require_shape(outputs[i], shapes[i]);
  }
}

void Gradients::store(const std::tuple<Tensor, Tensor, Tensor>& values) const {
  if (mask[0]) outputs[0].store(std::get<0>(values));
  if (mask[1]) outputs[1].store(std::get<1>(values));
  if (mask[2]) outputs[2].store(std::get<2>(values));
}

void check_indices(const Tensor& indices, int64_t low, int64_t end) {
  if (indices.numel() == 0) return;
  const auto [least, greatest] = at::aminmax(indices);
  for (const int64_t index : {least.item<int64_t>(), greatest.item<int64_t>()}) {
    TORCH_CHECK(index >= low && index < end, "index ", index, " is out of range for size ", end);
  }
}

}  // namespace sim
