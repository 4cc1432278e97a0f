// Saved policies, in the format that docs/solvers.md describes.
#pragma once

#include "regret.hpp"

namespace agon::solvers::cfr {

inline constexpr auto policy_format = "agon.policy";
inline constexpr int policy_version = 1;

/// The game's type and parameters. A file stands there by its content alone, so it may be moved.
Value identity_of(const AnyGame& game);

/// Refuses a path at which saving would destroy something other than an earlier policy.
void require_room_for_policy(const std::string& path);
/// The file is replaced whole or not at all.
void write_policy(const AnyGame& game, const Tree& tree, const Equilibrium& found,
                  const std::string& path, const Lab& lab);

/// Reads only the first line. Refuses a policy of another game, other parameters or a newer format.
void require_policy_of(const AnyGame& game, const InputFile& file);
/// Refuses a damaged file, with its line and the cause.
Policy read_policy(const AnyGame& game, const Tree& tree, const InputFile& file, const Lab& lab);

}  // namespace agon::solvers::cfr
