#pragma once

#include <agon/agon.hpp>

#include "formula/stage.hpp"
#include "length.hpp"

namespace agon::formula {

class Formula {
 public:
  static constexpr auto name = "formula";
  static constexpr auto about =
      "All players choose a number at once, and a formula gives each its payoff. With `values`, "
      "each first learns a value of its own, which the others see only after the round. Over "
      "several rounds the payoffs add up.";
  static constexpr auto moves_about = "A move is its number, such as `12`, `0.5` or `1/3`.";

  using EventTypes = EventList<Valued>;
  struct State {
    /// The seats, counted from the last, that still await their value; or `may_end`, or `ended`.
    std::int64_t draws_left = 0;
    View all;  ///< With everyone's value.
  };

  explicit Formula(Params& params);

  Facts facts() const { return facts_; }
  State start() const { return {draws_in_a_round(), {.players = stage_.players}}; }
  Turn turn(const State& state) const;

  void moves(const State&, Seat, Moves& moves) const { moves.add_range(0, move_count() - 1); }
  Move random_move(const State&, Seat, Rng& rng) const { return rng.below(move_count()); }
  void apply_joint(State& state, std::span<const Move> by_seat, Events events) const;

  void chance(const State& state, Weights& outcomes) const;
  Move sample(const State& state, Rng& rng) const;
  void apply(State& state, Move outcome, Events events) const;

  void payoffs(const State& state, std::span<Ratio> payoffs) const;
  void measure(const State& state, std::span<double> measures) const;

  View view(const State& state, Seat seat) const;
  State resample(const View& view, Seat seat, Rng& rng) const;
  std::size_t key_size() const;

  std::string move_name(Move move) const { return name_of(stage_.moves.at(move)); }
  void describe(const View& view, Fields& fields) const;
  void describe(const Valued& valued, Fields& fields) const;
  void picture(const Decision<View>& seen, Picture& table) const;

 private:
  static constexpr std::int64_t may_end = -1;
  static constexpr std::int64_t ended = -2;

  int move_count() const { return static_cast<int>(stage_.moves.size()); }
  int value_count() const { return static_cast<int>(stage_.values.size()); }
  int draws_in_a_round() const { return stage_.values.empty() ? 0 : stage_.players; }
  Seat next_to_draw(const State& state) const {
    return stage_.players - static_cast<Seat>(state.draws_left);
  }
  void work_out_facts();
  std::string rules_in_words() const;

  Stage stage_;
  matrix::Length length_;
  Facts facts_;
  double lowest_in_a_round_ = 0;
};

}  // namespace agon::formula
