// Quantization to int8, and the quantized and the grouped matrix product. There is no int4 but as a result.
#include "sim/kernels/kernel.h"
#include "sim/kernels/quantized.h"

using namespace sim;

namespace {

// A packed scale: the top 19 bits of a float32, a signed offset in bits 37 to 45, and a mark in bit 46.
constexpr int64_t kScaleMask = 0xFFFFE000, kOffsetShift = 37, kOffsetMask = 0x1FF;

bool is_packed(const In& scale) { return scale.dtype() == at::kLong || scale.dtype() == at::kUInt64; }

bool is_among(const In& tensor, std::initializer_list<ScalarType> dtypes) {
  return !tensor || std::ranges::count(dtypes, tensor.dtype()) > 0;
}

// float64 holds these sums exactly.
Tensor whole_product(const Tensor& a, const Tensor& b) {
  return at::matmul(a.to(at::kDouble), b.to(at::kDouble));
}

// What follows the product of two int8 matrices. All but `sums` may be undefined.
Tensor scaled_product(Tensor sums, Tensor scale, const Tensor& row_scale, const Tensor& bias,
                      ScalarType out) {
  if (bias.defined() && !bias.is_floating_point()) sums += bias;
  if (out == at::kInt) return sums;
  Tensor offset;
  if (!scale.is_floating_point()) {
    const Tensor bits = scale.view(at::kLong);
    offset = (at::bitwise_right_shift(bits, kOffsetShift).bitwise_and(kOffsetMask) ^ 256) - 256;
    scale = (bits & kScaleMask).to(at::kInt).view(at::kFloat);
  }
  Tensor result = sums.to(at::kFloat) * scale;
  if (row_scale.defined()) result *= row_scale.unsqueeze(1);
  if (bias.defined() && bias.is_floating_point()) result += bias;
  return out == at::kChar ? saturated_int8(result + offset) : result;
}

bool is_transposed_matrix(const In& matrix) {
  return matrix.stride(-2) == 1 && matrix.stride(-1) == matrix.size(-2) &&
         matrix.size(-2) * matrix.size(-1) != 1;
}

void require_short_rows(const In& matrix) {
  require(matrix.size(is_transposed_matrix(matrix) ? -2 : -1) <= 65535, "the inner axis of ", matrix.name(),
          " must be at most 65535");
}

// Each group's weight and size, in the order in which they lie along an axis of `length`.
std::vector<std::pair<int64_t, int64_t>> read_groups(const Tensor& list, int64_t form, int64_t length) {
  const Tensor values = list.contiguous();
  const int64_t* value = values.const_data_ptr<int64_t>();
  std::vector<std::pair<int64_t, int64_t>> groups;
  for (int64_t i = 0, total = 0; i < list.size(0); ++i) {
    const int64_t group = form == 2 ? value[2 * i] : i;
    const int64_t size = form == 2 ? value[2 * i + 1] : form == 1 ? value[i] : value[i] - total;
    if (form == 2 && size <= 0) break;
    TORCH_CHECK(size >= 0 && size <= length - total && group >= 0 && group < list.size(0),
                "groupListOptional does not share ", length, " among its groups");
    total += size;
    groups.emplace_back(group, size);
  }
  return groups;
}

struct GroupedOperands {
  InList x, weight, bias, scale, antiquant_scale, antiquant_offset, row_scale;
  OutList out;

  void require_dtypes(int64_t axis) const {
    const ScalarType in = x[0].dtype(), result = out[0].dtype();
    const bool quantized = in == at::kChar, weight_only = !quantized && weight[0].dtype() == at::kChar;
    const auto all = [](const auto& list, std::initializer_list<ScalarType> dtypes) {
      for (const In& tensor : list)
        require(is_among(tensor, dtypes), tensor.name(), " has dtype ", tensor.dtype());
    };
    all(x, {in}), all(out, {result}), all(weight, {weight_only ? at::kChar : in});
    all(antiquant_scale, {in}), all(antiquant_offset, {in}), all(row_scale, {at::kFloat});
    require(antiquant_scale.empty() != weight_only && antiquant_offset.empty() != weight_only,
            "the antiquant scale and offset are needed for an int8 weight with a floating x, and only then");
    require(axis != 2 || (!quantized && !weight_only && bias.empty()),
            "groupType 2 takes no quantization and no bias");
    if (!quantized) {
      require(result == in && scale.empty() && row_scale.empty() && (in != at::kFloat || !weight_only),
              "a floating x needs an out of its dtype, no scales, and half precision beside an int8 weight");
      return all(bias, {in == at::kHalf ? at::kHalf : at::kFloat});
    }
    all(bias, {at::kInt, at::kBFloat16});
    require(axis == 0 && result != at::kFloat, "int8 needs groupType 0, and has no float32 out");
    if (result == at::kInt) return;
    require(!scale.empty() && (row_scale.empty() || result != at::kChar),
            "int8 needs a scale, and takes none for each token with an int8 out");
    result == at::kChar ? all(scale, {at::kLong, at::kUInt64})
                        : all(scale, {result == at::kHalf ? at::kFloat : result});
  }

