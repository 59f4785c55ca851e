#include "sim/hccl/elements.h"

#include <c10/util/BFloat16.h>
#include <c10/util/Half.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "sim/core/config.h"

namespace sim::hccl {
namespace {

template <HcclReduceOp op, class T>
T combine(T a, T b) {
  if constexpr (op == HCCL_REDUCE_MAX) {
    return a > b || a != a ? a : b;
  } else if constexpr (op == HCCL_REDUCE_MIN) {
    return a < b || a != a ? a : b;
  } else if constexpr (std::is_integral_v<T>) {
    return op == HCCL_REDUCE_SUM ? uint64_t(a) + uint64_t(b) : uint64_t(a) * uint64_t(b);  // wraps
  } else {
    return op == HCCL_REDUCE_SUM ? a + b : a * b;
  }
}

// In blocks of a fixed size, which the compiler vectorizes. Every step rounds to T.
template <class T, HcclReduceOp op>
void fold(std::byte* out, std::span<const std::byte* const> sources, size_t bytes) {
  const auto block = [&](size_t start, auto count) {
    T total[count];
    std::memcpy(total, sources[0] + start, sizeof total);
    for (const std::byte* source : sources.subspan(1)) {
      const T* values = reinterpret_cast<const T*>(source + start);
      for (size_t i = 0; i < count; ++i) total[i] = combine<op>(total[i], values[i]);
    }
    std::memcpy(out + start, total, sizeof total);
  };
  constexpr size_t kBlock = 128;
  size_t start = 0;
  for (; start + kBlock <= bytes; start += kBlock)
    block(start, std::integral_constant<size_t, kBlock / sizeof(T)>());
  for (; start < bytes; start += sizeof(T)) block(start, std::integral_constant<size_t, 1>());
}

using Folds = std::array<decltype(Reduction::run), 4>;
template <class T>
constexpr Folds kFolds = {fold<T, HCCL_REDUCE_SUM>, fold<T, HCCL_REDUCE_PROD>, fold<T, HCCL_REDUCE_MAX>,
                          fold<T, HCCL_REDUCE_MIN>};
constexpr const char* kOpNames[] = {"sum", "prod", "max", "min"};

struct Element {
  HcclDataType type;
  const char* name;
  size_t size;
  unsigned moved_by;  // families
  unsigned reduced_by = 0;
  Folds folds = {};
};

constexpr unsigned kFromA2 = kA2 | kA3 | k950, kEvery = kAtlasTraining | kFromA2;
constexpr Element kElements[] = {
    {HCCL_DATA_TYPE_FP32, "float32", 4, kEvery, kEvery, kFolds<float>},
    {HCCL_DATA_TYPE_FP16, "float16", 2, kEvery, kEvery, kFolds<c10::Half>},
    {HCCL_DATA_TYPE_BFP16, "bfloat16", 2, kFromA2, kFromA2, kFolds<c10::BFloat16>},
    {HCCL_DATA_TYPE_FP64, "float64", 8, kEvery, k950, kFolds<double>},
    {HCCL_DATA_TYPE_INT8, "int8", 1, kEvery, kEvery, kFolds<int8_t>},
    {HCCL_DATA_TYPE_INT16, "int16", 2, kEvery, kFromA2, kFolds<int16_t>},
    {HCCL_DATA_TYPE_INT32, "int32", 4, kEvery, kEvery, kFolds<int32_t>},
    {HCCL_DATA_TYPE_INT64, "int64", 8, kEvery, kEvery, kFolds<int64_t>},
    {HCCL_DATA_TYPE_UINT8, "uint8", 1, kEvery},
    {HCCL_DATA_TYPE_UINT16, "uint16", 2, kEvery},
    {HCCL_DATA_TYPE_UINT32, "uint32", 4, kEvery},
    {HCCL_DATA_TYPE_UINT64, "uint64", 8, kEvery, k950, kFolds<uint64_t>},
    {HCCL_DATA_TYPE_HIF8, "hifloat8", 1, k950},
    {HCCL_DATA_TYPE_FP8E4M3, "float8_e4m3", 1, k950},
    {HCCL_DATA_TYPE_FP8E5M2, "float8_e5m2", 1, k950},
    {HCCL_DATA_TYPE_FP8E8M0, "float8_e8m0", 1, k950},
};

const Element& element_of(HcclDataType type) {
  const Element* element = std::ranges::find(kElements, type, &Element::type);
  if (element == std::end(kElements)) refuse(HCCL_E_NOT_SUPPORT, "data type ", type, " is not supported");
  if (!(element->moved_by & config().soc.family))
    refuse(HCCL_E_NOT_SUPPORT, element->name, " is not supported on ", config().soc.name);
  return *element;
}

}  // namespace

size_t element_size(HcclDataType type) { return element_of(type).size; }

std::string describe(uint64_t count, HcclDataType type) {
  return std::to_string(count) + " " + element_of(type).name;
}

Reduction reduction(HcclDataType type, HcclReduceOp op, bool uneven) {
  const Element& element = element_of(type);
  const Family family = config().soc.family;
  if (op > HCCL_REDUCE_MIN) refuse(HCCL_E_NOT_SUPPORT, "there is no reduction ", op);
  bool lacking = !(element.reduced_by & family);
  lacking |= op == HCCL_REDUCE_PROD && (type == HCCL_DATA_TYPE_INT16 || type == HCCL_DATA_TYPE_BFP16);
  if (uneven) {
    lacking |= element.reduced_by == k950 || (op == HCCL_REDUCE_PROD && family != k950);
    lacking |= type == HCCL_DATA_TYPE_INT64 && family == kA2;
  }
  if (lacking)
    refuse(HCCL_E_NOT_SUPPORT, kOpNames[op], " of ", element.name, " is not supported on ",
           config().soc.name);
  return {kOpNames[op], element.folds[op]};
}

}  // namespace sim::hccl
