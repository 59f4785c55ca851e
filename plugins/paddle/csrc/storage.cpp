// The kernels that work on Paddle's tensors as they lie in memory, in every dtype. Paddle calls most of them
// with no fallback, or with one that writes to the device's address.
#include "in_place.h"
#include "paddle/phi/common/scalar.h"
#include "tensors.h"

namespace plugin {
namespace {

// A tensor's elements as integers. Those of 16 bytes get a last axis of two.
struct Bits {
  explicit Bits(const phi::DenseTensor& tensor) {
    check_device(tensor);
    const int64_t size = phi::SizeOf(tensor.dtype()), unit = std::min<int64_t>(size, 8);
    Dims shape = common::vectorize(tensor.dims()), strides = common::vectorize(tensor.strides());
    require(strides.size() == shape.size(), "strides ", strides, " do not suit shape ", shape);
    if (size > unit) {
      for (int64_t& stride : strides) stride *= 2;
      shape.push_back(2), strides.push_back(1);
    }
    int64_t first = tensor.meta().offset, span = count_of(shape) > 0;
    for (size_t axis = 0; axis < shape.size() && span > 0; ++axis) {
      if (strides[axis] < 0) {
        first += (shape[axis] - 1) * strides[axis] * unit;
        strides[axis] *= -1;
        reversed.push_back(axis);
      }
      span += (shape[axis] - 1) * strides[axis];
    }
    require(span == 0 ||
                (tensor.initialized() && first >= 0 && first + span * unit <= int64_t(tensor.capacity())),
            "a tensor of shape ", shape, " and strides ", strides, " reaches out of its memory");
    void* data = span == 0 ? nullptr : static_cast<std::byte*>(tensor.Holder()->ptr()) + first;
    values = Array::over(nullptr, data, {span},
                         unit == 1   ? ACL_UINT8
                         : unit == 2 ? ACL_INT16
                         : unit == 4 ? ACL_INT32
                                     : ACL_INT64);
    values.shape = shape, values.strides = strides;
  }