  bool is_stacked() const { return weight[0].rank() == 3; }

  Tensor of_group(const InList& list, int64_t group) const {
    return list.empty() ? Tensor() : is_stacked() ? (*list[0])[group] : *list[group];
  }

  Tensor multiply(int64_t group, const Tensor& rows, const Tensor& row_scales = {}) const {
    Tensor w = of_group(weight, group);
    const Tensor b = of_group(bias, group);
    if (rows.scalar_type() == at::kChar)
      return scaled_product(whole_product(rows, w), of_group(scale, group), row_scales, b, out[0].dtype());
    w = w.to(at::kFloat);
    if (!antiquant_scale.empty())
      w = (w + of_group(antiquant_offset, group)) * of_group(antiquant_scale, group);
    const Tensor product = at::matmul(rows.to(at::kFloat), w);
    return b.defined() ? product + b : product;
  }
};

}  // namespace

SIM_KERNEL(DynamicQuantV2, In x, OptionalIn smooth, OptionalIn group_index, int64_t dst_type, Out y,
           Out scale, OptionalOut offset) {
  require(!offset, "the software device has no asymmetric quantization");
  const bool packs = y.dtype() == at::kInt, plain_only = config().soc.family == kAtlasTraining;
  const int64_t width = x.size(-1);
  require(x.rank() > 1 && dst_type == (packs ? ACL_INT32 : ACL_INT8),
          "x needs two axes, and dstType yOut's type");
  require(!packs || width % 8 == 0, "the last axis of x must be a multiple of 8");
  require(!plain_only || (!packs && width % 32 == 0),
          "this chip makes only int8, of a multiple of 32 values");
  require(!group_index || (smooth && group_index.numel() <= 1024), "groups need smooth scales, 1024 at most");
  require_shape(smooth, group_index ? Shape{group_index.numel(), width} : Shape{width});
  require_dtype(smooth, x.dtype());
  Shape shape = x.dims();
  shape.back() /= packs ? 8 : 1;
  require_shape(y, shape);
  require_shape(scale, x.shape().slice(0, x.rank() - 1));
  return [=] {
    if (x.numel() == 0) return;
    Tensor rows = x.as(at::kFloat).reshape({-1, width});
    // On Atlas training the smoothing arguments are reserved, and take no part.
    if (smooth && !plain_only) {
      // CANN does not say what becomes of rows past the last total.
      const Tensor numbers = at::arange(rows.size(0), at::dtype(at::kInt));
      const auto groups = [&] { return at::bucketize(numbers, (*group_index).slice(0, 0, -1), false, true); };
      rows = rows * (group_index ? (*smooth).index_select(0, groups()) : *smooth);
    }
    const auto [values, scales] = quantized_rows(rows, packs ? 7 : 127);
    scale.store(scales);
    if (!packs) return y.store(values);
    const Tensor shifts = at::arange(0, 32, 4, at::dtype(at::kLong));
    y.store(at::bitwise_left_shift(values.reshape({-1, 8}).to(at::kLong) & 15, shifts).sum(1).to(at::kInt));
  };
}

SIM_KERNEL(TransQuantParamV2, In scale, OptionalIn offset, Out out) {
  const bool follows_offset = offset && scale.rank() == 1 && offset.numel() > scale.numel();
  require_shape(out, follows_offset ? Shape{offset.numel()} : scale.dims());
  for (const In& given : std::initializer_list<In>{scale, offset}) {
    require(!offset || given.numel() == 1 || (given.numel() == out.numel() && given.size(-1) == out.numel()),
            "with an offset, ", given.name(), " must have the shape (1), (n) or (1, n)");
  }
  return [=] {
    Tensor bits = ((*scale).view(at::kInt).to(at::kLong) & kScaleMask) | (int64_t{1} << 46);
    if (offset) {
      const Tensor whole = (*offset).round().clamp_(-256, 255).to(at::kLong);
      bits = bits | at::bitwise_left_shift(whole & kOffsetMask, kOffsetShift);
    }
    out.store(bits.view(out.dtype()));
  };
}

