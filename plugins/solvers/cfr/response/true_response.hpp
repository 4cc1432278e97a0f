#pragma once

#include <agon/exact.hpp>

#include "cfr/solving/assessment.hpp"
#include "cfr/solving/room.hpp"

namespace agon::solvers::cfr {

struct TrueResponse {
  Assessment<double> rounded;
  std::optional<Assessment<Exact>> exact{};  ///< Where fractions stay cheap.
};

/// What is measured often gets no fractions, and must have a smaller public tree.
enum class Haste : std::uint8_t { once, often };

/// What best responses gain against a strategy that states its odds, by whichever way fits the
/// game: its positions, its histories or its public tree. Throws Refusal if none does.
TrueResponse true_response(const AnyGame& game, const AnyStrategy& strategy, Room room, Haste haste,
                           const Lab& lab);

}  // namespace agon::solvers::cfr
