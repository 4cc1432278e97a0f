#include "one_shot.hpp"

#include <algorithm>

#include "advice.hpp"

namespace agon::textbook {
namespace {

// Limit (Textbook): a table: outcomes of chance to average
constexpr int most_averaged_outcomes = 4'000'000;
// Limit (Textbook): a table: draws of chance in a row
constexpr int most_draws_in_a_row = 100;

}  // namespace

OneShot::OneShot(const AnyGame& game)
    : game_(game),
      start_(game.start()),
      by_seat_(static_cast<std::size_t>(game.seats())),
      outcomes_(game.weight_buffer()),
      paid_(by_seat_.size()) {
  const Seats movers = game.turn(start_).movers;
  MoveBuffer legal = game.move_buffer();
  for (Seat seat = 0; seat < game.seats(); ++seat) {
    if (!contains(movers, seat)) {
      options_.push_back({0});
      moves_.push_back({"no move"});
      continue;
    }
    game.moves(start_, seat, legal);
    options_.emplace_back(legal.begin(), legal.end());
    moves_.emplace_back();
    for (const Move move : legal) moves_.back().push_back(game.move_name(seat, move));
  }
}

/// A formula tells seats apart only by `seat`, or by a payoff for each.
bool OneShot::is_symmetric() const {
  const auto is_for_all = [](const Value& formula) {
    const auto differs = [&](const Value& one) { return one != formula.at(0); };
    return formula.to_string().find("seat") == std::string::npos &&
           std::ranges::none_of(formula.items(), differs);
  };
  const auto is_like_first = [&](const auto& names) { return names == moves_.front(); };
  return game_.name() == "formula" && is_for_all(game_.spec()["payoff"]) &&
         is_for_all(game_.spec()["score"]) && std::ranges::all_of(moves_, is_like_first);
}

const std::vector<Exact>& OneShot::payoffs(std::span<const std::size_t> places) {
  for (std::size_t seat = 0; seat < seats(); ++seat) by_seat_[seat] = options_[seat][places[seat]];
  position_ = start_;
  game_.apply_joint(position_, by_seat_);
  expected_.assign(seats(), 0);
  add_payoffs(position_, 1, 0);
  return expected_;
}

void OneShot::add_payoffs(const Position& position, const Exact& chance, int draws) {
  const Turn turn = game_.turn(position);
  if (turn.is_over()) {
    game_.payoffs(position, paid_);
    for (std::size_t seat = 0; seat < seats(); ++seat) {
      expected_[seat] = draws == 0 ? paid_[seat] : expected_[seat] + chance * paid_[seat];
    }
    return;
  }
  if (!turn.is_chance()) {
    throw GoesOn(concat(game_.name(), " has too many turns to lay out; ", other_ways(game_)));
  }
  game_.chance(position, outcomes_);
  outcomes_seen_ += static_cast<std::int64_t>(outcomes_.size());
  if (outcomes_seen_ > most_averaged_outcomes || draws == most_draws_in_a_row) {
    throw Refusal(concat("a table averages over at most ", grouped(most_averaged_outcomes),
                         " outcomes of chance, ", most_draws_in_a_row, " draws deep, and ",
                         game_.name(), " has more; ", other_ways(game_)));
  }
  const std::int64_t total = outcomes_.total();
  for (const WeightedMove& outcome : std::vector(outcomes_.begin(), outcomes_.end())) {
    if (outcome.weight == 0) continue;
    Position next = position;
    game_.apply(next, outcome.move);
    add_payoffs(next, chance * Exact(outcome.weight, total), draws + 1);
  }
}

std::optional<NormalForm> OneShot::table() {
  const std::vector<std::size_t> sizes = sizes_of(moves_);
  auto size = static_cast<double>(seats());
  for (const std::size_t count : sizes) size *= static_cast<double>(count);
  std::vector<std::size_t> places(seats());
  payoffs(places);
  if (size > most_table_payoffs) return std::nullopt;

  NormalForm form{moves_, {}};
  form.payoffs.reserve(static_cast<std::size_t>(size));
  do {
    for (const Exact& payoff : payoffs(places)) form.payoffs.push_back(payoff);
  } while (next_choice(places, sizes));
  return form;
}

}  // namespace agon::textbook
