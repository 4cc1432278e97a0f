#pragma once

#include <agon/agon.hpp>

namespace agon::textbook {

class Dominance {
 public:
  static constexpr auto name = "dominance";
  static constexpr auto about =
      "Removes dominated moves round by round, also those that only a mixture dominates, and shows "
      "each step. In a game of several turns, the moves are whole plans.";

  explicit Dominance(Params& params);
  void prepare(Lab& lab) const;
  std::vector<std::string> gives() const {
    return {"survivors.*", "rounds", "solved", "steps.*", "remaining.*"};
  }
  void run(Lab& lab, Findings& findings) const;

 private:
  AnyGame game_;
  bool is_weak_;
};

}  // namespace agon::textbook
