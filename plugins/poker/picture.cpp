// What people are shown of both pokers: their picture, and their rules in words.
#include <agon/picture.hpp>
#include <algorithm>

#include "poker.hpp"

namespace agon::poker {
namespace {

Picture face_of(Card card) {
  using Colour = Picture::Colour;
  constexpr std::array letters{"J", "Q", "K", "A"};
  constexpr std::array colours{Colour::blue, Colour::red, Colour::plain, Colour::green};
  if (card == Card::none) return Picture::card().hidden();
  const auto rank = static_cast<std::size_t>(card);
  return Picture::card(letters.at(rank)).in(colours.at(rank));
}

/// What a seat's log tells of a match.
struct Hand {
  struct Place {
    Card card = Card::none;
    int stake = 1;
    std::optional<Move> last_move{};
  };
  std::vector<Place> places;
  Card board = Card::none;
  int highest_stake = 1;
  int bet_size;
  Seat mover = 0;  ///< None at the end.

  Hand(Size size, int players, Log log) : places(players), bet_size(size.first_bet) {
    for (const Event& event : log) {
      if (const auto moved = event.as<Moved>()) note(event.seat, moved->move);
      if (const auto drew = event.as<Drew>()) places[event.seat].card = drew->card;
      if (const auto shown = event.as<Revealed>()) {
        places[event.seat].card = shown->card;
        mover = no_seat;
      }
      if (const auto opened = event.as<Opened>()) {
        board = opened->card;
        bet_size *= 2;
        mover = 0;
      }
    }
  }

  void note(Seat seat, Move move) {
    if (move == bet || move == raise) highest_stake += bet_size;
    if (move != fold) places[seat].stake = highest_stake;
    places[seat].last_move = move;
    const bool is_won =
        std::ranges::count(places, fold, &Place::last_move) + 1 == std::ssize(places);
    mover = is_won ? no_seat : (seat + 1) % static_cast<int>(places.size());
  }
};

}  // namespace

void draw_picture(Size size, int players, Seat viewer, Log log, Picture& table) {
  constexpr std::array deeds{"checked", "bet", "folded", "called", "raised"};
  const Hand hand(size, players, log);
  Picture places = Picture::row();
  int pot = 0;
  for (Seat seat = 0; const auto& [card, stake, last_move] : hand.places) {
    const Picture::Items chips(stake, Picture::coin().in(Picture::colour_of(seat)));
    places.add(Picture::player(seat, {face_of(card).faded(last_move == fold),
                                      Picture::grid(players > 2 ? 3 : 5, chips).small()})
                   .noted(last_move ? deeds.at(*last_move) : "anted")
                   .marked(seat == hand.mover));
    pot += stake;
    ++seat;
  }
  Picture middle = Picture::heap();
  if (size.rounds > 1) middle.add(face_of(hand.board));
  middle.add(Picture::coin(concat(pot)).noted("in the pot"));
  const int step = hand.bet_size;
  const int to_call = hand.highest_stake - hand.places[viewer].stake;
  table.add(places).add(middle).add(Picture::row(
      {Picture::button("Check").plays(check),
       Picture::button("Bet").noted(counted(step, "chip")).in(Picture::Colour::green).plays(bet),
       Picture::button("Fold").in(Picture::Colour::grey).plays(fold),
       Picture::button("Call").noted(counted(to_call, "chip")).plays(call),
       Picture::button("Raise")
           .noted(concat("by ", step))
           .in(Picture::Colour::green)
           .plays(raise)}));
}

std::string rules_in_words(Size size, int players) {
  const bool has_board = size.rounds > 1;
  return concat(
      "The deck is ",
      has_board     ? "two jacks, two queens and two kings"
      : players > 2 ? "a jack, a queen, a king and an ace"
                    : "a jack, a queen and a king",
      ". ", players,
      " players each put one chip in the pot, and get one hidden card.\n\n"
      "In turn, you check or bet ",
      counted(size.first_bet, "chip"), ". Against a bet you fold, ",
      has_board
          ? "call, or raise by as much again; a raise cannot be raised. Then one card is laid "
            "open, and there is a second round with bets of 4."
          : "or call with a chip of your own.",
      "\n\nWhoever folds gives up the pot. Among the others, ",
      has_board
          ? "a pair with the open card takes it, or else the higher card; equal cards share it"
          : "the highest card takes it",
      ". Your payoff is the chips that you win or lose.");
}

}  // namespace agon::poker
