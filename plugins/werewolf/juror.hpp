#pragma once

#include <agon/agon.hpp>

#include "suspicion.hpp"

namespace agon::werewolf {

class Juror {
 public:
  static constexpr auto name = "werewolf.juror";
  static constexpr auto about =
      "Works out who is likely to be a wolf from who has accused and voted for whom, and from the "
      "seers' claims. It names its own suspect, and votes for the one whom the open "
      "evidence points to. As a wolf it acts as a villager would, until its pack can carry the "
      "vote.";
  using View = werewolf::View;
  using Memory = Minutes;
  static constexpr bool reads_log = true;

  void prepare(const AnyGame& game, Lab& lab);
  Move choose(const Decision<View>& decision, Minutes& minutes, Rng& rng) const;

 private:
  int players_ = 0;
  int wolves_ = 0;
};

}  // namespace agon::werewolf
