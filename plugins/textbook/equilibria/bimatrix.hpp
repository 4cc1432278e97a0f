// All extreme equilibria of two seats: the pairs of vertices of their best-response polytopes at
// which every move is either not played or a best response.
#pragma once

#include "forms/roles.hpp"

namespace agon::textbook {

// Limit (Textbook): `nash`: equilibria that are listed
inline constexpr std::size_t most_equilibria = 50'000;

/// Nothing if there are too many, or they take too long to find.
std::optional<std::vector<Profile>> extreme_equilibria(const NormalForm& form, const Lab& lab);

}  // namespace agon::textbook
