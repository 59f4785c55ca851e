// Copying, filling and rearranging.
#include <ATen/WrapDimUtilsMulti.h>

#include "sim/kernels/uses.h"

using namespace sim;

namespace {

// A device casts a value that does not fit, where ATen's own conversion would raise.
Tensor cast(const Scalar& value, ScalarType dtype) { return at::scalar_to_tensor(value).to(dtype); }

Kernel triangle(In self, int64_t diagonal, Out out, Tensor& (*function)(Tensor&, const Tensor&, int64_t)) {
  use_as(Use::kPick, self);
  require(self.rank() >= 2, "self needs at least 2 dimensions");
  require_like(out, self);
  return [=] {
    out.write_contiguous(self.dtype(), [&](Tensor& y) { function(y, (*self).contiguous(), diagonal); });
  };
}

}  // namespace

SIM_KERNEL(InplaceCopy, Out self, In src) {
  use_as(Use::kWrite, self);
  use_as(Use::kCopy, src);
  require_expandable(src, self.shape());
  require(!at::isComplexType(self.dtype()) || self.is_contiguous(), "a complex selfRef must be contiguous");
  return Kernel([=] {
           const Tensor source = *src;
           (*self).copy_(source.is_complex() && !at::isComplexType(self.dtype()) && self.dtype() != at::kBool
                             ? at::real(source)
                             : source);
         })
      .unrepeatable(self.shares_address_with(src));
}

SIM_KERNEL(InplaceFillScalar, Out self, Scalar value) {
  use_as(Use::kWrite, self);
  return [=] { (*self).fill_(cast(value, self.dtype())); };
}

SIM_KERNEL(InplaceMaskedFillScalar, Out self, In mask, Scalar value) {
  use_as(Use::kCarry, self);
  require_expandable(mask, self.shape());
  return [=] { (*self).masked_fill_(*mask, cast(value, self.dtype())); };
}

SIM_KERNEL(Arange, Scalar start, Scalar end, Scalar step, Out out) {
  const double distance = end.toDouble() - start.toDouble();
  require(step.toDouble() != 0 && distance / step.toDouble() >= 0, "step does not lead from start to end");
  // CANN counts the elements in single precision, so a client's count may be one off.
  require(std::abs(out.numel() - std::ceil(distance / step.toDouble())) <= 1 + out.numel() * 1e-6, "out has ",
          out.numel(), " elements, which is not the length of the range");
  return [=] {
    const Tensor values = at::arange(start, end, step, at::dtype(out.dtype()));
    if (values.numel() == out.numel()) return out.store(values);
    out.store(at::arange(out.numel(), at::dtype(at::kDouble)) * step + start);
  };
}

SIM_KERNEL(Cat, InList tensors, int64_t dim, Out out) {
  use_as(Use::kPick, tensors);
  require(!tensors.empty(), "the list is empty");
  dim = wrap_dim(dim, out);
  require(out.rank() > 0, "tensors without dimensions cannot be joined");
  // As in PyTorch, a tensor of shape (0) goes with any other.
  std::erase_if(tensors, [](const In& tensor) { return tensor.rank() == 1 && tensor.numel() == 0; });
  Shape shape = out.dims();
  int64_t length = 0;
  for (const In& tensor : tensors) {
    require(tensor.rank() == out.rank(), "the tensors differ in rank");
    length += shape[dim] = tensor.size(dim);
    require_shape(tensor, shape);
    require_castable(tensor.dtype(), out);
  }
  shape[dim] = length;
  require_shape(out, shape);
  return [=] {
    const Tensor joined = *out;
    int64_t start = 0;
    for (const In& tensor : tensors) {
      joined.narrow(dim, start, tensor.size(dim)).copy_(*tensor);
      start += tensor.size(dim);
    }
  };
}

SIM_KERNEL(Tril, In self, int64_t diagonal, Out out) { return triangle(self, diagonal, out, at::tril_out); }

SIM_KERNEL(Triu, In self, int64_t diagonal, Out out) { return triangle(self, diagonal, out, at::triu_out); }

SIM_KERNEL(Flip, In self, IntArray dims, Out out) {
  use_as(Use::kPick, self);
  require_like(out, self);
  at::dim_list_to_bitset(dims, self.rank());
  return [=] { out.store(at::flip(*self, dims)); };
}

SIM_IN_PLACE(Tril, int64_t)
SIM_IN_PLACE(Triu, int64_t)

