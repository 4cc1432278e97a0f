#pragma once

#include <agon/agon.hpp>

#include "search.hpp"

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
  /// What is proven of each move, or else the mean payoff of the simulations that began with it.
  void move_values(const Decision<>& decision, std::span<double> values) const;

  bool reads_log = false;

 private:
  std::vector<Search::Result> search(const Decision<>& decision, bool wants_all, Rng& rng) const;

  Search::Settings settings_;
  std::optional<bool> proves_;
  AnyGame game_;
  std::optional<Lab> lab_;
};

}  // namespace agon::solvers
