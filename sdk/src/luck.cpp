#include <agon/detail/luck.hpp>
#include <algorithm>
#include <cmath>

namespace agon::detail {
namespace {

/// Finds the move of one seat, if it has but one.
class SureMover {
 public:
  SureMover(const AnyGame& game, Seat seat, AnyStrategy strategy, std::span<const Move> recorded,
            bool asks_policy)
      : strategy_(std::move(strategy)), recorded_(recorded), weights_(game.weight_buffer()) {
    // A strategy that keeps its probabilities to itself is asked under several seeds.
    constexpr std::uint64_t seeds = 8;
    if (!strategy_ || strategy_.info().uniform) return;
    if (asks_policy && strategy_.info().states_policy) return;
    for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
      check(players_.emplace_back(strategy_.make_player())->begin(seat, mix(seed)));
    }
  }

  std::optional<Move> move_in(const Situation& situation) {
    const std::span legal = situation.moves.view();
    std::vector<Move> moves;
    if (!strategy_) {
      if (recorded_.empty() || std::ranges::count(legal, recorded_.front()) == 0) return {};
      moves.push_back(recorded_.front());
      recorded_ = recorded_.subspan(1);
    } else if (strategy_.info().uniform) {
      moves.assign(legal.begin(), legal.end());
    } else if (players_.empty()) {
      strategy_.policy(situation, weights_);
      for (const WeightedMove& item : weights_) moves.push_back(item.move);
    }
    for (const auto& player : players_) check(player->choose(situation, moves.emplace_back()));
    if (moves.empty() || std::ranges::count(moves, moves.front()) != std::ssize(moves)) return {};
    return moves.front();
  }

 private:
  AnyStrategy strategy_;
  std::span<const Move> recorded_;
  WeightBuffer weights_;
  std::vector<std::unique_ptr<Player>> players_;
};

bool meets_luck(const AnyGame& game, std::span<const AnyStrategy> strategies,
                std::span<const std::vector<Move>> recorded, bool asks_policy) {
  std::vector<SureMover> movers;
  Seats readers = nobody;
  for (Seat seat = 0; seat < game.seats(); ++seat) {
    movers.emplace_back(game, seat, strategies[seat],
                        strategies[seat] ? std::span<const Move>() : recorded[seat], asks_policy);
    if (strategies[seat].info().reads_log) readers |= only(seat);
  }
  Logs logs(game.seats(), readers);
  Position position = game.start();
  ViewBuffer view = game.view_buffer();
  MoveBuffer legal = game.move_buffer();
  WeightBuffer outcomes = game.weight_buffer();
  std::vector<Move> by_seat(movers.size());
  for (std::int64_t left = game.info().most_turns; left >= 0; --left) {
    const Turn turn = game.turn(position);
    if (turn.is_over()) return false;
    if (turn.is_chance()) {
      game.chance(position, outcomes);
      if (outcomes.size() != 1) return true;
      game.apply(position, outcomes.begin()->move, &logs);
      continue;
    }
    for (const Seat seat : EachSeat(turn.movers)) {
      game.view(position, seat, view);
      game.moves(position, seat, legal);
      const auto move = movers[seat].move_in({seat, view.data(), logs.of(seat), legal.items()});
      if (!move) return true;
      by_seat[seat] = *move;
    }
    if (turn.is_joint()) {
      game.apply_joint(position, by_seat, &logs);
    } else {
      game.apply(position, by_seat[turn.seat], &logs);
    }
  }
  return true;
}

}  // namespace

bool draws_luck(const AnyGame& game, std::span<const AnyStrategy> strategies,
                std::span<const std::vector<Move>> recorded) {
  try {
    return meets_luck(game, strategies, recorded, true);
  } catch (const Refusal&) {
    // A strategy in Python shows only when asked that it draws on luck or takes notes.
    return meets_luck(game, strategies, recorded, false);
  }
}

Estimate without_luck(const Estimate& estimate) {
  const bool has_spread = estimate.standard_error > 0 && std::isfinite(estimate.standard_error);
  return has_spread ? estimate : Estimate{estimate.mean, estimate.mean, estimate.mean, 0};
}

}  // namespace agon::detail