// As on the A2, x2Offset is checked and not read: the offset that counts is the one packed into x2Scale.
SIM_KERNEL(QuantMatmulV5, In x1, In x2, OptionalIn row_scale, In scale, OptionalIn y_scale,
           OptionalIn x1_offset, OptionalIn offset, OptionalIn y_offset, OptionalIn bias, bool transpose1,
           bool transpose2, int64_t group_size, Out out) {
  for (const In& unused : {y_scale, x1_offset, y_offset})
    require(!unused || unused.numel() == 0, unused.name(), " must be null for int8");
  require(x1.dtype() == at::kChar && x2.dtype() == at::kChar && group_size == 0,
          "the software device multiplies only int8, with scales by tensor, channel or token");
  require(x2.rank() >= 2 && x2.rank() <= 6, "x2 must have 2 to 6 dimensions");
  const int64_t rows = x1.size(transpose1 ? -1 : -2), columns = x2.size(transpose2 ? -2 : -1);
  require(x1.size(transpose1 ? -2 : -1) == x2.size(transpose2 ? -1 : -2), "x1 and x2 differ in k");
  Shape shape =
      at::infer_size_dimvector(x1.shape().slice(0, x1.rank() - 2), x2.shape().slice(0, x2.rank() - 2));
  shape.append({rows, columns});
  require_shape(out, shape);
  require_shape(row_scale, rows);
  for (const In& given : std::initializer_list<In>{scale, offset})
    if (given && given.shape() != at::IntArrayRef(1)) require_shape(given, columns);
  require_shape(bias,
                bias && bias.rank() == 3 && out.rank() == 3 ? Shape{shape[0], 1, columns} : Shape{columns});

  const ScalarType dtype = out.dtype();
  const bool integral = !row_scale && is_among(bias, {at::kInt});
  const bool listed =
      is_packed(scale) ? integral && (dtype == at::kChar || dtype == at::kHalf ||
                                      (dtype == at::kBFloat16 && config().soc.family == k950))
      : dtype == at::kHalf
          ? row_scale && scale.dtype() == at::kFloat && is_among(bias, {at::kInt, at::kHalf, at::kFloat})
          : is_among(scale, {at::kFloat, at::kBFloat16}) &&
                (dtype == at::kInt ? integral
                                   : dtype == at::kBFloat16 && is_among(bias, {at::kInt, dtype, at::kFloat}));
  require(listed && is_among(row_scale, {at::kFloat}) && is_among(offset, {at::kFloat}) &&
              (!offset || dtype == at::kChar),
          "no kernel has this combination of dtypes for the scales, the offset, bias and out");
  if (is_packed(scale) || !row_scale) require_short_rows(x1), require_short_rows(x2);
  return Kernel([=] {
           const Tensor sums = whole_product(transpose1 ? (*x1).mT() : *x1, transpose2 ? (*x2).mT() : *x2);
           out.store(scaled_product(sums, *scale, *row_scale, *bias, dtype));
         })
      .with_workspace();
}

