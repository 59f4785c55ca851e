// The arithmetic of attention.
//
// Scores exist a tile at a time, so memory is linear in the sequence lengths. ATen's own flash kernel cannot
// serve the forward pass: it keeps each row's log-sum-exp, where CANN returns maximum and sum.
#include "sim/kernels/attention.h"

#include <numbers>

#include "sim/kernels/kernel.h"

namespace sim::attention {
namespace {

constexpr int64_t kTileRows = 128;
constexpr int64_t kTileScores = 1 << 18;  // stays in a core's cache
constexpr float kGreatest = std::numeric_limits<float>::max();

struct Tile {
  Range batches, key_heads, heads, rows, columns;

  Tensor of_queries(const Tensor& t) const { return rows.of(heads.of(batches.of(t, 0), 1), 2); }
  Tensor of_keys(const Tensor& t) const { return columns.of(key_heads.of(batches.of(t, 0), 1), 2); }
  Tensor of_scores(const Tensor& t) const { return columns.of(of_queries(t), 3); }
  // The query heads that share a key head become more rows of one matrix, so keys are never repeated.
  Tensor grouped(const Tensor& t) const {
    return t.reshape({batches.length, key_heads.length, -1, t.size(3)});
  }
  Tensor ungrouped(const Tensor& t) const { return t.view({batches.length, heads.length, rows.length, -1}); }
};

// Leaves out the columns that no row of a tile sees, and the tiles that have none left.
void for_each_tile(const Attention& a, c10::function_ref<void(const Tile&)> visit) {
  const int64_t batch = a.q.size(0), key_heads = a.k.size(1), group = a.q.size(1) / key_heads;
  for (int64_t row = 0; row < a.q.size(2); row += kTileRows) {
    const Range rows{row, std::min(kTileRows, a.q.size(2) - row)};
    const int64_t first = std::max<int64_t>(row - a.band.before, 0);
    const int64_t end = std::min(std::max(rows.end() + a.band.after, a.band.prefix), a.k.size(2));
    const Range columns{first, end - first};
    if (columns.length <= 0) continue;
    const int64_t fitting = std::max<int64_t>(kTileScores / (group * rows.length * columns.length), 1);
    const int64_t batch_step = std::max<int64_t>(fitting / key_heads, 1);
    for (int64_t b = 0; b < batch; b += batch_step) {
      for (int64_t h = 0; h < key_heads; h += fitting) {
        const int64_t count = std::min(fitting, key_heads - h);
        visit({{b, std::min(batch_step, batch - b)}, {h, count}, {h * group, count * group}, rows, columns});
      }
    }
  }
}

Tensor scores(const Attention& a, const Tile& tile, const Tensor& scaled_query) {
  Tensor s = tile.ungrouped(at::matmul(scaled_query, tile.of_keys(a.k).mT()));
  if (a.shift.defined()) s.add_(tile.of_scores(a.shift), a.shift_scale);
  if (a.hidden.defined()) return s.masked_fill_(tile.of_scores(a.hidden), kLowest);
  // Only a strip at either side of a tile can lie outside the band.
  const int64_t diagonal = tile.rows.start - tile.columns.start, height = tile.rows.length;
  const auto all_of = [&](const Tensor& strip) { return at::ones({height, strip.size(3)}, at::kBool); };
  const int64_t edge = diagonal + a.band.after + 1;
  if (const int64_t from = std::max({edge, a.band.prefix - tile.columns.start, int64_t{0}});
      from < tile.columns.length) {
    const Tensor strip = s.slice(3, from);
    strip.masked_fill_(all_of(strip).triu_(edge - from), kLowest);
  }
  if (const int64_t to = diagonal + height - 1 - a.band.before; to > 0) {
    const Tensor strip = s.slice(3, 0, to);
    strip.masked_fill_(all_of(strip).tril_(diagonal - a.band.before - 1), kLowest);
  }
  return s;
}

// Through exp2, because ATen's exp takes a slow path for every hidden score.
Tensor exponentials(const Tensor& scores, const Tensor& max) {
  return scores.sub_(max).mul_(std::numbers::log2e).exp2_();
}

// Dividing by the sum of a mended row must give zeros, and not the slow numbers next to zero.
Tensor divisor(const Tensor& sum) { return sum.masked_fill(sum == kGreatest, INFINITY); }

bool leaves_blind_rows(const Attention& a) {
  return (a.band.after < 0 && a.band.prefix == 0) || a.q.size(2) - 1 - a.band.before >= a.k.size(2);
}

// ATen's flash kernel is faster for the backward pass of full attention and of top-left causal attention.
bool suits_aten(const Attention& a) {
  return !a.hidden.defined() && !a.shift.defined() && !a.kept.defined() && a.q.size(3) == a.v.size(3) &&
         a.band.before >= a.q.size(2) - 1 && a.band.prefix == 0 &&
         (a.band.after == 0 || a.band.after >= a.k.size(2) - 1) && a.q.numel() > 0 && a.k.numel() > 0;
}

}  // namespace

void require_absent(std::initializer_list<In> tensors) {
  for (const In& tensor : tensors)
    require(!given(tensor), "the software device does not implement ", tensor.name());
}

void require_shape_among(const In& tensor, std::initializer_list<Shape> shapes) {
  std::string listed;
  for (const Shape& shape : shapes) listed += c10::str(listed.empty() ? "" : " or ", at::IntArrayRef(shape));
  require(std::ranges::count(shapes, tensor.dims()) > 0, tensor.name(), " has shape ", tensor.shape(),
          ", not ", listed);
}

int64_t Layout::size(const In& tensor, char axis) const {
  require(tensor.rank() == std::ssize(letters), tensor.name(), " does not have the layout ", letters);
  return tensor.size(letters.find(axis));
}

int64_t Layout::width(const In& tensor, int64_t heads) const {
  return letters.back() == 'H' ? size(tensor, 'H') / heads : size(tensor, 'D');
}

Shape Layout::shape(int64_t batch, int64_t heads, int64_t length, int64_t width) const {
  const std::array sizes{batch, heads, length, length, width, heads * width};
  Shape result;
  for (const char axis : letters) result.push_back(sizes[std::string_view("BNSTDH").find(axis)]);
  return result;
}

Tensor Layout::ordered(const Tensor& tensor, int64_t heads) const {
  if (letters == "BNSD") return tensor;
  if (letters.back() == 'H') {
    const Tensor split = tensor.unflatten(2, {heads, tensor.size(2) / heads});
    return Layout{letters.substr(0, 2) + "ND"}.ordered(split, heads);
  }
  const auto at = [&](char axis) { return static_cast<int64_t>(letters.find(axis)); };
  if (is_packed()) return tensor.permute({at('N'), at('T'), at('D')}).unsqueeze(0);
  return tensor.permute({at('B'), at('N'), at('S'), at('D')});
}

std::vector<Range> unpack_sequences(const Shape& ends) {
  std::vector<Range> sequences;
  int64_t start = 0, previous = 0;
  for (const int64_t end : ends) {
    require(end >= 0 && end <= kUnbounded, "a sequence cannot end at ", end);
    start = sequences.emplace_back(start, std::max<int64_t>(end - std::exchange(previous, end), 0)).end();
  }
  return sequences;
}

Band Band::of(int64_t mode, int64_t before, int64_t after, int64_t rows, int64_t columns) {
  if (mode == kWholeMask) return {};
  const int64_t offset = mode >= kBottomRightCausal ? columns - rows : 0;
  if (mode != kDefaultMask && mode != kBand) return {.after = offset};
  return {std::clamp(before, -kUnbounded, kUnbounded) - offset,
          std::clamp(after, -kUnbounded, kUnbounded) + offset};
}

void check_triangle(const Tensor& mask, int64_t rows, int64_t columns) {
  const Tensor corner = mask.slice(-2, 0, std::min(rows, kTriangle)).slice(-1, 0, columns).view(at::kByte);
  TORCH_CHECK(corner.equal(at::ones_like(corner).triu_(1)),
              "with this sparseMode, attenMaskOptional must be 1 exactly above its diagonal");
}

void check_agreement(const Tensor& hidden, const Band& band) {
  const auto shows = [&](const Tensor& part) { return part.any().item<bool>(); };
  TORCH_CHECK(
      (band.after >= hidden.size(-1) - 1 || !shows((~hidden).triu_(band.after + 1).slice(-1, band.prefix))) &&
          (band.before >= hidden.size(-2) - 1 || !shows((~hidden).tril_(-band.before - 1))),
      "attenMaskOptional shows scores outside preTokens, nextTokens and prefixOptional");
}

std::tuple<Tensor, Tensor, Tensor> Attention::forward() const {
  const Tensor max = at::full({q.size(0), q.size(1), q.size(2), 1}, kLowest, at::kFloat);
  const Tensor sum = at::full_like(max, kGreatest);
  const Tensor weighted = at::zeros({q.size(0), q.size(1), q.size(2), v.size(3)}, at::kFloat);
  for_each_tile(*this, [&](const Tile& tile) {
    const Tensor s = scores(*this, tile, tile.grouped(tile.of_queries(q) * scale));
    const Tensor e = exponentials(s, tile.of_queries(max).copy_(s.amax(3, true)));
    tile.of_queries(sum).copy_(e.sum(3, true));
    if (kept.defined()) e.mul_(tile.of_scores(kept)).div_(keep);
    tile.of_queries(weighted).copy_(tile.ungrouped(at::matmul(tile.grouped(e), tile.of_keys(v))));
  });
  if (!mends_blind_rows && !leaves_blind_rows(*this)) return {weighted.div_(sum), max, sum};
  return {weighted.div_(divisor(sum.masked_fill_(max == kLowest, kGreatest))), max, sum};
}

std::tuple<Tensor, Tensor, Tensor> Attention::backward(const Tensor& dy, const Tensor& max, const Tensor& sum,
                                                       const Tensor& out) const {
  if (suits_aten(*this)) {
    const auto dense = [](const Tensor& t) { return t.stride(3) == 1 ? t : t.contiguous(); };
    return at::_scaled_dot_product_flash_attention_for_cpu_backward(dense(dy), dense(q), dense(k), dense(v),
                                                                    dense(out), (max + sum.log()).squeeze(3),
                                                                    0, band.after == 0, {}, scale);
  }
  // Dividing dy by the sums spares dividing every score by them.
  const Tensor divided = dy / divisor(sum);
  const Tensor expected = (divided * out).sum(3, true);
  const Tensor dq = at::zeros_like(q), dk = at::zeros_like(k), dv = at::zeros_like(v);
  for_each_tile(*this, [&](const Tile& tile) {
    const Tensor scaled = tile.grouped(tile.of_queries(q) * scale);
    const Tensor grad = tile.grouped(tile.of_queries(divided));
    const Tensor e = exponentials(scores(*this, tile, scaled), tile.of_queries(max));
    const Tensor de = tile.ungrouped(at::matmul(grad, tile.of_keys(v).mT()));
    Tensor weights = e;
    if (kept.defined()) {
      weights = (e * tile.of_scores(kept)).div_(keep);
      de.mul_(tile.of_scores(kept)).div_(keep);
    }
    const Tensor ds = tile.grouped(de.sub_(tile.of_queries(expected)).mul_(e));
    tile.of_keys(dv).add_(at::matmul(tile.grouped(weights).mT(), grad));
    tile.of_keys(dk).add_(at::matmul(ds.mT(), scaled));
    tile.of_queries(dq).add_(tile.ungrouped(at::matmul(ds, tile.of_keys(k))), scale);
  });
  return {dq, dk, dv};
}

}  // namespace sim::attention
