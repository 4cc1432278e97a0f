#pragma once

#include <agon/agon.hpp>

#include "tree.hpp"

namespace agon::solvers {

class Mcts {
 public:
  static constexpr auto name = "mcts";
  static constexpr auto about =
      "Monte Carlo tree search: before each move it plays the match to its end many times, ever "
      "more often along the moves that paid. What its seat cannot see, it guesses anew each time.";

  explicit Mcts(Params& params);
  void prepare(const AnyGame& game, Lab& lab);

  Move choose(const Decision<>& decision, Rng& rng) const;
  /// Estimates: the mean payoff of the simulations that began with each move.
  void move_values(const Decision<>& decision, std::span<double> values) const;

  bool reads_log = false;

 private:
  /// Valid until this thread's next search.
  std::span<const SearchTree::Edge> search(const Decision<>& decision, int simulations,
                                           Rng& rng) const;

  int simulations_;
  float exploration_;
  AnyGame game_;
  std::optional<Lab> lab_;
};

}  // namespace agon::solvers
