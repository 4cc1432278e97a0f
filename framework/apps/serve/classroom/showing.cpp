#include "apps/serve/classroom/showing.hpp"

#include <agon/measures.hpp>
#include <agon/words.hpp>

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

}  // namespace

Showing Showing::of_document(const Value& document) {
  return {document["table"].as_int(),      document["seat"].as_int(),
          document["person"].as_int(),     document["payoff"].as_double(),
          document["knew"].as_text(),      document["first_move"].as_text(),
          document["is_own"].as_bool(),    document["own_moves"].as_int(),
          document["bots_moves"].as_int(), document["measures"]};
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
                     {"bots_moves", bots_moves},
                     {"measures", measures}});
}

Value measures_for(const GameInfo& game, std::span<const double> values, Seat seat) {
  Value measures = Value::map();
  std::vector<bool> is_by_seat(values.size());
  for (const SeatMeasure& measure : seat_measures(game)) {
    std::fill_n(is_by_seat.begin() + static_cast<std::ptrdiff_t>(measure.first), game.seats, true);
    measures.set(measure.name, values[measure.first + seat]);
  }
  for (std::size_t i = 0; i < values.size(); ++i) {
    const std::string& name = game.measures[i].name;
    if (!is_by_seat[i] && name != forfeit_measure) measures.set(name, values[i]);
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
    if (by != Mover::forced) ++(by == Mover::person ? showing.own_moves : showing.bots_moves);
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
  return showings;
}

}  // namespace agon::serve
