// Moves, endings, facts and descriptions.
#include <agon/boundary/estimator.hpp>
#include <agon/tally.hpp>
#include <agon/words.hpp>
#include <algorithm>
#include <cmath>
#include <set>

#include "checks.hpp"

namespace agon::conformance {
namespace {

void check_move_list(const Playing& playing, Seat seat) {
  std::set<Move> numbers;
  std::set<std::string> names;
  for (const Move move : playing.moves(seat)) {
    const std::string name = playing.game().move_name(seat, move);
    if (name.empty()) playing.fail(concat("move ", move, " has an empty name"));
    if (!numbers.insert(move).second) playing.fail(concat("moves() offers \"", name, "\" twice"));
    if (!names.insert(name).second) playing.fail(concat("two moves are called \"", name, "\""));
  }
}

void check_field_names(const Playing& playing, const Value& fields, std::set<std::string> taken,
                       const std::string& owner) {
  for (const std::string& name : fields.keys()) {
    if (taken.insert(name).second) continue;
    playing.fail(concat(owner, " has a field \"", name, "\", but that name is taken"));
  }
}

void check_estimate(const Playing& playing) {
  const Estimator* estimator = Estimator::of(playing.game().boundary());
  if (estimator == nullptr || playing.turn().is_over()) return;
  const GameInfo& info = playing.game().info();
  const double lowest = info.lowest_payoff.to_double();
  const double highest = info.highest_payoff.to_double();
  const double rounding = (highest - lowest) * 1e-6;
  std::vector<double> guesses(static_cast<std::size_t>(info.seats));
  check(estimator->estimate(playing.position().data(), std::span(guesses)));
  double sum = 0;
  for (const double guess : guesses) {
    sum += guess;
    if (guess >= lowest - rounding && guess <= highest + rounding) continue;
    playing.fail(concat("estimate() gives a payoff of ", guess, ", but facts() promises ",
                        info.lowest_payoff, " to ", info.highest_payoff));
  }
  if (info.constant_sum && std::abs(sum - info.constant_sum->to_double()) > rounding) {
    playing.fail(concat("the payoffs of estimate() add up to ", sum,
                        ", but facts() promises a constant_sum of ", *info.constant_sum));
  }
}

}  // namespace

void check_moves(Playing& playing, Rng& rng) {
  walk(playing, rng, [&] {
    if (!is_spot_check(playing, rng, 10)) return;
    for (const Seat seat : EachSeat(playing.turn().movers)) check_move_list(playing, seat);
    if (!playing.turn().is_chance()) return;
    std::set<Move> outcomes;
    for (const WeightedMove& outcome : playing.outcomes()) {
      if (outcomes.insert(outcome.move).second) continue;
      playing.fail(concat("chance() offers ", outcome.move, " twice; give it one weight"));
    }
  });
}

void check_ending(Playing& playing, Rng& rng) {
  walk(playing, rng, [] {});
  const GameInfo& info = playing.game().info();
  Int128 miss = -Tally::to_fixed(info.constant_sum.value_or(0));
  double sum = 0;
  for (const Ratio payoff : playing.payoffs()) {
    miss += Tally::to_fixed(payoff);
    sum += payoff.to_double();
    if (payoff >= info.lowest_payoff && payoff <= info.highest_payoff) continue;
    playing.fail(concat("a payoff is ", payoff, ", but facts() promises ", info.lowest_payoff,
                        " to ", info.highest_payoff));
  }
  if (info.constant_sum && (miss < -info.seats || miss > info.seats)) {
    playing.fail(concat("the payoffs ", playing.payoffs(), " add up to ", sum,
                        ", but facts() promises a constant_sum of ", *info.constant_sum));
  }
}

void check_facts(Playing& playing, Rng& rng) {
  const GameInfo& info = playing.game().info();
  const Position start = playing.position();
  const auto unused_part = [&](const Position& position) {
    return std::string_view(static_cast<const char*>(position.data()) + info.key_size,
                            static_cast<std::size_t>(info.state_size - info.key_size));
  };
  std::set<std::uint64_t> draws;
  walk(playing, rng, [&] {
    const Turn& turn = playing.turn();
    if (!info.hidden_information && is_secret(turn, info.seats)) {
      playing.fail("the next turn is secret, but facts() does not say hidden_information");
    }
    if (turn.is_chance() && turn.luck != 0 && !draws.insert(turn.luck).second) {
      playing.fail(
          "the next chance turn has the same name as an earlier one, and so the same "
          "luck; add the round or a count to Turn::chance(...)");
    }
    if (unused_part(playing.position()) != unused_part(start)) {
      playing.fail("the state has changed beyond key_size()");
    }
    check_estimate(playing);
  });
  Match match(playing.game());
  match.play(rng.next());
  for (std::size_t i = 0; i < info.measures.size(); ++i) {
    const double value = match.measures()[i];
    const Measure& measure = info.measures[i];
    if (value >= measure.lowest.value_or(-1e12) && value <= measure.highest.value_or(1e12))
      continue;
    throw Breach{concat("the measure ", measure.name, " is ", value, ", outside its bounds")};
  }
}

void check_descriptions(Playing& playing, Rng& rng) {
  const AnyGame& game = playing.game();
  std::size_t described = 0;
  const auto check_new_events = [&] {
    for (; described < playing.transcript().lines.size(); ++described) {
      const Event& event = playing.transcript().lines[described].event;
      if (event.seat < no_seat || event.seat >= game.seats()) {
        playing.fail(concat("an event is about seat ", event.seat, ", which does not exist"));
      }
      const Value fields = game.describe_event(event);
      check_field_names(playing, fields, {"agon"}, concat("the event ", fields["event"]));
      if (game.narrate_event(event).empty())
        playing.fail(concat("an event says nothing: ", fields));
    }
  };
  walk(playing, rng, [&] {
    check_new_events();
    if (!is_spot_check(playing, rng, 10)) return;
    for (const Seat seat : EachSeat(playing.turn().movers)) {
      const ViewBuffer view = playing.view(seat);
      check_field_names(playing, game.describe_view(view.data()),
                        {"seat", "game", "options", "history", "agon"}, "the view");
      game.draw_view(view.data());
    }
  });
  check_new_events();
}

}  // namespace agon::conformance
