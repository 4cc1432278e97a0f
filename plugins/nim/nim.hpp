#pragma once

#include <agon/agon.hpp>
#include <agon/games/nim.hpp>
#include <algorithm>

namespace agon::nim {

struct Nim {
  static constexpr auto name = "nim";
  static constexpr auto about =
      "Two players take turns to remove one or more coins from one row. Whoever takes the last "
      "coin wins.";
  static constexpr auto moves_about = "`take 2 from 3` removes two coins from row 3.";

  using State = View;

  std::vector<int> rows;
  bool misere;
  int max_take;

  explicit Nim(Params& params)
      : rows(params.integers("rows", {1, 2, 3, 4, 5}, {0, most_coins}, {1, most_rows},
                             "The coins in each row")),
        misere(params.flag("misere", false, "Whoever takes the last coin loses")),
        max_take(params.optional_integer("max_take", {1, most_coins}, "The most coins in one move")
                     .value_or(most_coins)) {}

  Facts facts() const { return {.constant_sum = 1, .most_choices = most_rows * most_coins}; }

  State start() const {
    State state{.row_count = static_cast<std::uint8_t>(rows.size())};
    std::copy(rows.begin(), rows.end(), state.coins.begin());
    return state;
  }

  Turn turn(const State& state) const {
    return state.coins == decltype(state.coins){} ? Turn::over() : Turn::of(state.mover);
  }

  void moves(const State& state, Seat, Moves& moves) const {
    for (int row = 0; row < state.row_count; ++row) {
      moves.add_range(take(1, row), take(std::min<int>(state.coins[row], max_take), row));
    }
  }

  void apply(State& state, Move move) const {
    state.coins[row_of(move)] -= coins_of(move);
    state.mover ^= 1;
  }

  void payoffs(const State& state, std::span<Ratio> payoffs) const {
    payoffs[misere ? state.mover : 1 - state.mover] = 1;
  }

  std::string move_name(Move move) const {
    return concat("take ", coins_of(move), " from ", row_of(move) + 1);
  }
};

}  // namespace agon::nim
