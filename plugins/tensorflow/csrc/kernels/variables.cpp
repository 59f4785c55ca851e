// Reading and changing variables. An operation on a variable cannot fall back to the CPU, so these are
// registered for every dtype, and raise an error where the chip has no kernel.
#include "array/indexing.h"
#include "kernels/slicing.h"

namespace plugin {
namespace {

constexpr Dtypes kStorable = kMovable | dtype_bit(ACL_INT8) | dtype_bit(ACL_INT16) | dtype_bit(ACL_UINT8) |
                             dtype_bit(ACL_UINT16) | dtype_bit(ACL_UINT32) | dtype_bit(ACL_UINT64) |
                             dtype_bit(ACL_COMPLEX64) | dtype_bit(ACL_COMPLEX128);

// CANN has no arithmetic for the wide unsigned dtypes, and the signed ones multiply to the same bits too.
Array as_signed(In x) { return x.plain().rank() == x.rank() ? x.plain() : x; }

Array variable(Call& c, Dtype dtype) { return c.variables(1, dtype)[0]; }

// TensorFlow's own, for any device, add on the host.
void add_to_variable(Call& c, int sign) {
  const Array value = c[1], x = variable(c, value.dtype);
  require(x.shape == value.shape, "Cannot update variable with shape ", x.shape,
          " using a Tensor with shape ", value.shape);
  into(as_signed(x), sign > 0 ? op::Add : op::Sub, as_signed(x), as_signed(value), 1);
  TF_OpKernelContext_ForwardRefInputToRefOutput(c.context, 0, 0);
}

void assign_reference(Call& c) {
  TF_AssignRefVariable(c.context, 0, 0, 1, c.flag("use_locking"), c.flag("validate_shape"), copy_tensor,
                       c.status);
  c.status.check();
}

// A gather's result must be a copy, which it is: the variable may change under it.
Array gather_variable(Call& c) {
  const int64_t batch_axes = c.attribute("batch_dims").integer;
  return gather(variable(c, c.output_dtype()), c.integers(1), batch_axes, batch_axes);
}

using Combine = Array (*)(In, In);

// Null stands for adding, which can take repeated indices at once.
void combine_rows(In x, const Dims& indices, In rows, Combine combine) {
  if (combine == nullptr) return add_rows(x, indices, rows);
  update_rows({x}, indices, rows, [&](std::vector<Array>& old, In now) { old[0] = combine(old[0], now); });
}

// `sign` is for the updates.
void add_scatter(const std::string& kind, Dtypes dtypes, Combine combine, int sign = 1) {
  const auto updates = [=](Call& c) { return sign > 0 ? as_signed(c[2]) : 0 - as_signed(c[2]); };
  const auto by_rows = [=](Call& c) {
    const Array values = updates(c), x = as_signed(variable(c, c[2].dtype));
    const auto [shape, indices] = c.integers(1);
    const Dims row = part(x.shape, 1);
    require(values.rank() == 0 || values.shape == shape + row, "updates of shape ", values.shape,
            " do not suit indices ", shape, " into a variable of shape ", x.shape);
    combine_rows(x, indices, reshape(values.expanded(shape + row), Dims{std::ssize(indices)} + row), combine);
    TF_OpKernelContext_ForwardRefInputToRefOutput(c.context, 0, 0);
  };
  add_kernel("ResourceScatter" + kind, dtypes, by_rows).typed_by("dtype").on_host({"indices"});
  add_kernel("Scatter" + kind, dtypes & kReals, by_rows).on_host({"indices"});
  if (kind == "Mul" || kind == "Div") return;
  add_kernel("ResourceScatterNd" + kind, dtypes, [=](Call& c) {
    const Rows rows(as_signed(variable(c, c[2].dtype)), c.integers(1));
    combine_rows(rows.all, rows.indices, rows.as_rows(updates(c)), combine);
  }).on_host({"indices"});
}

}  // namespace

void add_variables() {
  constexpr Dtypes kAddable = kStorable & ~kBool;
  for (const auto& [name, sign] : {std::pair<std::string, int>{"AssignAdd", 1}, {"AssignSub", -1}}) {
    const auto compute = [sign](Call& c) { add_to_variable(c, sign); };
    add_kernel(name + "VariableOp", kAddable | dtype_bit(ACL_INT32), compute).typed_by("dtype");
    add_kernel(name, kNumbers, compute);
  }
  add_kernel("Assign", kMovable, assign_reference);
  KERNEL("ResourceGather", kStorable, gather_variable(c)).typed_by("dtype").on_host({"indices"});
  KERNEL("ResourceGatherNd", kStorable, Rows(variable(c, c.output_dtype()), c.integers(1)).get())
      .typed_by("dtype")
      .on_host({"indices"});
  add_kernel("ResourceStridedSliceAssign", kStorable, [](Call& c) {
    StridedSlice(c, variable(c, c[4].dtype)).set(c[4]);
  }).on_host({"begin", "end", "strides"});
  add_scatter("Update", kStorable, [](In, In now) { return now; });
  add_scatter("Add", kAddable, nullptr);
  add_scatter("Sub", kAddable, nullptr, -1);
  add_scatter("Mul", kAddable, [](In old, In now) { return old * now; });
  add_scatter("Div", kReals, [](In old, In now) { return old / now; });
  add_scatter("Min", kNumbers, minimum);
  add_scatter("Max", kNumbers, maximum);
}

}  // namespace plugin
