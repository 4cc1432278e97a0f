#pragma once

#include <agon/agon.hpp>
#include <agon/games/matrix.hpp>
#include <cstddef>

#include "length.hpp"
#include "table.hpp"

namespace agon::matrix {

/// Knowing that a table is two by two lets the compiler unroll the loops over seats and moves.
template <bool is_two_by_two>
class TableGame {
 public:
  using EventTypes = EventList<Played>;
  struct State {
    /// This round's moves while noise is still to be drawn, and otherwise 0.
    std::array<std::int16_t, most_players> pending{};
    /// The seats, counted from the last, that still await their draw; or `may_end`, or `ended`.
    std::int64_t draws_left = 0;
    View seen;
  };

  Facts facts() const { return facts_; }
  State start() const { return {.seen = {.players = seats(), .score_scale = score_scale_}}; }

  Turn turn(const State& state) const {
    if (state.draws_left > 0) return trembling(state, trembler(state));
    if (state.seen.rounds_played == length_.rounds) return Turn::over();
    if (state.draws_left < 0) {
      return state.draws_left == ended ? Turn::over()
                                       : Length::draw_after(state.seen.rounds_played);
    }
    return Turn::joint(first_seats(seats())).seen_by(is_noisy() ? nobody : everyone);
  }

  void moves(const State&, Seat seat, Moves& moves) const {
    moves.add_range(0, move_count(seat) - 1);
  }
  Move random_move(const State&, Seat seat, Rng& rng) const { return rng.below(move_count(seat)); }

  void apply_joint(State& state, std::span<const Move> by_seat, Events events) const {
    for (Seat seat = 0; seat < seats(); ++seat) {
      state.pending[seat] = static_cast<std::int16_t>(by_seat[seat]);
    }
    if (is_noisy()) {
      state.draws_left = seats();
    } else {
      end_round(state, events);
    }
  }

  /// An outcome is how many places a move slips along the seat's list, wrapping round: mostly 0.
  /// After a round, it is 1 to end the match.
  void chance(const State& state, Weights& outcomes) const {
    if (state.draws_left == may_end) return length_.odds(outcomes);
    const int others = move_count(trembler(state)) - 1;
    outcomes.add(0, others == 0 ? 1 : (noise_.denominator() - noise_.numerator()) * others);
    for (Move slip = 1; slip <= others; ++slip) outcomes.add(slip, noise_.numerator());
  }
  Move sample(const State& state, Rng& rng) const {
    return state.draws_left == may_end ? length_.sample(rng) : draw_slip(trembler(state), rng);
  }
  void apply(State& state, Move outcome, Events events) const {
    if (state.draws_left == may_end) {
      state.draws_left = outcome == 1 ? ended : 0;
      return;
    }
    const Seat seat = trembler(state);
    state.pending[seat] = slipped(seat, state.pending[seat], outcome);
    if (--state.draws_left == 0) end_round(state, events);
  }

  /// For speed: a whole round, with the noise that `apply_joint` leaves to the turns after it.
  void apply_joint_and_draw(State& state, std::span<const Move> by_seat, auto luck_for) const {
    for (Seat seat = 0; seat < seats(); ++seat) {
      Rng luck = luck_for(trembling(state, seat));
      state.pending[seat] = slipped(seat, by_seat[seat], is_noisy() ? draw_slip(seat, luck) : 0);
    }
    end_round(state, Events());
  }

  void payoffs(const State& state, std::span<Ratio> payoffs) const {
    for (Seat seat = 0; seat < seats(); ++seat) payoffs[seat] = score(state.seen, seat);
  }

  void measure(const State& state, std::span<double> measures) const {
    const double rounds = state.seen.rounds_played;
    for (Seat seat = 0; seat < seats(); ++seat) {
      measures[seat] = (rounds - state.seen.records[seat].defections) / rounds;
    }
    if (after_round_ == may_end) measures[seats()] = lowest_in_a_round_ * rounds;
  }

  const View& view(const State& state, Seat) const { return state.seen; }
  State resample(const View& view, Seat, Rng&) const { return {.seen = view}; }
  std::size_t key_size() const {
    return offsetof(State, seen) + offsetof(View, records) + seats() * sizeof(Record);
  }

