// Picking and updating slices by index. Indices come from the host and are checked there: on the device, a
// bad one would be a fault at some later wait, or a write to other memory.
#pragma once

#include <functional>

#include "array/launch.h"

namespace array {

// Throws Invalid unless each is from 0 to below `limit`.
void check_indices(const Dims& indices, int64_t limit);

Array take(In x, int64_t axis, const Dims& indices);

// A row is a slice of the first axis, and `rows` has one for each index.
// Adds in place. Rows with the same index add up.
void add_rows(In x, const Dims& indices, In rows);
// Calls `update(picked, rows)` with rows picked from each of `targets`, and stores what it leaves in them.
// Rows with the same index take their turns in order, in as many calls as that needs.
void update_rows(const std::vector<Array>& targets, const Dims& indices, In rows,
                 const std::function<void(std::vector<Array>&, In)>& update);

}  // namespace array
