// What CANN's attention operators for training and for inference have in common.
#pragma once

#include "sim/kernels/checks.h"

namespace sim::attention {

constexpr int64_t kTriangle = 2048;  // the side of the mask that stands for any causal or band mask
constexpr int64_t kUnbounded = 1 << 30;
constexpr float kLowest = std::numeric_limits<float>::lowest();

enum SparseMode {
  kDefaultMask,
  kWholeMask,
  kTopLeftCausal,
  kBottomRightCausal,
  kBand,
  kPrefix,
  kCompressedPrefix,
  kLastIsBand,   // and the other packed sequences kBottomRightCausal
  kFirstIsBand,  // and the others kTopLeftCausal
};

inline bool given(const In& tensor) { return tensor && tensor.numel() > 0; }
inline bool given(const OptionalIntArray& array) { return array && !array->empty(); }
void require_absent(std::initializer_list<In> tensors);
void require_shape_among(const In& tensor, std::initializer_list<Shape> shapes);

// The order of a tensor's axes: Batch, N heads, Sequence, D features, H = N x D, and T for packed sequences.
struct Layout {
  bool is_packed() const { return letters.find('T') != letters.npos; }
  int64_t size(const In& tensor, char axis) const;
  int64_t batch(const In& tensor) const { return is_packed() ? 1 : size(tensor, 'B'); }
  int64_t length(const In& tensor) const { return size(tensor, is_packed() ? 'T' : 'S'); }
  int64_t width(const In& tensor, int64_t heads) const;
  Shape shape(int64_t batch, int64_t heads, int64_t length, int64_t width) const;
  // A view as batch, head, position, feature: the order of every Tensor below.
  Tensor ordered(const Tensor& tensor, int64_t heads) const;

  Text letters;
};

struct Range {
  int64_t start, length;
  int64_t end() const { return start + length; }
  Tensor of(const Tensor& tensor, int64_t dim) const {
    return start == 0 && length == tensor.size(dim) ? tensor : tensor.narrow(dim, start, length);
  }
};

// From running totals. One that is less than the one before stands for an empty sequence.
std::vector<Range> unpack_sequences(const Shape& ends);

// How far a row sees from the diagonal that starts at the top left, and how many columns all rows see.
struct Band {
  static Band of(int64_t mode, int64_t before, int64_t after, int64_t rows, int64_t columns);

  int64_t before = kUnbounded, after = kUnbounded, prefix = 0;
};

// On the stream. A card gives wrong results for a mask that contradicts its mode; here that is a fault.
void check_triangle(const Tensor& mask, int64_t rows, int64_t columns);
void check_agreement(const Tensor& hidden, const Band& band);

// The arithmetic, in float32 and on the stream.
struct Attention {
  // The result, and each row's greatest score and sum of exponentials.
  std::tuple<Tensor, Tensor, Tensor> forward() const;
  // The gradients of q, k and v.
  std::tuple<Tensor, Tensor, Tensor> backward(const Tensor& dy, const Tensor& max, const Tensor& sum,
                                              const Tensor& out) const;

  Tensor q, k, v;
  double scale;
  Band band;
  // CANN hides a score by making it the lowest float, so a row that sees nothing averages what it should not
  // see. Asked to, or if the band alone leaves such rows, it gives them zeros, and the greatest float as sum.
  bool mends_blind_rows = false;
  // Each has the shape of all scores, or is undefined.
  Tensor hidden = {}, shift = {}, kept = {};
  double shift_scale = 1, keep = 1;
};

}  // namespace sim::attention
