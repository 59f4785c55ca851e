#include "array/indexing.h"

#include <unordered_map>

namespace array {
namespace {

void check_rows(In x, const Dims& indices, In rows) {
  check_indices(indices, x.size(0));
  const Dims shape = Dims{static_cast<int64_t>(indices.size())} + part(x.shape, 1);
  require(rows.shape == shape, "the updates have shape ", rows.shape, ", not ", shape);
}

void put(In x, In indices, In rows, bool adds) {
  launch(op::IndexPutImpl, x.plain(), std::vector{indices}, rows.plain(), adds, false);
}

Array take_checked(In x, int64_t axis, In indices) {
  Dims shape = x.shape;
  shape[axis] = indices.count();
  Array out = empty(shape, x.dtype);
  into(out.plain(), op::IndexSelect, x.plain(), axis, indices);
  return out;
}

}  // namespace

void check_indices(const Dims& indices, int64_t limit) {
  for (size_t i = 0; i < indices.size(); ++i)
    require(indices[i] >= 0 && indices[i] < limit, "indices[", i, "] = ", indices[i], " is not in [0, ",
            limit, ")");
}

Array take(In x, int64_t axis, const Dims& indices) {
  check_indices(indices, x.size(axis));
  return take_checked(x, wrap_axis(axis, x.rank()), upload(indices));
}

void add_rows(In x, const Dims& indices, In rows) {
  check_rows(x, indices, rows);
  if (rows.count() > 0) put(x, upload(indices), rows, true);
}

void update_rows(const std::vector<Array>& targets, const Dims& indices, In rows,
                 const std::function<void(std::vector<Array>&, In)>& update) {
  for (In x : targets) check_rows(x, indices, rows);
  if (rows.count() == 0) return;
  struct Turn {
    Dims indices, sources;
  };
  std::vector<Turn> turns;
  std::unordered_map<int64_t, size_t> seen;
  for (size_t source = 0; source < indices.size(); ++source) {
    const size_t turn = seen[indices[source]]++;
    if (turn == turns.size()) turns.emplace_back();
    turns[turn].indices.push_back(indices[source]);
    turns[turn].sources.push_back(source);
  }
  for (const Turn& turn : turns) {
    const Array where = upload(turn.indices);
    std::vector<Array> picked;
    for (In x : targets) picked.push_back(take_checked(x, 0, where));
    update(picked, turns.size() == 1 ? rows : take(rows, 0, turn.sources));
    for (size_t i = 0; i < targets.size(); ++i) put(targets[i], where, picked[i], false);
  }
}

}  // namespace array
