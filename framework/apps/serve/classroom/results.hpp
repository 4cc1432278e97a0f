// What the class did, beside what theory says. Moves that bots made for people are left out, and
// so are those seats' payoffs and measures.
#pragma once

#include "apps/serve/classroom/room.hpp"

namespace agon::serve {

/// Of the rounds up to `round`: `figures` of that one, `charts`, and a table `by_round`.
/// `theory` may be null.
Value results_of(const Room& room, int round, const Value& theory, double chart_width);

}  // namespace agon::serve
