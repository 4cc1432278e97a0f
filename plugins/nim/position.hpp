#pragma once

#include <agon/agon.hpp>
#include <agon/games/nim.hpp>

namespace agon::nim {

class PositionAnalyzer {
 public:
  static constexpr auto name = "nim.position";
  static constexpr auto about =
      "Who wins a position of Nim and with which moves, with the nim-sum written out and the safe "
      "positions that can follow.";

  explicit PositionAnalyzer(Params& params);
  std::vector<std::string> gives() const {
    return {"nim_sum|mover_wins", "winning_moves.*", "safe.*.position|coins"};
  }
  void run(Lab& lab, Findings& findings) const;

 private:
  View position_;
};

}  // namespace agon::nim
