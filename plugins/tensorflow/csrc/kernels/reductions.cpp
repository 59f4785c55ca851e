// Reductions, softmax and products.
#include "array/indexing.h"
#include "array/products.h"
#include "registry.h"

namespace plugin {
namespace {

Kernel& add_reduction(const char* name, Reduction reduction, Dtypes dtypes) {
  return KERNEL(name, dtypes, reduce(reduction, c[0], c.integers(1).values, c.flag("keep_dims")))
      .on_host({"reduction_indices"});
}

// Negative ids are left out.
Array segment_sum(Call& c) {
  const Array data = c[0];
  const auto [shape, ids] = c.integers(1);
  require(part(data.shape, 0, shape.size()) == shape, "data of shape ", data.shape,
          " does not start with the shape of segment_ids, ", shape);
  const Dims row = part(data.shape, shape.size());
  Dims kept, sources;
  for (size_t i = 0; i < ids.size(); ++i) {
    if (ids[i] >= 0) kept.push_back(ids[i]), sources.push_back(i);
  }
  const Array rows = wide(reshape(data, Dims{count_of(shape)} + row)),
              out = full(Dims{c.number(2)} + row, rows.dtype, 0);
  add_rows(out, kept, kept.size() == ids.size() ? rows : take(rows, 0, sources));
  return out;
}

Array product(Call& c, const char* transposes_a, const char* transposes_b) {
  const Array a = c.cube(0), b = c.cube(1);
  require(c.instance.node.op != "MatMul" || (a.rank() == 2 && b.rank() == 2), "shapes ", a.shape, " and ",
          b.shape, " are not those of matrices");
  return matmul(c.flag(transposes_a) ? a.transposed() : a, c.flag(transposes_b) ? b.transposed() : b);
}

Array einsum_of(Call& c) {
  std::vector<Array> operands;
  for (int i = 0; i < c.inputs(); ++i) operands.push_back(c.inputs() == 1 ? c[i] : c.cube(i));
  return einsum(c.attribute("equation").text, operands);
}

}  // namespace

void add_reductions() {
  add_reduction("Sum", Reduction::kSum, kNumbers);
  add_reduction("Mean", Reduction::kMean, kReals);
  add_reduction("Prod", Reduction::kProduct, kReals);
  add_reduction("Max", Reduction::kMax, kNumbers);
  add_reduction("Min", Reduction::kMin, kNumbers);
  add_reduction("All", Reduction::kAll, kBool).typed_by(nullptr);
  add_reduction("Any", Reduction::kAny, kBool).typed_by(nullptr);
  KERNEL("ArgMax", kReals, position_of(op::ArgMax, c[0], c.number(1))).on_host({"dimension"});
  KERNEL("ArgMin", kReals, position_of(op::ArgMin, c[0], c.number(1))).on_host({"dimension"});
  KERNEL("Cumsum", kReals, running_sum(c[0], c.number(1), c.flag("exclusive"), c.flag("reverse")))
      .on_host({"axis"});
  KERNEL("UnsortedSegmentSum", kReals, segment_sum(c)).on_host({"segment_ids", "num_segments"});
  KERNEL("L2Loss", kReals, sum(square(wide(c[0])), sequence(0, c[0].rank())) * 0.5);
  KERNEL("Softmax", kReals, normalize(op::Softmax, c[0], -1));
  KERNEL("LogSoftmax", kReals, normalize(op::LogSoftmax, c[0], -1));

  KERNEL("MatMul", kFloats, product(c, "transpose_a", "transpose_b")).needs(op::Mm);
  for (const char* name : {"BatchMatMul", "BatchMatMulV2"})
    KERNEL(name, kFloats, product(c, "adj_x", "adj_y")).needs(op::BatchMatMul);
  KERNEL("Einsum", kFloats, einsum_of(c)).needs(op::BatchMatMul);
}

}  // namespace plugin
