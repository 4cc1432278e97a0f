#pragma once

#include <agon/agon.hpp>

namespace agon::textbook {

class Grundy {
 public:
  static constexpr auto name = "grundy";
  static constexpr auto about =
      "The Grundy value of each position of an impartial game, from its rules alone: the size of "
      "the one heap of Nim that it plays like. The mover loses just where it is 0.";

  explicit Grundy(Params& params);
  void prepare(Lab& lab) const;
  std::vector<std::string> gives() const {
    return {"value|mover_wins", "winning_moves.*", "moves.*.move|leaves",
            "positions.*.position|value|options"};
  }
  void run(Lab& lab, Findings& findings) const;

 private:
  AnyGame game_;
};

}  // namespace agon::textbook
