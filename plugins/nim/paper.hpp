// The rules of Nim on paper.
#pragma once

#include <algorithm>

#include "board.hpp"
#include "common.hpp"

namespace agon::nim {

inline Board board_of(std::span<const std::uint8_t> corridors) {
  Board board;
  int cross = -1;
  for (const int length : corridors) {
    cross += length;
    board.ends[cross / 8] |= 1 << cross % 8;
  }
  return board;
}

class Paper {
 public:
  static constexpr auto name = "nim_paper";
  static constexpr auto about =
      "Crosses stand in corridors between walls. Two players take turns to strike an unbroken run "
      "within one corridor, which a stroke in the middle splits. Whoever strikes the last cross "
      "wins.";
  static constexpr auto moves_about =
      "`take 2 from 3` strikes the first two crosses of corridor 3. `take 2 from 3 after 1` leaves "
      "one cross standing before the stroke. Corridors are numbered anew after every stroke.";

  /// Nobody is the mover while chance draws the board.
  using State = View;
  using EventTypes = EventList<Board>;

  explicit Paper(Params& params)
      : opening_(read_board(params)),
        boards_(params.integer("crosses", 20, {1, RandomBoards::largest_size},
                               "About how many crosses a new board has, if no `board` is given")),
        fullest_(opening_.coins_left > 0 ? opening_.coins_left : boards_.fullest()) {
    if (opening_.coins_left == 0) opening_.mover = no_seat;
    opening_.variant = read_variant(params);
    opening_.variant.splits = true;
  }

  Facts facts() const {
    return {.constant_sum = 1,
            .most_choices = fullest_ * (fullest_ + 1) / 2,
            .strongest = {"nim.perfect"},
            .rules = rules_in_words()};
  }

  State start() const { return opening_; }

  Turn turn(const State& state) const {
    if (state.mover == no_seat) return Turn::chance(state.row_count);
    return state.coins_left == 0 ? Turn::over() : Turn::of(state.mover);
  }

  void chance(const State&, Weights& lengths) const {
    for (int length = 1; length <= boards_.longest; ++length) lengths.add(length);
  }

  void moves(const State& state, Seat, Moves& moves) const {
    for (int row = 0; row < state.row_count; ++row) {
      for (int skipped = 0; skipped < state.coins[row]; ++skipped) {
        const int longest = std::min<int>(state.coins[row] - skipped, state.variant.max_take);
        moves.add_range(take(1, row, skipped), take(longest, row, skipped));
      }
    }
  }

  void apply(State& state, Move move, Events events) const {
    if (state.mover == no_seat) {
      draw_corridor(state, move);
    } else {
      strike(state, move);
    }
    if (events.wanted() && state.mover != no_seat) events.tell(no_seat, board_of(state.rows()));
  }

  void payoffs(const State& state, std::span<Ratio> payoffs) const { payoffs[winner(state)] = 1; }

  std::string move_name(Move move) const { return name_of(move); }
  void describe_move(Move move, Fields& fields) const {
    describe_take(move, fields);
    fields.add("after", skipped_by(move), "How many crosses were left before the stroke");
  }
  void describe(const View& view, Fields& fields) const {
    fields.add("rows", view.rows(), "The crosses in each corridor; there are no empty ones");
  }
  void describe(const Board& board, Fields& fields) const {
    fields.add("rows", board.corridors(), "The crosses in each corridor now");
  }
  std::string narrate(const Board& board) const {
    const std::string drawing = drawing_of(board.corridors());
    return "The board is " + (drawing.empty() ? "empty" : drawing);
  }
  std::string draw(const View& view) const { return draw_rows(view, "x"); }
  void picture(const Decision<View>& seen, Picture& table) const;
  std::string rules_in_words() const;

  Move sample(const State&, Rng& rng) const { return 1 + rng.below(boards_.longest); }
  std::size_t key_size() const { return offsetof(State, coins) + fullest_; }

 private:
  /// Shortest first, so that boards which differ only in order are one position.
  void draw_corridor(State& state, int length) const {
    const auto rows = state.rows();
    insert(state, std::upper_bound(rows.begin(), rows.end(), length) - rows.begin(), length);
    state.coins_left += length;
    if (state.coins_left >= boards_.enough) state.mover = 0;
  }

  static void strike(State& state, Move move) {
    const auto [before, after] = state.remains(move);
    const int row = row_of(move);
    state.coins[row] = static_cast<std::uint8_t>(after > 0 ? after : before);
    if (before > 0 && after > 0) insert(state, row, before);
    if (state.coins[row] == 0) erase(state, row);
    state.coins_left -= coins_of(move);
    state.mover ^= 1;
  }

  static void insert(State& state, std::ptrdiff_t row, int length) {
    for (int last = state.row_count++; last > row; --last)
      state.coins[last] = state.coins[last - 1];
    state.coins[row] = static_cast<std::uint8_t>(length);
  }

  static void erase(State& state, int row) {
    for (; row < state.row_count; ++row) state.coins[row] = state.coins[row + 1];
    --state.row_count;
  }

  State opening_;
  RandomBoards boards_;
  int fullest_;  ///< The most crosses that a board of this game can have.
};

}  // namespace agon::nim
