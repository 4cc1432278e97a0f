// What people are shown of a formula game: its picture, and its rules in words.
#include <agon/picture.hpp>
#include <algorithm>

#include "formula/formula.hpp"
#include "picture.hpp"

namespace agon::formula {
namespace {

using matrix::amount;

/// Places among the game's values, of the latest round that is over.
std::array<std::int32_t, max_seats> values_last_round(const Decision<View>& seen) {
  std::array<std::int32_t, max_seats> places{};
  std::int32_t own = 0;
  for (const Event& event : seen.log()) {
    const bool is_own = event.seat == seen.seat();
    if (const auto valued = event.as<Valued>()) (is_own ? own : places[event.seat]) = valued->place;
    if (event.is<Moved>() && is_own) places[event.seat] = own;
  }
  return places;
}

Picture places_of(const Stage& stage, bool has_rounds, const Decision<View>& seen) {
  const View& view = seen.view();
  const std::int32_t own_value = view.records[seen.seat()].value;
  const auto last_values = values_last_round(seen);
  Picture places = Picture::row();
  for (Seat seat = 0; seat < view.players; ++seat) {
    const Record& record = view.records[seat];
    Picture place = Picture::player(seat);
    if (own_value != none) {
      place.add(seat == seen.seat() ? Picture::card(amount(stage.values[own_value])).noted("value")
                                    : Picture::card().hidden());
    }
    if (record.last != none) {
      const bool had_value = !stage.values.empty();
      place.noted(concat("chose ", amount(stage.moves[record.last]),
                         had_value ? " at value " + amount(stage.values[last_values[seat]]) : ""));
      place.add(Picture::heading(amount(record.total)).noted(has_rounds ? "in all" : "payoff"));
    }
    places.add(place.small(own_value != none && seat != seen.seat()));
  }
  return places;
}

/// More are left to be typed: a part of them, shown first, would sway the choice.
Picture pad_of(const std::vector<Ratio>& numbers) {
  constexpr int most_at_once = 31;
  const auto count = static_cast<int>(numbers.size());
  Picture pad = Picture::table(count <= 6 ? count : (count <= 12 ? 6 : 7));
  for (Move move = 0; count <= most_at_once && move < count; ++move) {
    pad.add(Picture::button(amount(numbers[move])).plays(move));
  }
  return pad;
}

std::string numbers_in_words(const std::vector<Ratio>& numbers) {
  const auto [least, most] = std::ranges::minmax(numbers);
  const bool are_whole = std::ranges::all_of(numbers, [](Ratio n) { return n.denominator() == 1; });
  const std::string range = concat(" from ", amount(least), " to ", amount(most));
  if (are_whole && numbers.size() > 2 && least + (std::ssize(numbers) - 1) == most) {
    return "a whole number" + range;
  }
  if (numbers.size() > 12) return concat("one of ", numbers.size(), " numbers", range);
  std::vector<std::string> names;
  for (const Ratio number : numbers) names.push_back(amount(number));
  return listed(names, "or");
}

std::string variables_in_words(const Stage& stage) {
  constexpr std::array<const char*, var::count> meanings{
      "your number",
      "your value",
      "your seat, counted from 0",
      "1 for the highest score, shared in a tie, and else 0",
      "the sum of the others' numbers",
      "the lowest of the others' numbers",
      "the highest of the others' numbers",
      "the sum of all numbers",
      "the mean of all numbers",
      "the lowest of all numbers",
      "the highest of all numbers",
      "the number of players"};
  std::vector<std::string> used;
  for (std::size_t i = 0; i < var::count; ++i) {
    if (stage.uses(i)) used.push_back(concat("“", variable_names()[i], "” is ", meanings.at(i)));
  }
  return used.empty() ? "" : concat("\n\nHere ", joined(used, "; "), ".");
}

}  // namespace

void Formula::picture(const Decision<View>& seen, Picture& table) const {
  const View& view = seen.view();
  const bool is_asked = !seen.moves().empty();
  matrix::add_round(length_, view.rounds_played, is_asked, table);
  const Picture places = places_of(stage_, length_.rounds > 1, seen);
  // A crowd would push the pad out of sight, so it goes below.
  const bool is_crowd = is_asked && view.players > 4;
  const std::int32_t value = view.records[seen.seat()].value;
  if (!is_crowd) table.add(places);
  if (is_asked) {
    const std::string reminder =
        value == none ? "" : "Your value is " + amount(stage_.values[value]);
    table.add(Picture::heading("Choose your number").small().noted(reminder));
    table.add(pad_of(stage_.moves));
  }
  if (view.rounds_played > 0 && view.players > 2) {
    double sum = 0;
    for (const Record& record : view.by_seat()) sum += stage_.moves[record.last].to_double();
    table.add(Picture::label("The mean choice was " + decimal(sum / view.players, 2)));
  }
  if (is_crowd) table.add(places);
}

std::string Formula::rules_in_words() const {
  std::string text = concat(stage_.players, " players each choose ", numbers_in_words(stage_.moves),
                            ", all at once.");
  if (!stage_.values.empty()) {
    text += concat(" Before that, each draws a secret value, ", numbers_in_words(stage_.values),
                   ", each as likely as the next. The values are shown after the round.");
  }
  text += "\n";
  if (stage_.score) text += concat("\nYour score is ", stage_.score->text(), ".");
  for (std::size_t seat = 0; seat < stage_.payoffs.size(); ++seat) {
    text += concat(stage_.payoffs.size() > 1 ? concat("\nSeat ", seat, "'s") : "\nYour",
                   " payoff is ", stage_.payoffs[seat].text(), ".");
  }
  return text + variables_in_words(stage_) + matrix::rounds_in_words(length_);
}

}  // namespace agon::formula
