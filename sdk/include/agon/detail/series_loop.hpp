// Match after match of a quick game for two. Each seat's turn is spelt out, and nothing is told or
// fingerprinted, so the compiler can keep a whole match in registers.
#pragma once

#include <agon/detail/match_loop.hpp>
#include <agon/tally.hpp>

namespace agon::detail {

/// Where the rules take longer than the loop around them, it would only add to the build.
template <class R>
concept IsQuick = HasRandomMove<R> && (HasSample<R> || !HasChance<R>) && sizeof(StateOf<R>) <= 512;

inline constexpr int most_choices_in_a_series = 512;

/// Returns the number of moves.
template <class R, bool has_players>
std::int64_t play_in_series(const R& rules, const GameInfo& info, std::array<Player*, 2> players,
                            std::uint64_t deal_seed, StateOf<R>& state) {
  std::array luck{Rng(seed_of_seat(deal_seed, 0)), Rng(seed_of_seat(deal_seed, 1))};
  for (const Seat seat : {0, 1}) {
    if (!has_players || players[seat] == nullptr) continue;
    check(players[seat]->begin(seat, mix(seed_of_seat(deal_seed, seat))));
  }
  std::array<Move, most_choices_in_a_series> room;
  Situation asked;
  std::int64_t moves = 0;
  const auto decide = [&](Seat seat) -> Move {
    ++moves;
    if (!has_players || players[seat] == nullptr) [[unlikely]] {
      return rules.random_move(state, seat, luck[seat]);
    }
    return ask(*players[seat], rules, state, seat, {room.data(), room.size()}, asked);
  };
  std::uint64_t draws = 0;
  const auto luck_for = [&](const Turn& turn) { return luck_of(turn, deal_seed, draws); };

  for (std::int64_t left = info.most_turns;; --left) {
    Turn turn = rules.turn(state);
    if (turn.is_over()) return moves;
    if (left <= 0) [[unlikely]] {
      throw_endless_match(info.most_turns);
    }
    if (turn.movers > first_seats(2)) [[unlikely]] {
      throw_no_such_seat(turn.movers, 2);
    }
    if (turn.is_chance()) {
      Rng chance = luck_for(turn);
      make_move(rules, state, turn, draw_outcome(rules, state, chance, {nullptr, 0}), Events());
    } else if (turn.is_joint()) {
      const std::array<Move, 2> by_seat{contains(turn.movers, 0) ? decide(0) : 0,
                                        contains(turn.movers, 1) ? decide(1) : 0};
      // A shortcut of the matrix games, which take in the chance turns that follow.
      if constexpr (requires { rules.apply_joint_and_draw(state, by_seat, luck_for); }) {
        rules.apply_joint_and_draw(state, by_seat, luck_for);
      } else {
        make_joint_move(rules, state, turn, by_seat, Events());
      }
    } else {
      do {
        if (turn.seat == 0) {
          make_move(rules, state, turn, decide(0), Events());
          turn = rules.turn(state);
          if (turn.seat != 1) break;
        }
        make_move(rules, state, turn, decide(1), Events());
        turn = rules.turn(state);
      } while (turn.seat == 0 && moves < info.most_turns);
    }
  }
}

/// As `MatchSeries::add_up`.
template <class R, bool has_players>
[[gnu::noinline, gnu::flatten]] void add_up_series(const R& rules, const GameInfo& info,
                                                   std::array<Player*, 2> players,
                                                   std::span<const std::uint64_t> deal_seeds,
                                                   std::span<double> measures,
                                                   std::span<Int128> sums) {
  const StateOf<R> start = rules.start();
  std::array<Int128, 2> whole_payoffs{};
  std::int64_t moves = 0;
  for (const std::uint64_t deal_seed : deal_seeds) {
    StateOf<R> state = start;
    moves += play_in_series<R, has_players>(rules, info, players, deal_seed, state);
    std::array<Ratio, 2> payoffs;
    rules.payoffs(state, payoffs);
    for (const Seat seat : {0, 1}) {
      if (payoffs[seat].denominator() > 1) [[unlikely]] {
        sums[seat] += Tally::to_fixed(payoffs[seat]);
      } else {
        whole_payoffs[seat] += payoffs[seat].numerator();
      }
    }
    if constexpr (HasMeasure<R>) {
      rules.measure(state, measures);
      for (std::size_t i = 0; i < measures.size(); ++i) {
        sums[2 + i] += Tally::real_to_fixed(measures[i]);
      }
    }
  }
  for (const Seat seat : {0, 1}) sums[seat] += whole_payoffs[seat] * Tally::unit;
  sums.back() += Tally::to_fixed(moves);
}

}  // namespace agon::detail
