#pragma once

#include <agon/agon.hpp>

namespace agon::solvers {

class Minimax {
 public:
  static constexpr auto name = "minimax";
  static constexpr auto about =
      "Looks some moves ahead in a game with nothing hidden, expects the worst of the other seats, "
      "and judges where it stops by the game's own estimate. Of equally good moves, each is as "
      "likely as another.";
  bool reads_log = false;

  explicit Minimax(Params& params);
  void prepare(const AnyGame& game, Lab& lab);
  void policy(const Decision<>& decision, Weights& weights) const;
  void move_values(const Decision<>& decision, std::span<double> values) const;

 private:
  /// By move. Unless `wants_all`, those of all but the best moves are only upper bounds.
  std::vector<double> look_ahead(const Decision<>& decision, bool wants_all) const;

  int depth_;
  std::optional<int> steps_;
  AnyGame game_;
  std::optional<Lab> lab_;
};

}  // namespace agon::solvers
