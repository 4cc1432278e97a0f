#pragma once

#include <agon/agon.hpp>

namespace agon::textbook {

class Nash {
 public:
  static constexpr auto name = "nash";
  static constexpr auto about =
      "Finds the Nash equilibria of a table or a small tree: every pure one, for two seats all "
      "extreme ones where that is feasible, and else at least one. With `strategies`, it says "
      "whether they are an equilibrium, and gives the best responses to them.";

  explicit Nash(Params& params);
  void prepare(Lab& lab) const;
  std::vector<std::string> gives() const;
  void run(Lab& lab, Findings& findings) const;

 private:
  AnyGame game_;
  std::vector<AnyStrategy> strategies_;
};

}  // namespace agon::textbook
