// The rules of Connect Four.
#pragma once

#include <agon/agon.hpp>

#include "lines.hpp"

namespace agon::connect_four {

class ConnectFour {
 public:
  static constexpr auto name = "connect_four";
  static constexpr auto about =
      "Two players take turns to drop a disc into a column, where it falls as far as it can. The "
      "first with four in a line, across, upright or slanting, wins. A full board is a draw.";
  static constexpr auto moves_about = "`drop 4` drops a disc into the fourth column from the left.";

  using State = View;

  explicit ConnectFour(Params& params);
  Facts facts() const;
  State start() const { return empty_; }

  Turn turn(const State& state) const {
    return state.winner != no_seat || state.free_cells == 0 ? Turn::over() : Turn::of(state.mover);
  }

  void moves(const State& state, Seat, Moves& moves) const {
    with_lines([&](const auto& lines) {
      const auto landings = lines.landings(state);
      for (int column = 1; column <= state.columns; ++column) {
        if ((landings & lines.cells_of(state, column)) != 0) moves.add(drop(column));
      }
    });
  }

  void apply(State& state, Move column) const {
    with_lines([&](const auto& lines) {
      const WideBits disc = lines.landings(state) & lines.cells_of(state, column);
      state.words[0][state.mover] |= static_cast<std::uint64_t>(disc);
      state.words[1][state.mover] |= static_cast<std::uint64_t>(disc >> 64);
      if (lines.has_line(lines.discs(state, state.mover))) state.winner = state.mover;
    });
    --state.free_cells;
    state.mover ^= 1;
  }

  void payoffs(const State& state, std::span<Ratio> payoffs) const {
    if (state.winner != no_seat) {
      payoffs[state.winner] = 1;
    } else {
      payoffs[0] = payoffs[1] = Ratio(1, 2);
    }
  }

  void estimate(const State& state, std::span<double> payoffs) const;
  std::string move_name(Move column) const { return concat("drop ", column); }
  void describe_move(Move column, Fields& fields) const;
  void describe(const View& view, Fields& fields) const;
  std::string draw(const View& view) const;
  void picture(const Decision<View>& seen, Picture& table) const;

  std::size_t key_size() const { return sizeof(State) - (is_wide_ ? 0 : sizeof(empty_.words[1])); }

 private:
  std::string rules() const;

  /// The usual boards fit one machine word, which is twice as quick.
  template <class Work>
  void with_lines(Work work) const {
    is_wide_ ? work(wide_lines_) : work(lines_);
  }

  State empty_;
  bool is_wide_ = false;
  Lines<std::uint64_t> lines_;
  Lines<WideBits> wide_lines_;
};

}  // namespace agon::connect_four