  Array values;
  Dims reversed;  // CANN takes no negative strides, so `values` runs backwards along these axes
};

void allocate_dense(Out out, phi::DataType dtype, const phi::DDim& shape) {
  count_of(common::vectorize(shape));
  phi::DenseTensor& tensor = out.tensor();
  const phi::DenseTensorMeta meta(dtype, shape, tensor.layout(),
                                  tensor.initialized() ? tensor.meta().offset : 0);
  tensor.set_meta(meta);
  current_context->Alloc(&tensor, dtype);
}

void copy_elements(const phi::DenseTensor& to, const phi::DenseTensor& from) {
  const Bits target(to), source(from);
  Array values = flip(source.values, source.reversed);
  while (values.rank() > target.values.rank() && values.size(0) == 1) values = values.at(0, 0);
  if (to.Holder() == from.Holder()) values = copy(values, values.dtype);
  assign(target.values, flip(values.expanded(target.values.shape), target.reversed));
}

void copy_into(Raw x, Out out) {
  const phi::DenseTensor source = *x.tensor;
  if (&out.tensor() == x.tensor && source.place() == current_context->GetPlace()) return;
  allocate_dense(out, source.dtype(), source.dims());
  if (source.numel() == 0 || (source.data() == out.tensor().data() && source.meta().is_contiguous())) return;
  if (source.place() == current_context->GetPlace()) return copy_elements(out.tensor(), source);
  check_device(source);
  require(source.meta().is_contiguous(), "a tensor on the CPU must be contiguous to be copied");
  current_device().upload(out.tensor().data(), source.data(), source.numel() * phi::SizeOf(source.dtype()));
}

template <class T>
void convert(const phi::Scalar& value, int64_t* words) {
  const T element = value.to<T>();
  std::memcpy(words, &element, sizeof element);
}

// The bytes of an element.
std::array<int64_t, 2> words_of(const Number& number, phi::DataType dtype) {
  const auto& value = *static_cast<const phi::Scalar*>(number.scalar);
  std::array<int64_t, 2> words{};
  switch (dtype) {
#define CASE(Type, dtype)               \
  case dtype:                           \
    convert<Type>(value, words.data()); \
    break;
    CASE(bool, phi::DataType::BOOL)
    CASE(float, phi::DataType::FLOAT32)
    CASE(double, phi::DataType::FLOAT64)
    CASE(phi::dtype::float16, phi::DataType::FLOAT16)
    CASE(phi::dtype::bfloat16, phi::DataType::BFLOAT16)
    CASE(phi::dtype::float8_e4m3fn, phi::DataType::FLOAT8_E4M3FN)
    CASE(phi::dtype::float8_e5m2, phi::DataType::FLOAT8_E5M2)
    CASE(phi::dtype::complex<float>, phi::DataType::COMPLEX64)
    CASE(phi::dtype::complex<double>, phi::DataType::COMPLEX128)
#undef CASE
    default:
      words[0] = number.integer;
  }
  return words;
}

void fill_with(const phi::DenseTensor& tensor, const Number& number) {
  const auto words = words_of(number, tensor.dtype());
  const Array x = Bits(tensor).values;
  switch (phi::SizeOf(tensor.dtype())) {
    case 1:
      return fill(x, static_cast<uint8_t>(words[0]));
    case 2:
      return fill(x, static_cast<int16_t>(words[0]));
    case 4:
      return fill(x, static_cast<int32_t>(words[0]));
    case 8:
      return fill(x, words[0]);
    default:
      for (const int part : {0, 1}) fill(x.at(-1, part), words[part]);
  }
}

void make_full(Out out, const phi::DDim& shape, const Number& value) {
  allocate_dense(out, out.tensor().dtype(), shape);
  fill_with(out.tensor(), value);
}

// Copies `x` to `out` unless they are one, and returns the view of `out` that Python's slices select.
phi::DenseTensor selection(Raw x, const Dims& starts, const Dims& ends, const Dims& steps, const Dims& axes,
                           const Dims& dropped, const Dims& added, Out out) {
  copy_into(x, out);
  require(starts.size() == axes.size() && ends.size() == axes.size() && steps.size() == axes.size(),
          "the slices do not suit the axes ", axes);
  phi::DenseTensorMeta meta = out.tensor().meta();
  Dims shape = common::vectorize(meta.dims), strides = common::vectorize(meta.strides);
  for (size_t i = 0; i < axes.size(); ++i) {
    const int64_t axis = wrap_axis(axes[i], shape.size()), size = shape[axis], step = steps[i],
                  back = step < 0;
    require(step != 0, "a slice's step cannot be zero");
    const auto bound = [&](int64_t index) {
      return std::clamp(index < 0 ? index + size : index, -back, size - back);
    };
    const int64_t start = bound(starts[i]), distance = (bound(ends[i]) - start) * (back ? -1 : 1);
    shape[axis] = distance > 0 ? (distance - 1) / std::abs(step) + 1 : 0;
    // An index of -1 comes as the slice from -1 to 0.
    if (std::ranges::count(dropped, axis) && starts[i] == -1 && size > 0) shape[axis] = 1;
    if (shape[axis] > 0) meta.offset += start * strides[axis] * phi::SizeOf(meta.dtype);
    if (shape[axis] > 1) strides[axis] *= step;
  }
  for (int64_t axis = shape.size(); axis-- > 0;) {
    if (shape[axis] == 1 && std::ranges::count(dropped, axis))
      shape.erase(shape.begin() + axis), strides.erase(strides.begin() + axis);
  }
  for (const int64_t axis : added) {
    const int64_t place = std::min<int64_t>(
        axis - std::ranges::count_if(dropped, [&](int64_t d) { return d < axis; }), shape.size());
    shape.insert(shape.begin() + place, 1), strides.insert(strides.begin() + place, 1);
  }
  meta.dims = common::make_ddim(shape), meta.strides = common::make_ddim(strides);
  return {out.tensor().Holder(), meta};
}

// Makes `out` a view of the memory of `source`, or of a longer copy if it would reach beyond that.
void view_memory(Raw x, Raw source, const Dims& shape, const Dims& strides, int64_t offset, Out out) {
  require(strides.size() == shape.size() && offset >= 0 &&
              std::ranges::all_of(strides, [](int64_t stride) { return stride >= 0; }),
          "strides ", strides, " and offset ", offset, " do not suit shape ", shape);
  phi::DenseTensorMeta meta(x.tensor->dtype(), common::make_ddim(shape), common::make_ddim(strides));
  meta.offset = offset;
  int64_t span = count_of(shape) > 0;
  for (size_t axis = 0; axis < shape.size() && span > 0; ++axis)
    span += count_of({shape[axis] - 1, strides[axis]});
  const int64_t size = phi::SizeOf(meta.dtype), needed = span == 0 ? 0 : offset + count_of({span, size});
  auto memory = source.tensor->Holder();
  if (const int64_t held = memory ? memory->size() : 0; needed > held) {
    const auto bytes = [](const auto& holder, int64_t count) {
      return phi::DenseTensor(holder, {phi::DataType::UINT8, {count}});
    };
    phi::DenseTensor longer;
    allocate_dense(Out(&longer), phi::DataType::UINT8, {needed});
    if (held > 0) copy_elements(bytes(longer.Holder(), held), bytes(memory, held));
    memory = longer.Holder();
  }
  out.tensor().ShareDataWith(phi::DenseTensor(memory, meta));
  let_move(out.tensor());
}

}  // namespace

void offer_storage() {
  // On the CPU, these two would write to a copy, which other views of the tensor never see.
  kernel("set_value_with_tensor", kEveryDtype,
         [](Raw x, Raw value, const IntArray& starts, const IntArray& ends, const IntArray& steps,
            const Dims& axes, const Dims& dropped, const Dims& added, Out out) {
           require(value.tensor->dtype() == x.tensor->dtype(), "the value has another dtype than the tensor");
           phi::DenseTensor source = *value.tensor;
           if (source.place() != current_context->GetPlace()) source.clear(), copy_into(value, Out(&source));
           copy_elements(selection(x, starts, ends, steps, axes, dropped, added, out), source);
         });
  kernel("set_value", kEveryDtype,
         [](Raw x, const IntArray& starts, const IntArray& ends, const IntArray& steps, const Dims& axes,
            const Dims& dropped, const Dims& added, const Dims& shape, const std::vector<Number>& values,
            Out out) {
           const phi::DenseTensor target = selection(x, starts, ends, steps, axes, dropped, added, out);
           if (target.numel() == 0) return;
           if (values.size() == 1) return fill_with(target, values[0]);
           require(count_of(shape) == std::ssize(values), values.size(), " values do not fill shape ", shape);
           const size_t size = phi::SizeOf(target.dtype());
           std::vector<std::byte> bytes(values.size() * size);
           for (size_t i = 0; i < values.size(); ++i)
             std::memcpy(&bytes[i * size], words_of(values[i], target.dtype()).data(), size);
           phi::DenseTensor source;
           allocate_dense(Out(&source), target.dtype(), common::make_ddim(shape));
           if (!bytes.empty()) current_device().upload(source.data(), bytes.data(), bytes.size());
           copy_elements(target, source);
         });
  kernel("full", kEveryDtype, [](const IntArray& shape, Number value, phi::DataType dtype, Out out) {
    allocate_dense(out, dtype, common::make_ddim(shape));
    fill_with(out.tensor(), value);
  });
  kernel("full_like", kEveryDtype,
         [](Raw x, Number value, Dtype, Out out) { make_full(out, x.tensor->dims(), value); });
  kernel("fill", kEveryDtype, [](Raw x, Number value, Out out) {
    out.tensor().initialized() ? fill_with(out.tensor(), value) : make_full(out, x.tensor->dims(), value);
  });
  kernel("contiguous", kEveryDtype, [](Raw x, Out out) {
    const phi::DenseTensor source = *x.tensor;
    out.tensor().clear();
    copy_into({&source}, out);
  });
  kernel("strided_copy", kEveryDtype,
         [](Raw x, const Dims& shape, const Dims& strides, int64_t offset, Out out) {
           phi::DenseTensorMeta meta(x.tensor->dtype(), common::make_ddim(shape), common::make_ddim(strides));
           meta.offset = offset;
           out.tensor().set_meta(meta);
           copy_elements(out.tensor(), *x.tensor);
         });
  kernel("set", kEveryDtype,
         [](Raw x, Raw source, const Dims& shape, const Dims& strides, int64_t offset, Out out) {
           view_memory(x, source, shape, strides, offset, out);
         });
  kernel("assign", kEveryDtype, [](Raw x, Out out) { copy_into(x, out); });
  kernel("npu_identity", kEveryDtype, [](Raw x, int format, Out out) {
    if (format != -1)
      throw acl::Unsupported{"tensors have no private formats; unset FLAGS_npu_storage_format"};
    copy_into(x, out);
  });
}

}  // namespace plugin
