// Who sits with whom. A seating is a list of tables, each with a person or a gap in every seat.
#pragma once

#include <agon/random.hpp>
#include <vector>

namespace agon::serve {

inline constexpr int gap = -1;
using Seating = std::vector<std::vector<int>>;

/// At as few tables as will do, over which the gaps are spread evenly.
Seating seat_anew(std::vector<int> people, int seats, Rng& luck);
/// Those of `people` who sat `before` keep their seats. The others fill gaps, and then new tables.
Seating seat_again(Seating before, std::vector<int> people, int seats, Rng& luck);

}  // namespace agon::serve
