#pragma once

#include <agon/agon.hpp>
#include <agon/boundary/estimator.hpp>
#include <deque>
#include <limits>
#include <map>

#include "bounds_table.hpp"

namespace agon::solvers {

/// The payoff that one seat can make sure of if all others play against it, in a game with nothing
/// hidden. Chance is averaged over. Where the search stops short of the end, it takes the game's
/// estimate, or else the middle of the payoffs' range.
class AlphaBeta {
 public:
  static constexpr int to_the_end = std::numeric_limits<std::int16_t>::max();
  static constexpr std::int64_t no_limit = std::numeric_limits<std::int64_t>::max();
  struct OutOfSteps {};
  /// A line is too long for the stack.
  struct OutOfDepth {};

  AlphaBeta(const AnyGame& game, const Lab& lab, Seat seat);

  /// Looks `depth` moves ahead, where a chance turn that follows a move is part of it. A result at
  /// or beyond an end of the window is only a bound on that side.
  double value(const Position& position, int depth, Window window);
  /// The same, where `move` is the first of those moves.
  double value_after(const Position& position, Move move, int depth, Window window);

  /// Of all searches together.
  void limit_steps(std::int64_t steps) { most_steps_ = steps; }
  std::int64_t positions() const { return positions_; }
  /// Whether it has stopped short of the end since the last call.
  bool has_guessed() { return std::exchange(guesses_made_, 0) > 0; }
  /// The payoff that a value of `to_the_end` stands for, unless several round to it.
  std::optional<Ratio> payoff_behind(double value) const;

 private:
  struct Child {
    Position position;
    Turn turn;
    Move move = 0;
    int depth = 0;
    std::uint64_t hash = 0;
    std::uint32_t change = 0;  ///< Its place in `history_`.
    double promise = 0;
  };
  /// The children of one position on the path.
  struct Level {
    std::vector<Child> children;
    std::vector<Child*> waiting;
    std::vector<WeightedMove> outcomes;
  };
  class Choice;

  void step(const Child& from, Move move, Child& to);
  double visit(Child& node, std::size_t ply, Window window);
  double judge(const Child& leaf);
  double guess(const Position& position);
  double search(const Child& node, std::size_t ply, Window window);
  double average(const Child& node, std::size_t ply);
  void list_children(const Child& node, Level& level, Choice& choice);
  void rank_children(const Child& node, Level& level, Choice& choice, std::optional<Move> hint);
  void try_children(Level& level, std::size_t ply, Choice& choice);
  std::uint32_t change_between(const Position& before, const Position& after) const;

  static bool is_leaf(const Child& node) { return node.depth == 0 || node.turn.is_over(); }

  const AnyGame& game_;
  const Lab& lab_;
  const Estimator* estimator_;
  Seat seat_;
  Window widest_;
  std::size_t key_words_;
  std::int64_t step_cost_;

  BoundsTable table_;
  /// How well each change to a position has done at cutting a search short.
  std::vector<float> history_;
  std::deque<Level> levels_;
  std::size_t children_held_ = 0;
  MoveBuffer moves_;
  WeightBuffer outcomes_;
  std::vector<Ratio> payoffs_;
  std::vector<double> guesses_;
  std::map<double, std::optional<Ratio>> payoffs_met_;
  std::int64_t steps_ = 0;
  std::int64_t next_stop_check_ = 0;
  std::int64_t most_steps_ = no_limit;
  std::int64_t positions_ = 0;
  std::int64_t guesses_made_ = 0;
};

}  // namespace agon::solvers
