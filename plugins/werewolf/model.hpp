#pragma once

#include <agon/agon.hpp>

#include "setup.hpp"

namespace agon::werewolf {

struct Model {
  static constexpr auto name = "werewolf.model";
  static constexpr auto about =
      "Each side's exact chance in Werewolf when nobody knows anything: a villager dies each "
      "night, and each day any one of the living, all as likely. It can also play that out.";

  Setup setup;
  std::int64_t matches;

  explicit Model(Params& params);
  std::vector<std::string> gives() const {
    if (matches == 0) return {"wolves_win|village_wins"};
    return {"wolves_win|village_wins", "simulated|simulated_low|simulated_high|village_simulated"};
  }
  void run(Lab& lab, Findings& findings) const;
};

}  // namespace agon::werewolf
