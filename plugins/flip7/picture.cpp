// What people are shown of Flip 7: its picture, and its rules in words.
#include <agon/picture.hpp>

#include "flip7.hpp"

namespace agon::flip7 {
namespace {

Picture face_up(Card card) {
  using Colour = Picture::Colour;
  if (is_number(card)) return Picture::card(concat(card)).in(Picture::colour_of(card));
  if (card == freeze) return Picture::card("Freeze").with(Picture::Icon::snow).in(Colour::blue);
  if (card == flip_three) {
    return Picture::card("Flip Three").with(Picture::Icon::bolt).in(Colour::yellow);
  }
  if (card == second_chance) {
    return Picture::card("Second Chance").with(Picture::Icon::heart).in(Colour::red);
  }
  return Picture::card(card == times_two ? "×2" : std::string(card_names[card]));
}

/// What the log tells that the view does not.
struct Course {
  std::array<std::vector<Card>, most_players> draws;  ///< In this round.
  std::vector<std::string> last_round;

  Course(Log log, int players) {
    std::array<std::string, most_players> ends;
    for (const Event& event : log) {
      if (const auto drew = event.as<Drew>()) draws[event.seat].push_back(drew->card);
      if (const auto bust = event.as<Busted>())
        ends[event.seat] = concat(" (second ", bust->card, ")");
      if (event.is<FlippedSeven>()) ends[event.seat] = " (Flip 7)";
      if (const auto scored = event.as<Scored>()) {
        last_round.resize(players);
        last_round[event.seat] = concat(Picture::name(event.seat), " ", scored->points,
                                        std::exchange(ends[event.seat], ""));
        draws[event.seat].clear();
      }
    }
  }
};

/// In the order drawn, with a blank for each number that is missing from seven.
Picture cards_before(const View& view, Seat seat, const std::vector<Card>& draws) {
  const Hand& hand = view.hands[seat];
  const bool is_bust = contains(view.busted, seat);
  Picture cards = Picture::row().small();
  std::vector<Card> numbers;
  for (const Card card : draws) {
    if (is_number(card) && std::ranges::count(numbers, card) == 0) numbers.push_back(card);
  }
  for (const Card card : numbers) cards.add(face_up(card).faded(is_bust));
  if (is_bust) cards.add(face_up(draws.back()).marked());
  while (cards.items.size() < numbers_to_flip) cards.add(Picture::card());
  for (Card card = plus_two; card < card_kinds; ++card) {
    if (hand.holds(card)) cards.add(face_up(card).faded(is_bust));
  }
  return cards;
}

}  // namespace

void Flip7::picture(const Decision<View>& seen, Picture& table) const {
  const View& view = seen.view();
  const Course course(seen.log(), players_);
  const bool is_over = view.phase == Phase::over;
  const Seats movers = is_over ? leaders(view) : turn(view).movers;
  Picture heading = Picture::heading(is_over ? "The end" : concat("Round ", view.round)).small();
  if (!course.last_round.empty()) heading.noted("Last round: " + joined(course.last_round));

  Picture places = Picture::row();
  for (Seat seat = 0; seat < players_; ++seat) {
    Picture place = Picture::player(seat).marked(contains(movers, seat));
    if (!is_over) {
      const char* state = contains(view.active, seat) ? " in hand" : " banked";
      place.noted(contains(view.busted, seat) ? "bust" : concat(view.score(seat), state))
          .add(cards_before(view, seat, course.draws[seat]));
    }
    const int total = view.totals[seat];
    places.add(place.add(Picture::meter(total, target_, concat(total, " of ", target_))
                             .in(Picture::colour_of(seat))));
  }
  table.add(heading).add(places);

  if (view.phase == Phase::give) {
    const auto [card, drawer] = view.waiting[0];
    Picture receivers = Picture::row();
    for (Seat seat = 0; seat < players_; ++seat) {
      receivers.add(Picture::button(Picture::name(seat))
                        .in(Picture::colour_of(seat))
                        .plays(give(card, seat)));
    }
    table
        .add(Picture::row(
            {face_up(card), Picture::label(concat("To be given by ", Picture::name(drawer)))}))
        .add(receivers);
  }
  table.add(Picture::row(
      {Picture::button("Hit").noted(counted(size_of(view.deck), "card") + " left").plays(hit),
       Picture::button("Stay")
           .noted(concat("bank ", view.score(seen.seat())))
           .in(Picture::Colour::green)
           .plays(stay)}));
}

std::string Flip7::rules_in_words() const {
  return concat(
      "The deck has one 0, one 1, two 2s, and so on up to twelve 12s. In each round ",
      players_ == 1 ? "you are" : concat("each of the ", players_, " players is"),
      " dealt an open card. Then, in turn, you hit to take another, or stay to bank the sum of "
      "your "
      "numbers.\n\n"
      "A number that you already have busts you, and you score 0 in that round. Seven different "
      "numbers end the round for all, and earn 15 more.",
      deck_ == Deck::numbers
          ? ""
          : " The card ×2 doubles your numbers, and the cards +2 to +10 are added after that.",
      deck_ != Deck::full
          ? ""
          : "\n\nWhoever draws a Freeze or a Flip Three gives it to any player still in, even "
            "themselves. Freeze makes that player stay, and Flip Three makes them take three "
            "cards. "
            "A Second Chance saves its holder from one bust.",
      "\n\nAfter the round in which someone reaches ", target_, " points, ",
      rounds_ ? concat("or after round ", *rounds_, ", ") : "", "the highest total wins.");
}

}  // namespace agon::flip7
