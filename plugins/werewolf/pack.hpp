#pragma once

#include <agon/decision.hpp>

#include "seats.hpp"

namespace agon::werewolf {

/// Seeded by what every wolf knows, so that they agree without a word.
inline Rng luck_of_the_pack(const View& view) { return Rng(view.alive ^ mix(view.cast.wolves)); }

struct Pack {
  static constexpr auto name = "werewolf.pack";
  static constexpr auto about =
      "As wolves, all who play it attack and vote for the same villager, unless that is their "
      "lover. Everything else it does at random.";
  using View = werewolf::View;

  void policy(const Decision<View>& decision, Weights& weights) const {
    const View& view = decision.view();
    const bool hunting = view.phase == Phase::hunt;
    const Seats prey = view.alive & view.harmless;
    const Seats unloved = prey & ~beloved_of(decision.seat(), view.lovers);
    if (view.role != Role::wolf || !(hunting || view.phase == Phase::vote) || unloved == nobody) {
      for (const Move move : decision.moves()) weights.add(move);
      return;
    }
    Rng shared = luck_of_the_pack(view);
    const Seat agreed = any_of(prey, shared);
    const Seat target = contains(unloved, agreed) ? agreed : any_of(unloved, shared);
    weights.add(Act{hunting ? Act::attack : Act::vote, target}.move());
  }
};

}  // namespace agon::werewolf