SIM_KERNEL(InplaceZero, Out self) { return plan_InplaceFillScalar(self, 0); }

SIM_KERNEL(InplaceOne, Out self) { return plan_InplaceFillScalar(self, 1); }

SIM_KERNEL(InplaceFillTensor, Out self, In value) {
  use_as(Use::kWrite, self);
  require_single_value(value);
  return [=] { (*self).copy_((*value).reshape({})); };
}

SIM_KERNEL(InplaceMaskedFillTensor, Out self, In mask, In value) {
  use_as(Use::kCarry, self);
  require_expandable(mask, self.shape());
  return [=] { (*self).masked_fill_(*mask, value.as(self.dtype())); };
}

SIM_KERNEL(Cast, In self, ScalarType dtype, Out out) {
  require_shape(out, self.shape());
  require_dtype(out, dtype);
  return plan_InplaceCopy(out, self);
}

SIM_KERNEL(Eye, int64_t rows, int64_t columns, Out out) {
  require_shape(out, {rows, columns});
  return [=] { (*out).zero_().diagonal().fill_(1); };
}

SIM_KERNEL(Linspace, Scalar start, Scalar end, int64_t steps, Out out) {
  require(out.numel() == steps, "out must have ", steps, " elements");
  return [=] { out.store(at::linspace(start, end, steps, at::dtype(out.dtype()))); };
}

SIM_KERNEL(Stack, InList tensors, int64_t dim, Out out) {
  use_as(Use::kPick, tensors);
  require(!tensors.empty(), "the list is empty");
  dim = wrap_dim(dim, out);
  require(out.rank() > 0 && out.size(dim) == std::ssize(tensors), "out must have a slice for each tensor");
  Shape shape = out.dims();
  shape.erase(shape.begin() + dim);
  for (const In& tensor : tensors) {
    require_shape(tensor, shape);
    require_castable(tensor.dtype(), out);
  }
  return [=] {
    for (size_t i = 0; i < tensors.size(); ++i) (*out).select(dim, i).copy_(*tensors[i]);
  };
}

SIM_KERNEL(Repeat, In self, IntArray repeats, Out out) {
  use_as(Use::kPick, self);
  require(std::ssize(repeats) >= self.rank(), "repeats must cover every dimension");
  Shape shape = repeats;
  for (int64_t dim = -self.rank(); dim < 0; ++dim) shape.end()[dim] *= self.size(dim);
  require_shape(out, shape);
  return [=] { out.store((*self).repeat(repeats)); };
}

SIM_KERNEL(RepeatInterleaveIntWithDim, In self, int64_t repeats, int64_t dim, int64_t length, Out out) {
  use_as(Use::kPick, self);
  dim = wrap_dim(dim, self);
  require(self.rank() > 0 && repeats >= 0 && length == repeats * self.size(dim),
          "repeats or outputSize is wrong");
  Shape shape = self.dims();
  shape[dim] = length;
  require_shape(out, shape);
  require_dtype(out, self.dtype());
  return [=] { out.store(at::repeat_interleave(*self, repeats, dim)); };
}

SIM_KERNEL(RepeatInterleaveInt, In self, int64_t repeats, int64_t length, Out out) {
  use_as(Use::kPick, self);
  require(repeats >= 0 && length == repeats * self.numel(), "repeats or outputSize is wrong");
  require_shape(out, length);
  require_dtype(out, self.dtype());
  return [=] { out.store(at::repeat_interleave(*self, repeats)); };
}

SIM_KERNEL(Roll, In self, IntArray shifts, IntArray dims, Out out) {
  use_as(Use::kPick, self);
  require(shifts.size() == std::max<size_t>(dims.size(), 1), "there must be a shift for each dimension");
  for (const int64_t dim : dims) wrap_dim(dim, self);
  require_like(out, self);
  return [=] { out.store(at::roll(*self, shifts, dims)); };
}

SIM_KERNEL(ConstantPadNd, In self, IntArray pad, Scalar value, Out out) {
  use_as(Use::kPick, self);
  require(pad.size() % 2 == 0 && std::ssize(pad) <= 2 * self.rank(),
          "pad must have a pair for each dimension it covers");
  Shape shape = self.dims();
  for (size_t i = 0; i < pad.size(); ++i) shape[shape.size() - 1 - i / 2] += pad[i];
  require_shape(out, shape);
  return [=] { out.store(at::constant_pad_nd(*self, pad, cast(value, self.dtype()).item())); };
}
