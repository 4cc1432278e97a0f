#include "apps/serve/classroom/showing.hpp"

#include <agon/expression.hpp>
#include <agon/measures.hpp>
#include <agon/words.hpp>
#include <algorithm>
#include <cmath>

#include "base/text.hpp"

namespace agon::serve {
namespace {

std::string knowledge_in_words(const OpenGame& open, const Situation& situation) {
  std::vector<std::string> lines;
  for (const Event& event : situation.log.view()) {
    const bool is_anothers = event.seat != no_seat && event.seat != situation.seat;
    lines.push_back((is_anothers ? open.seat_names[event.seat] + ": " : "") +
                    open.game.narrate_event(event));
  }
  return shortened(joined(lines, "; "), 400);
}

struct ShownMeasure {
  std::string name;
  std::size_t index;  ///< Among the game's; seat 0's, if each seat has one.
  bool is_of_table;
};

std::vector<ShownMeasure> shown_measures(const GameInfo& game) {
  std::vector<ShownMeasure> shown;
  std::vector<bool> is_by_seat(game.measures.size());
  for (const SeatMeasure& measure : seat_measures(game)) {
    std::fill_n(is_by_seat.begin() + static_cast<std::ptrdiff_t>(measure.first), game.seats, true);
    shown.push_back({measure.name, measure.first, false});
  }
  for (std::size_t i = 0; i < game.measures.size(); ++i) {
    std::string name = game.measures[i].name;
    if (is_by_seat[i] || name == forfeit_measure) continue;
    while (std::ranges::count(shown, name, &ShownMeasure::name) != 0) name.insert(0, "measure_");
    shown.push_back({name, i, true});
  }
  return shown;
}

/// What a guessing game's table aimed at, and the number that won.
void add_target(const std::string& formula, std::vector<Showing>& showings) {
  const auto number_of = [](const Showing& one) {
    return closing_number(one.first_move).value_or(0);
  };
  double sum = 0;
  for (const Showing& one : showings) sum += number_of(one);
  const double target = Expression(formula, std::vector<std::string>{"mean"})
                            .evaluate(std::array{sum / static_cast<double>(showings.size())});
  const double winner = number_of(std::ranges::max(showings, {}, &Showing::payoff));
  for (Showing& one : showings) one.measures.set("target", target).set("winning_number", winner);
}

}  // namespace

std::optional<double> closing_number(std::string_view text) {
  const std::string word(text.substr(text.rfind(' ') + 1));
  char* end = nullptr;
  double number = std::strtod(word.c_str(), &end);
  if (end == word.c_str()) return std::nullopt;
  if (*end == '/') number /= std::strtod(end + 1, &end);
  return *end == '\0' && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

Showing Showing::of_document(const Value& document) {
  return {document["table"].as_int(),     document["seat"].as_int(),
          document["person"].as_int(),    document["payoff"].as_double(),
          document["knew"].as_text(),     document["first_move"].as_text(),
          document["is_own"].as_bool(),   document["own_moves"].as_int(),
          document["bot_moves"].as_int(), document["measures"]};
}

Value Showing::document() const {
  return Value::map({{"table", table},
                     {"seat", seat},
                     {"person", person},
                     {"payoff", payoff},
                     {"knew", knew},
                     {"first_move", first_move},
                     {"is_own", is_own},
                     {"own_moves", own_moves},
                     {"bot_moves", bot_moves},
                     {"measures", measures}});
}

Value measure_kinds(const OpenGame& open) {
  Value kinds = Value::map();
  const auto add = [&](const std::string& name, bool is_of_table, bool is_share) {
    kinds.set(name, Value::map({{"is_of_table", is_of_table}, {"is_share", is_share}}));
  };
  for (const auto& [name, index, is_of_table] : shown_measures(open.game.info())) {
    const Measure& measure = open.game.info().measures[index];
    add(name, is_of_table, measure.lowest == 0 && measure.highest == 1);
  }
  if (!open.setup.classic.has("target")) return kinds;
  for (const char* name : {"target", "winning_number"}) add(name, true, false);
  return kinds;
}

Value measures_for(const GameInfo& game, std::span<const double> values, Seat seat) {
  Value measures = Value::map();
  for (const auto& [name, index, is_of_table] : shown_measures(game)) {
    measures.set(name, values[index + (is_of_table ? 0 : seat)]);
  }
  return measures;
}

std::vector<Showing> showings_at(Table& table, int number,
                                 std::vector<std::vector<std::string>>& choices) {
  const AnyGame& game = table.open->game;
  const std::vector<Ratio> payoffs = table.session().payoffs();
  const std::vector<double> measures = table.session().measures();
  std::vector<Showing> showings;
  for (Seat seat = 0; seat < game.seats(); ++seat) {
    showings.push_back({.table = number,
                        .seat = seat,
                        .person = table.sitters[seat].person,
                        .payoff = payoffs[seat].to_double(),
                        .measures = measures_for(game.info(), measures, seat)});
  }
  choices.resize(game.seats());
  Session session = table.after(0);
  for (const auto& [seat, move, name, by] : table.moves()) {
    Showing& showing = showings[seat];
    if (by != Mover::forced) ++(by == Mover::person ? showing.own_moves : showing.bot_moves);
    if (showing.first_move.empty() && session.moves(seat).size() > 1) {
      const Situation situation = session.situation(seat);
      showing.knew = knowledge_in_words(*table.open, situation);
      showing.first_move = name;
      showing.is_own = by == Mover::person;
      if (situation.moves.size > choices[seat].size()) {
        choices[seat].clear();
        for (const Move one : situation.moves.view())
          choices[seat].push_back(game.move_name(seat, one));
      }
    }
    session.play(seat, move);
  }
  const Value& target = table.open->setup.classic["target"];
  if (target.is_text()) add_target(target.as_text(), showings);
  return showings;
}

}  // namespace agon::serve
