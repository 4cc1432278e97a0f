// Which games can be compiled. Each function throws a Refusal that says what to use instead.
#pragma once

#include "tree.hpp"

namespace agon::solvers::cfr {

void require_recall(const AnyGame& game, std::string_view solver);
/// Refuses a game that a few random matches show to be far too large.
void require_small_tree(Room room, const AnyGame& game);
/// For a tree that is being compiled, which takes `other_bytes` besides.
void require_within(Room room, const AnyGame& game, const Tree& tree, std::size_t other_bytes);

}  // namespace agon::solvers::cfr