  std::string move_name(Seat seat, Move move) const { return table_.moves.at(seat).at(move); }
  void describe(const View& view, Fields& fields) const;
  void describe(const Played& played, Fields& fields) const;
  void picture(const Decision<View>& seen, Picture& table) const;

 protected:
  TableGame(Params& params, PayoffTable table, int usual_rounds);

 private:
  static constexpr std::int64_t may_end = -1;
  static constexpr std::int64_t ended = -2;

  int seats() const { return is_two_by_two ? 2 : facts_.seats; }
  int move_count(Seat seat) const { return is_two_by_two ? 2 : move_counts_[seat]; }
  bool is_noisy() const { return facts_.hidden_information; }
  Seat trembler(const State& state) const { return seats() - static_cast<Seat>(state.draws_left); }
  static Turn trembling(const State& state, Seat seat) {
    return Turn::chance(state.seen.rounds_played, seat).secret();
  }
  Move draw_slip(Seat seat, Rng& rng) const {
    if (rng.next() > highest_slipping_draw_) [[likely]] {
      return 0;
    }
    const int others = move_count(seat) - 1;
    return others == 0 ? 0 : 1 + rng.below(others);
  }
  std::int16_t slipped(Seat seat, Move move, Move slip) const {
    if (slip != 0) [[unlikely]] {
      move = (move + slip) % move_count(seat);
    }
    return static_cast<std::int16_t>(move);
  }

  /// Where the payoffs for the moves just made begin.
  std::size_t last_cell(const View& view) const {
    int cell = 0;
    for (Seat seat = seats() - 1; seat >= 0; --seat) {
      cell = cell * move_count(seat) + view.records[seat].last;
    }
    return static_cast<std::size_t>(cell) * seats();
  }

  void end_round(State& state, Events events) const {
    View& seen = state.seen;
    ++seen.rounds_played;
    state.draws_left = after_round_;
    for (Seat seat = 0; seat < seats(); ++seat) {
      Record& record = seen.records[seat];
      record.before_last = std::exchange(record.last, std::exchange(state.pending[seat], 0));
      record.defections += record.last != cooperate ? 1 : 0;
      const Played played{static_cast<std::int16_t>(seat), record.last};
      is_noisy() ? events.disclose(seat, played) : events.tell(seat, played);
    }
    const std::int64_t* gains = &scaled_payoffs_[last_cell(seen)];
    for (Seat seat = 0; seat < seats(); ++seat) seen.records[seat].score += gains[seat];
  }

  /// A single round needs no adding, so its payoffs may be too fine for a common scale.
  Ratio score(const View& view, Seat seat) const {
    if (view.rounds_played == 1) return table_.payoffs[last_cell(view) + seat];
    return {view.records[seat].score, score_scale_};
  }

  void work_out_facts();
  void allow_for_any_length();

  PayoffTable table_;
  Length length_;
  Ratio noise_;
  std::uint64_t highest_slipping_draw_ = 0;  ///< Among those of `Rng::next`.
  std::int64_t after_round_ = 0;
  double lowest_in_a_round_ = 0;
  Facts facts_;
  std::array<int, most_players> move_counts_{};
  std::int64_t score_scale_ = 1;
  std::vector<std::int64_t> scaled_payoffs_;
};

struct Matrix : TableGame<false> {
  static constexpr auto name = "matrix";
  static constexpr auto about =
      "All players choose a move at once, and a table gives each its payoff. Over several rounds "
      "the payoffs add up. With noise, a move may come out as another, and only that is seen.";
  static constexpr auto moves_about =
      "A move is its name from `moves` or the file, or else its number from 1.";

  explicit Matrix(Params& params) : TableGame(params, read_table(params), 1) {}
};

struct PrisonersDilemma : TableGame<true> {
  static constexpr auto name = "prisoners_dilemma";
  static constexpr auto about =
      "Round after round, two players choose at once to cooperate or defect. By default each gets "
      "3 if both cooperate and 1 if both defect; one who defects alone gets 5, and the other 0.";
  static constexpr auto moves_about = "`cooperate` or `defect`.";

  explicit PrisonersDilemma(Params& params) : TableGame(params, read_dilemma(params), 200) {}
};

}  // namespace agon::matrix
