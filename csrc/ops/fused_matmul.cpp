// Quantization to int8, and the quantized and the grouped matrix product.
#include "ops/fused.h"

namespace npu {
namespace {

using OptionalInt = std::optional<int64_t>;
using OptionalTensors = std::optional<at::TensorList>;

constexpr int64_t kLongestRow = 65535;  // of a matrix as it lies in memory

// The vendor's schemas carry dtypes as integers.
ScalarType named_dtype(OptionalInt number, ScalarType otherwise) {
  only_if(!number || (*number >= 0 && *number < c10::NumScalarTypes));
  return number ? static_cast<ScalarType>(*number) : otherwise;
}

bool is_vector_of(In tensor, int64_t length) { return tensor.sizes() == IntArrayRef(length); }

// As CANN tells it: by the strides of the last two axes.
bool lies_transposed(In matrix) {
  return matrix.stride(-2) == 1 && matrix.stride(-1) == matrix.size(-2) &&
         matrix.size(-2) * matrix.size(-1) > 1;
}

// CANN reads a matrix that is contiguous or the transpose of one.
Tensor as_cube_operand(In matrix, bool may_be_transposed) {
  only_if(matrix.numel() > 0);
  const bool kept = may_be_transposed && lies_transposed(matrix) && matrix.mT().is_contiguous();
  only_if(matrix.size(kept ? -2 : -1) <= kLongestRow);
  if (kept) return matrix;
  // A contiguous row or column may have the strides of a transpose.
  return dense(matrix).view(-1).view(matrix.sizes());
}

Tensor packed_scale(In scale, OptionalIn offset) {
  const bool longer = is_given(offset) && offset->numel() > scale.numel();
  const Tensor packed = empty((longer ? *offset : scale).sizes(), at::kLong);
  ACLNN(TransQuantParamV2, dense(scale), dense_if_given(offset), packed);
  return packed;
}

// The lists of a grouped product that hold a vector for each group.
std::vector<Tensor> group_vectors(OptionalTensors given, at::TensorList weights, ScalarType dtype) {
  std::vector<Tensor> vectors;
  if (!given || given->empty()) return vectors;
  only_if(given->size() == weights.size());
  for (size_t i = 0; i < weights.size(); ++i) {
    at::DimVector shape(weights[i].sizes());
    shape.erase(shape.end() - 2);
    const Tensor& vector = (*given)[i];
    const bool widens = vector.scalar_type() == at::kBFloat16 && dtype == at::kFloat;
    only_if(vector.sizes() == IntArrayRef(shape) && (widens || vector.scalar_type() == dtype));
    vectors.push_back(dense(cast(vector, dtype)));
  }
  return vectors;
}

// Makes one result for each tensor of `x`, which is what detail::Kernel can replay.
std::vector<Tensor> grouped_product(at::TensorList x, at::TensorList weight, OptionalTensors bias,
                                    OptionalTensors scale, OptionalTensors offset,
                                    OptionalTensors antiquant_scale, OptionalTensors antiquant_offset,
                                    OptionalTensors per_token_scale, OptionalIn group_list,
                                    OptionalTensors activation_input, OptionalTensors activation_scale,
                                    OptionalTensors activation_offset, OptionalInt split_item,
                                    OptionalInt group_type, OptionalInt group_list_type, OptionalInt act_type,
                                    at::OptionalIntArrayRef tuning, OptionalInt output_dtype,
                                    OptionalInt x_dtype, OptionalInt weight_dtype, OptionalInt scale_dtype,
                                    OptionalInt per_token_scale_dtype) {
  const auto has = [](OptionalTensors list) { return list && !list->empty(); };
  only_if(!x.empty() && !weight.empty() && weight.size() <= 128 && !has(offset) && !has(activation_input) &&
          !has(activation_scale) && !has(activation_offset) && act_type.value_or(0) == 0 && !x_dtype &&
          !weight_dtype && !scale_dtype && !per_token_scale_dtype);
  const ScalarType in = x[0].scalar_type(), out = named_dtype(output_dtype, in);
  const int64_t split = split_item.value_or(0), form = group_list_type.value_or(0);
  const int64_t axis = group_type.value_or(is_given(group_list) ? 0 : -1);
  const bool stacked = axis == 0 && weight.size() == 1, quantized = in == at::kChar;
  const bool weight_only = !quantized && weight[0].scalar_type() == at::kChar;

  int64_t groups = weight.size();
  if (axis == -1) {
    only_if(!is_given(group_list) && x.size() == weight.size() && (split == 0 || split == 1) && form == 0);
  } else {
    only_if((axis == 0 || (axis == 2 && weight.size() == 1)) && x.size() == 1 && (split == 2 || split == 3) &&
            is_given(group_list) && group_list->dim() > 0 && group_list->scalar_type() == at::kLong);
    if (weight.size() == 1) groups = group_list->size(0);
    const bool sparse = form == 2 && quantized && acl::soc_family() != acl::k950;
    only_if(groups > 0 && groups <= 1024 &&
            (sparse ? group_list->sizes() == IntArrayRef({groups, 2})
                    : (form == 0 || form == 1) && is_vector_of(*group_list, groups)));
  }
  only_if(!has(per_token_scale) || (stacked && per_token_scale->size() == 1 && x[0].dim() == 2 &&
                                    is_vector_of(per_token_scale->front(), x[0].size(0)) &&
                                    per_token_scale->front().scalar_type() == at::kFloat));
  only_if(has(antiquant_scale) == weight_only && has(antiquant_offset) == weight_only);
  if (quantized) {
    only_if(
        axis == 0 && has(scale) == (out != at::kInt) &&
        (at::isReducedFloatingType(out) || ((out == at::kInt || out == at::kChar) && !has(per_token_scale))));
  } else {
    only_if(out == in && !has(scale) && !has(per_token_scale) &&
            (axis != 2 || (!has(bias) && !weight_only)) &&
            (in != at::kFloat || (axis != -1 && weight.size() == 1 && !weight_only)));
  }
  only_if(supports(acl::op::GroupedMatmulV5, in) && acl::chip_has(acl_dtype(out)));

  std::vector<Tensor> left, right, results;
  for (size_t i = 0; i < weight.size(); ++i) {
    const Tensor &rows = x[axis == -1 ? i : 0], &w = weight[i];
    only_if(w.dim() == (stacked ? 3 : 2) && (!stacked || w.size(0) == groups) && rows.dim() == x[0].dim() &&
            rows.dim() >= 2 && rows.dim() <= (axis == -1 ? 6 : 2) && rows.size(-1) == w.size(-2) &&
            rows.scalar_type() == in && w.scalar_type() == (weight_only ? at::kChar : in) &&
            (axis == -1 || w.size(-1) == weight[0].size(-1)));
    right.push_back(as_cube_operand(w, axis != 2));
    only_if(lies_transposed(right[i]) == lies_transposed(right[0]));
    if (i >= x.size()) continue;
    // Where the summed axis is shared out, CANN wants x transposed; otherwise not.
    left.push_back(axis == 2 ? as_cube_operand(rows.t(), false).t() : as_cube_operand(rows, false));
    only_if(lies_transposed(left[i]) == (axis == 2));
    at::DimVector shape(rows.sizes());
    shape.back() = w.size(-1);
    if (axis == 2) shape.insert(shape.begin(), groups);
    results.push_back(empty(shape, out));
  }
  const ScalarType bias_dtype = quantized ? at::kInt : in == at::kHalf ? at::kHalf : at::kFloat;
  const ScalarType scales_dtype = out == at::kChar ? at::kLong : out == at::kHalf ? at::kFloat : out;
  const std::vector<Tensor> none;
  // CANN refuses a hint that does not suit the call, which would not make it wrong.
  const bool tunes = quantized && stacked && tuning && !tuning->empty() && tuning->front() >= 0 &&
                     tuning->front() <= x[0].size(0);
  ACLNN(GroupedMatmulV5, left, right, group_vectors(bias, weight, bias_dtype),
        group_vectors(scale, weight, scales_dtype), none, group_vectors(antiquant_scale, weight, in),
        group_vectors(antiquant_offset, weight, in),
        has(per_token_scale) ? std::vector{dense(per_token_scale->front())} : none,
        dense_if_given(group_list), none, none, none, split, axis, form, 0, tunes ? *tuning : IntArrayRef(),
        results, none, none);
  return results;
}

template <class... Rest>
torch::CppFunction planned_where_possible(std::vector<Tensor> (*function)(at::TensorList, Rest...)) {
  constexpr size_t kGroupList = 7, kSplitItem = 11;
  const auto planned = detail::fused_kernel("npu_grouped_matmul", function);
  return torch::CppFunction([planned](at::TensorList x, Rest... rest) {
    const auto others = std::tie(rest...);
    const bool joined = std::get<kSplitItem>(others).value_or(0) >= 2;
    if (joined ? x.size() == 1 : !is_given(std::get<kGroupList>(others))) return planned(x, rest...);
    return compose("npu_grouped_matmul", box(x, rest...)).toTensorVector();
  });
}

[[maybe_unused]] const bool grouped_matmul_registered =
    register_fused("npu_grouped_matmul", planned_where_possible(grouped_product));

}  // namespace

NPU_FUSED(TensorPair, npu_dynamic_quant, In input, OptionalIn smooth, OptionalIn group_index,
          OptionalInt dst_type, std::string_view quant_mode, double dst_type_max) {
  const ScalarType asked = named_dtype(dst_type, at::kChar);
  const bool packs = asked == at::kQUInt4x2;
  only_if(input.dim() >= 2 && input.numel() > 0 && quant_mode == "pertoken" && dst_type_max == 0 &&
          (packs ? input.size(-1) % 8 == 0 : asked == at::kChar));
  at::DimVector smooth_shape{input.size(-1)}, shape(input.sizes());
  if (is_given(group_index)) {
    only_if(is_given(smooth) && group_index->dim() == 1 && group_index->numel() > 0 &&
            group_index->numel() <= 1024 && holds_indices(*group_index));
    smooth_shape.insert(smooth_shape.begin(), group_index->numel());
  }
  only_if(!is_given(smooth) ||
          (smooth->sizes() == IntArrayRef(smooth_shape) && smooth->scalar_type() == input.scalar_type()));
  shape.back() /= packs ? 8 : 1;
  const Tensor y = empty(shape, packs ? at::kInt : at::kChar);
  const Tensor scale = empty(input.sizes().slice(0, input.dim() - 1), at::kFloat);
  ACLNN(DynamicQuantV2, input, smooth, cast(group_index.value_or(Tensor()), at::kInt),
        static_cast<int64_t>(acl_dtype(y.scalar_type())), y, scale, nullptr);
  return {y, scale};
}

NPU_FUSED(Tensor, npu_trans_quant_param, In scale, OptionalIn offset, OptionalInt round_mode) {
  only_if(round_mode.value_or(0) == 0 && (scale.dim() == 1 || scale.dim() == 2) && scale.numel() > 0);
  only_if(!is_given(offset) ||
          (offset->scalar_type() == at::kFloat && scale.dim() == 1 && offset->dim() == 1 &&
           offset->numel() > 0 &&
           (offset->numel() == scale.numel() || offset->numel() == 1 || scale.numel() == 1)));
  return packed_scale(scale, offset);
}

NPU_FUSED(Tensor, npu_quant_matmul, In x1, In x2, In scale, OptionalIn offset, OptionalIn pertoken_scale,
          OptionalIn bias, OptionalInt output_dtype, OptionalInt x1_dtype, OptionalInt x2_dtype,
          OptionalInt pertoken_scale_dtype, OptionalInt scale_dtype, at::OptionalIntArrayRef group_sizes,
          OptionalIn y_scale) {
  only_if(!x1_dtype && !x2_dtype && !pertoken_scale_dtype && !scale_dtype && !group_sizes &&
          !is_given(y_scale) && supports(acl::op::QuantMatmulV5, x1.scalar_type()) &&
          x2.scalar_type() == at::kChar);
  only_if(x1.dim() >= 2 && x1.dim() <= 6 && x2.dim() >= 2 && x1.size(-1) == x2.size(-2) &&
          (x2.dim() == 2 ||
           (x2.dim() == x1.dim() && x1.sizes().slice(0, x1.dim() - 2) == x2.sizes().slice(0, x2.dim() - 2))));
  const int64_t columns = x2.size(-1);
  const auto per_column = [&](In tensor) { return is_vector_of(tensor, 1) || is_vector_of(tensor, columns); };
  const ScalarType out = named_dtype(output_dtype, at::kChar);
  const bool packed = scale.scalar_type() == at::kLong, real = out == at::kHalf || out == at::kBFloat16;
  const bool adds_last = is_given(bias) && bias->scalar_type() != at::kInt;
  only_if((real || out == at::kChar || out == at::kInt) && per_column(scale) &&
          (packed ? out == at::kHalf || out == at::kChar
                  : scale.scalar_type() == at::kFloat || scale.scalar_type() == at::kBFloat16));
  only_if(!is_given(offset) ||
          (out == at::kChar && per_column(*offset) && offset->scalar_type() == at::kFloat));
  only_if((real && !packed) || (!adds_last && !is_given(pertoken_scale)));
  only_if(!is_given(bias) || (is_vector_of(*bias, columns) && (!adds_last || bias->scalar_type() == out ||
                                                               bias->scalar_type() == at::kFloat)));

  // With one weight, the batches are just more rows.
  const bool merges = x2.dim() == 2 && x1.dim() > 2;
  const Tensor left = as_cube_operand(merges ? dense(x1).flatten(0, -2) : x1, true);
  const int64_t rows = left.size(-2);
  Tensor factor = scale, row_factor;
  if (is_given(pertoken_scale)) {
    only_if(pertoken_scale->scalar_type() == at::kFloat &&
            (is_vector_of(*pertoken_scale, rows) ||
             (merges && pertoken_scale->sizes() == x1.sizes().slice(0, x1.dim() - 1))));
    row_factor = dense(*pertoken_scale).view(-1);
  }
  if (out == at::kChar && (!packed || is_given(offset))) {
    // CANN's kernel reads the offset from the packed scale alone, whose low word is a float32.
    factor = packed_scale(packed ? dense(scale).view(at::kFloat).slice(0, 0, {}, 2) : cast(scale, at::kFloat),
                          offset);
  } else if (out == at::kHalf && !packed) {
    // Without a scale for each row CANN wants the packed form here too, which would cost 13 bits.
    factor = cast(scale, at::kFloat);
    if (!row_factor.defined()) row_factor = full(rows, 1, at::kFloat);
  }
  at::DimVector shape(x1.sizes());
  shape.back() = columns;
  const Tensor y = empty(shape, out);
  ACLNN(QuantMatmulV5, left, as_cube_operand(x2, true), row_factor, dense(factor), nullptr, nullptr, nullptr,
        nullptr, dense_if_given(bias), false, false, 0, merges ? y.view({rows, columns}) : y);
  return y;
}

}  // namespace npu
