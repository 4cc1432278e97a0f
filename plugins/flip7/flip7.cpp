// Setting Flip 7 up, and putting it into words.
#include "flip7.hpp"

#include <numeric>

namespace agon::flip7 {
namespace {

const char* status_of(const View& view, Seat seat) {
  if (contains(view.active, seat)) return "active";
  return contains(view.busted, seat) ? "bust" : "banked";
}

std::vector<std::string> names_in(const Hand& hand, Card first, Card last) {
  std::vector<std::string> names;
  for (Card card = first; card <= last; ++card) {
    if (hand.holds(card)) names.emplace_back(card_names[card]);
  }
  return names;
}

std::vector<int> numbers_in(const Hand& hand) {
  std::vector<int> numbers;
  for (Card card = 0; is_number(card); ++card) {
    if (hand.holds(card)) numbers.push_back(card);
  }
  return numbers;
}

Value copies_by_name(const Pile& pile) {
  Value copies = Value::map();
  for (Card card = 0; card < card_kinds; ++card) {
    copies.append(std::string(card_names[card]), pile[card]);
  }
  return copies;
}

std::string right_aligned(const Value& value, std::size_t width) {
  const std::string text = value.to_string();
  return std::string(width - std::min(width, text.size()), ' ') + text;
}

std::string drawn_pile(const Pile& pile) {
  std::string names = "Card";
  std::string copies = "Left";
  for (Card card = 0; card < freeze; ++card) {
    const std::size_t width = is_number(card) ? 3 : 4;
    names += right_aligned(card_names[card], width);
    copies += right_aligned(pile[card], width);
  }
  return concat(names, "\n", copies, "\nand ", pile[freeze], " freeze, ", pile[flip_three],
                " flip_three, ", pile[second_chance],
                " second_chance: ", counted(size_of(pile), "card"), " in the deck\n");
}

}  // namespace

Flip7::Flip7(Params& params)
    : players_(params.integer("players", 3, {1, most_players}, "How many play")),
      target_(params.integer("target", 200, {1, highest_target}, "The total that ends the match")),
      rounds_(params.optional_integer("rounds", {1, 10'000},
                                      "The match ends after this many rounds at the latest")),
      deck_(params.choice<Deck>("deck", deck_names, deck_help)),
      totals_(params.integers("totals", {0}, {0, highest_target - 1}, {1, most_players},
                              "The points to start with: one number for all, or one per seat")) {
  if (!params.ok()) return;
  if (totals_.size() != 1 && std::ssize(totals_) != players_) {
    params.reject("totals", concat("give one total for all, or ", players_, ": one per seat"));
  } else if (*std::max_element(totals_.begin(), totals_.end()) >= target_) {
    params.reject("totals", concat("every total must start below the target of ", target_));
  }
  totals_.resize(static_cast<std::size_t>(players_), totals_.front());
}

Facts Flip7::facts() const {
  return {.seats = players_,
          .constant_sum = 1,
          .most_choices = card_kinds,
          .most_turns = 10'000'000,
          .measures = {{"round_score", "Mean points per player and round", 0, highest_score}},
          .strongest = {"flip7.tactician"},
          .rules = rules_in_words()};
}

View Flip7::start() const {
  State state{.deck = cards_of(deck_), .players = static_cast<std::uint8_t>(players_)};
  std::copy(totals_.begin(), totals_.end(), state.totals.begin());
  begin_round(state, players_ - 1);
  go_on(state);
  return state;
}

void Flip7::measure(const State& state, std::span<double> measures) const {
  const int points = std::accumulate(state.totals.begin(), state.totals.end(), 0) -
                     std::accumulate(totals_.begin(), totals_.end(), 0);
  measures[0] = static_cast<double>(points) / (players_ * state.round);
}

std::string Flip7::move_name(Move move) const {
  if (move == hit || move == stay) return move == hit ? "hit" : "stay";
  return concat("give ", card_names[card_of(move)], " to ", receiver_of(move));
}

void Flip7::describe(const View& view, Fields& fields) const {
  const auto by_seat = [&](const char* key, const char* help, const auto& read) {
    Value list = Value::list();
    for (Seat seat = 0; seat < players_; ++seat) list.push(read(seat));
    fields.add(key, list, help);
  };
  const bool gives = view.phase == Phase::give;
  Value waiting = Value::list();
  for (int place = gives ? 1 : 0; place < view.waiting_count; ++place) {
    const Action& action = view.waiting[place];
    waiting.push(Value::map({{"card", card_names[action.card]}, {"seat", action.drawer}}));
  }

  fields.add("round", view.round, "From 1");
  fields.add("dealer", view.dealer, "Who dealt this round; the next seat is first to play");
  by_seat("totals", "By seat, the points from the finished rounds",
          [&](Seat seat) { return view.totals[seat]; });
  by_seat("scores", "By seat, what this round scores if it ends now",
          [&](Seat seat) { return view.score(seat); });
  by_seat("status", "By seat: active, banked (by staying or a Freeze) or bust",
          [&](Seat seat) { return status_of(view, seat); });
  by_seat("numbers", "By seat, the numbers held, rising",
          [&](Seat seat) { return numbers_in(view.hands[seat]); });
  by_seat("modifiers", "By seat, those held of +2, +4, +6, +8, +10 and x2",
          [&](Seat seat) { return names_in(view.hands[seat], plus_two, times_two); });
  by_seat("second_chance", "By seat, whether it holds a Second Chance",
          [&](Seat seat) { return view.hands[seat].holds(second_chance); });
  fields.add("deck", copies_by_name(view.deck),
             "The copies of each card, by name, among which the next card is drawn");
  fields.add("discards", copies_by_name(view.discards),
             "The same for the discards, which will be the next deck");
  fields.add("giving", gives ? Value(card_names[view.waiting[0].card]) : Value(),
             "The action card to give now, or null when the choice is to hit or stay");
  fields.add("waiting", waiting, "The action cards to be given later, each with its drawer's seat");
  fields.add("flips_left", view.flips_left, "The cards still to come in a running Flip Three");
}

std::string Flip7::draw(const View& view) const {
  std::string text = concat("Round ", view.round, ", playing to ", target_,
                            "\nSeat  Total  Score  Status  Cards\n");
  for (Seat seat = 0; seat < players_; ++seat) {
    text += right_aligned(seat, 4) + right_aligned(view.totals[seat], 7) +
            right_aligned(view.score(seat), 7) + right_aligned(status_of(view, seat), 8) + "  " +
            joined(names_in(view.hands[seat], 0, second_chance), " ") + "\n";
  }
  for (const Action& action : std::span(view.waiting).first(view.waiting_count)) {
    text += concat("Seat ", action.drawer, " has a ", card_names[action.card], " to give\n");
  }
  return text + drawn_pile(view.deck);
}

}  // namespace agon::flip7
