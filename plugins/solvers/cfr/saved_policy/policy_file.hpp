// Saved policies, in the format that docs/solvers.md describes.
#pragma once

#include <agon/saving.hpp>
#include "cfr/sequence_form/tree.hpp"

namespace agon::solvers::cfr {

inline constexpr auto policy_type = "agon.policy";
inline constexpr FileKind policy_kind{policy_type, "policy"};
inline constexpr int policy_format = 1;
// Limit (Solvers): a saved policy: bytes in a line
inline constexpr std::size_t most_policy_line_bytes = 4'000'000;

/// A game's spec in which each file stands by its content alone, so that it may be moved.
Value identity_of(const Value& spec);

/// The file is replaced whole or not at all.
void write_policy(const AnyGame& game, const Tree& tree, const Policy& policy,
                  double exploitability, const std::string& path, const Lab& lab);

/// Reads only the first line. Refuses a newer format, another game, or a parameter that has
/// changed.
void require_policy_of(const AnyGame& game, const InputFile& file);
/// Refuses a damaged file, with its line and the cause. Since the policy was saved, the game may
/// have gained parameters, if they are at their defaults, and events or fields that tell nothing
/// new.
Policy read_policy(const AnyGame& game, const Tree& tree, const InputFile& file, const Lab& lab);

}  // namespace agon::solvers::cfr
