#pragma once

#include "algebra/tableau.hpp"
#include "forms/roles.hpp"

namespace agon::textbook {

// Limit (Textbook): `qre`, and mixed equilibria of more than two seats: moves of all seats
inline constexpr std::size_t most_smooth_moves = 400;

/// What each move is worth, as a function of all moves' chances, in floating point. Moves are
/// numbered through all the roles, and payoffs are shifted and scaled to lie between 0 and 1.
class SmoothGame {
 public:
  struct Block {
    std::size_t first = 0;
    std::size_t end = 0;
  };
  enum class Scaling { each_role, all_alike };

  SmoothGame(const Roles& roles, Scaling scaling);

  std::size_t moves() const { return worth_.size(); }
  /// By role.
  const std::vector<Block>& blocks() const { return blocks_; }
  /// The payoff that became 1, if all were scaled alike.
  double unit() const { return unit_; }

  void evaluate(std::span<const double> chances);
  double worth(std::size_t move) const { return worth_[move]; }
  /// How a move's worth changes with another's chance.
  double slope(std::size_t move, std::size_t other) const { return slopes_[other][move]; }

  /// Operations so far, to which callers add their own.
  double work = 0;

 private:
  const Roles& roles_;
  std::vector<Block> blocks_;
  Grid<double> payoffs_;  ///< By role, column and move, times the column's orders.
  double unit_ = 1;
  std::vector<double> worth_;
  Grid<double> slopes_;
};

}  // namespace agon::textbook
