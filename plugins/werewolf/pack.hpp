#pragma once

#include <agon/decision.hpp>

#include "seats.hpp"

namespace agon::werewolf {

/// Seeded by what every wolf knows, so that they agree without a word.
inline Rng luck_of_the_pack(const View& view) { return Rng(view.alive ^ mix(view.cast.wolves)); }

struct Pack {
  static constexpr auto name = "werewolf.pack";
  static constexpr auto about =
      "As wolves, all who play it attack and vote for the same villager. Everything else it does "
      "at random.";
  using View = werewolf::View;

  void policy(const Decision<View>& decision, Weights& weights) const {
    const View& view = decision.view();
    const bool hunting = view.phase == Phase::hunt;
    if (view.role != Role::wolf || !(hunting || view.phase == Phase::vote)) {
      for (const Move move : decision.moves()) weights.add(move);
      return;
    }
    Rng shared = luck_of_the_pack(view);
    weights.add(
        Act{hunting ? Act::attack : Act::vote, any_of(view.alive & view.harmless, shared)}.move());
  }
};

}  // namespace agon::werewolf
