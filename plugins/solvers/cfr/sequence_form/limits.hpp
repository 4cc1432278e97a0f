// Which games can be compiled. Each function throws a Refusal that says what to use instead.
#pragma once

#include "tree.hpp"

namespace agon::solvers::cfr {

/// The quick checks: two seats, a constant sum and perfect recall.
void require_duel(const AnyGame& game, std::string_view solver);
/// Refuses a game that a few random matches show to be far past the limits.
void require_small_tree(const AnyGame& game);
/// For a tree that is being compiled, which takes `other_bytes` besides.
void require_within_limits(const AnyGame& game, const Tree& tree, std::size_t other_bytes);

}  // namespace agon::solvers::cfr
