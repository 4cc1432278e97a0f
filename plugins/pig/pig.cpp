// Setting Pig up, and putting it into words.
#include "pig.hpp"

namespace agon::pig {

Pig::Pig(Params& params)
    : players_(params.integer("players", 2, {2, most_players}, "How many play")),
      target_(params.integer("target", 100, {2, 1000}, "The points that win")) {}

Facts Pig::facts() const {
  constexpr int highest_solved_target = 100;
  const bool is_solved = players_ == 2 && target_ <= highest_solved_target;
  return {.seats = players_,
          .constant_sum = 1,
          .most_choices = sides,
          .strongest = {is_solved ? "optimal" : Value::map({{"type", "minimax"}, {"depth", 1}})},
          .rules = rules()};
}

void Pig::describe(const View& view, Fields& fields) const {
  fields.add("totals", std::span(view.totals).first(players_), "What each seat has banked");
  fields.add("turn_total", view.turn_total, "What holding would add, and a 1 would lose");
}

std::string Pig::narrate(const Rolled& rolled) const {
  if (rolled.face == 1) return "rolls a 1 and loses the turn";
  return concat("rolls a ", rolled.face, ", for ", rolled.turn_total, " this turn");
}

std::string Pig::draw(const View& view) const {
  std::string text;
  for (Seat seat = 0; seat < players_; ++seat) {
    text += concat("Seat ", seat, ": ", view.totals[seat], " of ", target_);
    if (seat == view.mover && view.turn_total > 0) {
      text += concat(", and ", view.turn_total, " this turn");
    }
    text += "\n";
  }
  return text;
}

}  // namespace agon::pig
