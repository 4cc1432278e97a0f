// The ways in which a user gives a table of payoffs.
#pragma once

#include <agon/gambit.hpp>

namespace agon::matrix {

using gambit::PayoffTable;

/// From `payoffs` and `moves`, or from `file`. Meaningless unless the parameters are `ok`.
PayoffTable read_table(Params& params);
/// From `reward`, `sucker`, `temptation` and `punishment`.
PayoffTable read_dilemma(Params& params);
/// Whether it is two by two, and ranks both seats' payoffs as the prisoner's dilemma does.
bool is_dilemma(const PayoffTable& table);

}  // namespace agon::matrix
