// A table of two seats as a spreadsheet saves it.
#pragma once

#include "table.hpp"

namespace agon::matrix {

/// A row for each move of seat 0. A cell holds both payoffs, or with `is_zero_sum` seat 0's alone.
/// Names may stand above and to the left, and titles above those. Throws Refusal, with the line.
PayoffTable read_csv_table(const Params& params, const InputFile& file, bool is_zero_sum);

}  // namespace agon::matrix
