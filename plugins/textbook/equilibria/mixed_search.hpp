#pragma once

#include "forms/roles.hpp"

namespace agon::textbook {

/// Mixed equilibria of any number of seats, though perhaps not all. Those whose chances are short
/// fractions are exact; the others have a regret near 0. If `needs_one`, it gives the best that it
/// has met when it finds none.
std::vector<Profile> search_mixed_equilibria(const Roles& roles, bool needs_one, const Lab& lab);

}  // namespace agon::textbook
