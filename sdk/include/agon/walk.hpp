// For analyzers that look at every way in which a match can go.
#pragma once

#include <agon/agon.hpp>

namespace agon {

/// Throws Error if they break the game's facts, on which solvers rely.
void require_fitting_payoffs(const AnyGame& game, std::span<const Ratio> payoffs);

/// A depth-first walk through a game, with its path on the heap so that no game is too deep.
/// At each step chance or one seat chooses. A joint turn is a step for each mover, none of whom
/// hears of the others' choices before the last has chosen.
class Walk {
 public:
  /// Only `readers` get a log.
  Walk(const AnyGame& game, Seats readers);

  void start(const Position& position);
  std::size_t depth() const { return depth_; }
  std::size_t bytes() const;
  const Position& position() const { return here().position; }
  /// False between the choices of a joint turn.
  bool starts_turn() const { return here().chosen == nobody; }
  /// Whether the match has outlasted the game's `most_turns`.
  bool is_endless() const { return here().turns > game_.info().most_turns; }

  /// Reads the turn of a step that was just reached, which all that follows needs.
  const Turn& open();
  const Turn& turn() const { return here().turn; }
  /// `no_seat` for chance.
  Seat chooser() const { return here().chooser; }
  /// What the choosing seat knows. It holds until the next call.
  Situation situation();
  /// Of a match that is over, checked against the game's facts.
  std::span<const Ratio> payoffs();

  /// Each of these says which choices the walk will take from here.
  void offer_outcomes();
  void offer_moves();
  /// The same, without asking the game again for the moves that `situation` has just listed.
  void offer_listed_moves();
  void offer(std::span<const WeightedMove> choices);
  std::span<const WeightedMove> offered() const {
    return std::span(choices_).subspan(here().first, here().end - here().first);
  }
  std::int64_t total_weight() const;
  void skip_rest() { here().next = here().end; }

  bool has_next() const { return here().next < here().end; }
  /// The place in `offered` of the choice that comes next.
  std::size_t next_index() const { return here().next - here().first; }
  const WeightedMove& last_taken() const { return choices_[here().next - 1]; }
  void descend();
  void ascend();

  /// The least depth at which there are choices that this walk can spare for another.
  std::optional<std::size_t> depth_to_split() const;
  /// A walk that stands at that depth, and takes over the later half of those choices.
  Walk split(std::size_t depth);

 private:
  struct Step {
    Position position;
    Turn turn;
    Seats chosen = nobody;  ///< Who has chosen so far in this turn.
    Seat chooser = no_seat;
    std::int64_t turns = 0;
    std::size_t first = 0;  ///< Its part of `choices_`.
    std::size_t next = 0;
    std::size_t end = 0;
  };

  Step& here() { return steps_[depth_]; }
  const Step& here() const { return steps_[depth_]; }
  std::size_t spare_choices(std::size_t depth) const;
  void list_moves();
  void finish_joint_turn(Position& position);

  AnyGame game_;
  Seats readers_;
  Logs logs_;
  std::vector<Step> steps_;
  std::size_t depth_ = 0;
  std::vector<WeightedMove> choices_;
  std::vector<std::size_t> log_lengths_;  ///< For each step above this one, and each reader.
  MoveBuffer moves_;
  WeightBuffer outcomes_;
  ViewBuffer view_;
  std::vector<Ratio> payoffs_;
};

/// Asks strategies for their odds, and holds them to the legal moves.
class StatedOdds {
 public:
  explicit StatedOdds(const AnyGame& game) : stated_(game.weight_buffer()) {}
  /// One weight for each of `situation.moves`, in their order. They hold until the next call.
  std::span<const WeightedMove> read(const AnyStrategy& strategy, const Situation& situation);

 private:
  WeightBuffer stated_;
  std::vector<WeightedMove> by_move_;
};

}  // namespace agon
