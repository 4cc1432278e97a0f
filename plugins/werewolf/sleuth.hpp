#pragma once

#include <agon/agon.hpp>

#include "evidence.hpp"

namespace agon::werewolf {

struct Sleuth {
  static constexpr auto name = "werewolf.sleuth";
  static constexpr auto about =
      "As the seer it tells what it has seen once it finds a wolf. As a villager it votes for "
      "whoever the seers' claims and the past votes make most suspect. As a wolf it kills the "
      "seer, answers an accusation by claiming to be the seer itself, and votes with its pack.";
  using View = werewolf::View;
  using Memory = Record;
  static constexpr bool reads_log = true;

  Move choose(const Decision<View>& decision, Record& record, Rng& rng) const;
};

}  // namespace agon::werewolf
