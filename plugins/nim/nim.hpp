// The rules of Nim.
#pragma once

#include <algorithm>

#include "common.hpp"
#include "rows.hpp"

namespace agon::nim {

struct Nim {
  static constexpr auto name = "nim";
  static constexpr auto about =
      "Two players take turns to remove one or more coins from one row. Whoever takes the last "
      "coin wins.";
  static constexpr auto moves_about = "`take 2 from 3` removes two coins from row 3.";

  using State = View;

  State opening;

  explicit Nim(Params& params) : opening(read_position(params)) {
    if (opening.coins_left == 0) params.reject("rows", "there is no coin to take; fill a row");
  }

  Facts facts() const {
    return {.constant_sum = 1,
            .most_choices = opening.coins_left,
            .strongest = {"nim.perfect"},
            .rules = rules_in_words()};
  }

  State start() const { return opening; }

  Turn turn(const State& state) const {
    return state.coins_left == 0 ? Turn::over() : Turn::of(state.mover);
  }

  static void moves(const State& state, Seat, Moves& moves) {
    for (int row = 0; row < state.row_count; ++row) {
      moves.add_range(take(1, row), take(most_to_take(state, row), row));
    }
  }

  void apply(State& state, Move move) const {
    shorten_row(state, row_of(move), coins_of(move));
    state.coins_left -= coins_of(move);
    state.mover ^= 1;
  }

  void payoffs(const State& state, std::span<Ratio> payoffs) const {
    for (const Seat seat : {0, 1}) payoffs[seat] = seat == winner(state) ? 1 : 0;
  }

  static int most_to_take(const State& state, int row) {
    return std::min<int>(state.coins[row], state.variant.max_take);
  }

  std::string move_name(Move move) const { return name_of(move); }
  void describe_move(Move move, Fields& fields) const { describe_take(move, fields); }
  void describe(const View& view, Fields& fields) const {
    fields.add("rows", view.rows(), "The coins in each row; an emptied row stays as 0");
  }
  std::string draw(const View& view) const { return draw_rows(view, "o"); }
  void picture(const Decision<View>& seen, Picture& table) const;
  std::string rules_in_words() const;

  // The rest is only for speed.

  Move random_move(const State& state, Seat, Rng& rng) const {
    if (state.variant.max_take == most_coins) return nth_move(state, rng.below(state.coins_left));
    const auto moves_in = [&](int row) { return most_to_take(state, row); };
    int count = 0;
    for (int row = 0; row < state.row_count; ++row) count += moves_in(row);
    return nth_move(state, rng.below(count), moves_in);
  }

  std::size_t key_size() const { return offsetof(State, coins) + opening.row_count; }
};

}  // namespace agon::nim