SIM_KERNEL(GroupedMatmulV5, InList x, InList weight, OptionalInList bias, OptionalInList scale,
           OptionalInList offset, OptionalInList antiquant_scale, OptionalInList antiquant_offset,
           OptionalInList row_scale, OptionalIn group_list, OptionalInList activation_input,
           OptionalInList activation_scale, OptionalInList activation_offset, int64_t split, int64_t axis,
           int64_t form, int64_t activation, OptionalIntArray tuning, OutList out, OptionalInList features,
           OptionalInList dynamic_scale) {
  require(!x.empty() && !weight.empty() && !out.empty(), "x, weight and out must not be empty lists");
  for (const InList& unused :
       {offset, activation_input, activation_scale, activation_offset, features, dynamic_scale})
    if (!unused.empty()) refuse(ACLNN_ERR_PARAM_INVALID, unused[0].name(), " must be null");
  require(activation == 0, "the software device has no activation here");
  const GroupedOperands operands{x, weight, bias, scale, antiquant_scale, antiquant_offset, row_scale, out};
  operands.require_dtypes(axis);

  const bool stacked = axis == 0 && weight.size() == 1, shares_rows = axis == 0 && x.size() == 1;
  const int64_t groups = axis != -1 && weight.size() == 1 && group_list ? group_list.size(0) : weight.size();
  if (axis == -1) {
    require((split == 0 || split == 1) && !group_list && x.size() == weight.size() && out.size() == x.size(),
            "groupType -1 needs splitItem 0 or 1, no group list, and lists of one length");
  } else {
    require((split == 2 || split == 3) && out.size() == 1 && (group_list || x.size() > 1) &&
                (axis == 2 ? x.size() == 1 && weight.size() == 1
                           : axis == 0 && (x.size() == 1 || x.size() == weight.size())),
            "groupType 0 and 2 need splitItem 2 or 3, one out, and a group list for one x");
  }
  require(groups <= (weight.size() == 1 ? 1024 : 128), "there are too many groups");
  require(form == 0 || form == 1 || (form == 2 && x[0].dtype() == at::kChar),
          "groupListType must be 0 or 1, or 2 for int8");
  require_shape(group_list, form == 2 ? Shape{groups, 2} : Shape{groups});
  require(x[0].dtype() != at::kFloat || (axis != -1 && weight.size() == 1), "float32 needs single tensors");
  require(row_scale.empty() || (stacked && row_scale.size() == 1),
          "a scale for each token needs single tensors");
  if (!row_scale.empty()) require_shape(row_scale[0], x[0].size(0));

  int64_t total = 0;
  for (const In& rows : x) {
    require(rows.rank() == x[0].rank() && rows.rank() <= (axis == -1 ? 6 : 2) && rows.rank() >= 2, "x has ",
            rows.rank(), " dimensions");
    require(is_transposed_matrix(rows) == (axis == 2), "x must be transposed for groupType 2, and only then");
    require_short_rows(rows);
    total += rows.size(0);
  }
  require(!tuning || tuning->empty() || ((*tuning)[0] >= 0 && (*tuning)[0] <= total),
          "tuningConfigOptional must be from 0 to M");
  for (size_t i = 0; i < weight.size(); ++i) {
    const In &w = weight[i], &rows = x[x.size() > 1 ? i : 0];
    require(w.rank() == (stacked ? 3 : 2) && (!stacked || w.size(0) == groups) && w.size(-2) == rows.size(-1),
            "weight ", w.shape(), " does not suit x ", rows.shape(), " and the groups");
    require(is_transposed_matrix(w) == (axis != 2 && is_transposed_matrix(weight[0])),
            "the weights must all be transposed or none, and none for groupType 2");
    require_short_rows(w);
    for (const InList& list : {bias, scale, antiquant_scale, antiquant_offset}) {
      if (list.empty()) continue;
      require(list.size() == weight.size(), list[0].name(), " must be as long as weight");
      require_shape(list[i], stacked ? Shape{groups, w.size(-1)} : Shape{w.size(-1)});
    }
    Shape shape = axis == -1 ? rows.dims() : axis == 0 ? Shape{total, 0} : Shape{groups, total, 0};
    shape.back() = w.size(-1);
    require_shape(out[axis == -1 ? i : 0], shape);
  }

  // Rows past the last group are left as they were.
  return Kernel([=] {
           int64_t start = 0;
           if (axis == 2 || shares_rows) {
             for (const auto& [group, size] : read_groups(*group_list, form, x[0].size(axis == 2))) {
               const auto part = [&](const In& whole, int64_t dim) {
                 return (*whole).narrow(dim, start, size);
               };
               if (axis == 2) {
                 (*out[0])[group].copy_(
                     at::mm(part(x[0], 1).to(at::kFloat), part(weight[0], 0).to(at::kFloat)));
               } else if (size > 0) {
                 part(out[0], 0).copy_(operands.multiply(
                     group, part(x[0], 0), row_scale.empty() ? Tensor() : part(row_scale[0], 0)));
               }
               start += size;
             }
             return;
           }
           for (size_t i = 0; i < x.size(); start += x[i++].size(0))
             (axis == -1 ? *out[i] : (*out[0]).narrow(0, start, x[i].size(0)))
                 .copy_(operands.multiply(i, *x[i]));
         })
      .with_workspace();
}

// The vendor's wheel calls V5 only if it finds this one too.
SIM_KERNEL(GroupedMatmulV4, InList x, InList weight, OptionalInList bias, OptionalInList scale,
           OptionalInList offset, OptionalInList antiquant_scale, OptionalInList antiquant_offset,
           OptionalInList row_scale, OptionalIn group_list, OptionalInList activation_input,
           OptionalInList activation_scale, OptionalInList activation_offset, int64_t split, int64_t axis,
           int64_t form, int64_t activation, OutList out, OptionalInList features,
           OptionalInList dynamic_scale) {
  return plan_GroupedMatmulV5(x, weight, bias, scale, offset, antiquant_scale, antiquant_offset, row_scale,
                              group_list, activation_input, activation_scale, activation_offset, split, axis,
                              form, activation, std::nullopt, out, features, dynamic_scale);
}
