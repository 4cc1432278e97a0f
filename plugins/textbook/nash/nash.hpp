#pragma once

#include <agon/agon.hpp>

namespace agon::textbook {

class Nash {
 public:
  static constexpr auto name = "nash";
  static constexpr auto about =
      "Finds the Nash equilibria of a game in which all seats choose once and at the same time: "
      "for two seats every extreme equilibrium, in exact fractions, and for more the pure ones.";

  explicit Nash(Params& params);
  void prepare(Lab& lab) const;
  void run(Lab& lab, Findings& findings) const;

 private:
  AnyGame game_;
};

}  // namespace agon::textbook
