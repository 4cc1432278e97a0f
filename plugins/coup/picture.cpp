// What people are shown of Coup: its picture, and its rules in words.
#include <agon/picture.hpp>

#include "coup.hpp"

namespace agon::coup {
namespace {

struct Character {
  const char* title;
  Picture::Icon icon;
  Picture::Colour colour;
};
constexpr std::array<Character, all_cards.size()> characters{
    {{"Duke", Picture::Icon::crown, Picture::Colour::purple},
     {"Assassin", Picture::Icon::dagger, Picture::Colour::grey},
     {"Captain", Picture::Icon::anchor, Picture::Colour::blue},
     {"Ambassador", Picture::Icon::swap, Picture::Colour::green},
     {"Contessa", Picture::Icon::shield, Picture::Colour::red}}};

Picture dressed_as(Picture item, Card card) {
  if (card == no_card) return item;
  return item.with(characters[card].icon).in(characters[card].colour);
}

Picture face_up(Card card) { return dressed_as(Picture::card(characters[card].title), card); }

Picture place_of(const View& view, Seat seat) {
  Picture cards = Picture::row();
  std::vector<std::string> claims;
  for (const Card card : all_cards) {
    for (int copy = 0; seat == view.seat && copy < view.hand[card]; ++copy) {
      cards.add(face_up(card).plays(lose(card)));
    }
    if (view.has_claimed(seat, card)) claims.emplace_back(characters[card].title);
  }
  while (cards.items.size() < view.influence[seat]) cards.add(Picture::card().hidden());
  for (const Card card : all_cards) {
    for (int copy = 0; copy < view.lost[seat][card]; ++copy) cards.add(face_up(card).faded());
  }
  const bool is_in = contains(view.alive, seat);
  Picture place = Picture::player(seat, {cards});
  if (is_in)
    place.add(Picture::row({Picture::coin(), Picture::heading(concat(view.coins[seat]))}).small());
  if (!claims.empty()) place.add(Picture::label("claimed " + listed(claims)).small());
  const Seat asked = view.phase == Phase::challenged ? view.claimant() : view.asked;
  return place.faded(!is_in)
      .marked(view.phase == Phase::over ? is_in : seat == asked)
      .small(seat != view.seat);
}

std::string deed_of(const View& view) {
  const std::string target = Picture::name(view.target);
  switch (view.action) {
    case Verb::income: return "income";
    case Verb::foreign_aid: return "foreign aid";
    case Verb::coup: return "coup against " + target;
    case Verb::tax: return "tax, as the Duke";
    case Verb::assassinate: return "assassinate " + target + ", as the Assassin";
    case Verb::steal: return "steal from " + target + ", as the Captain";
    default: return "exchange, as the Ambassador";
  }
}

void add_affairs(const View& view, Picture& table) {
  const auto line = [](Seat seat, const std::string& words, Card card) {
    return dressed_as(Picture::heading(concat(Picture::name(seat), ": ", words)).small(), card);
  };
  if (view.phase == Phase::action || view.phase == Phase::deal || view.phase == Phase::over) return;
  table.add(line(view.actor, deed_of(view), claim_of(view.action)));
  if (view.blocker != no_seat) {
    table.add(
        line(view.blocker, concat("block, as the ", characters[view.block].title), view.block));
  }
}

/// What the latest challenge or loss showed, for as long as it is news.
void add_news(Log log, int players, Picture& table) {
  std::vector<std::string> news;
  int actions = 0;
  for (auto event = log.rbegin(); event != log.rend() && actions < players && news.size() < 3;
       ++event) {
    const auto tell = [&](const char* words, Card card) {
      news.insert(news.begin(), concat(Picture::name(event->seat), words, characters[card].title));
    };
    if (event->is<Moved>() && is_action(verb_of(event->as<Moved>()->move))) ++actions;
    if (const auto proved = event->as<Proved>()) tell(" showed the ", proved->card);
    if (const auto disproved = event->as<Disproved>()) tell(" had no ", disproved->card);
    if (const auto lost = event->as<Lost>()) tell(" lost the ", lost->card);
  }
  if (!news.empty()) table.add(Picture::label(joined(news, " · ")).small());
}

void add_actions(const View& view, Picture& table) {
  const auto button = [](Verb verb, const char* text, const char* note) {
    return dressed_as(Picture::button(text).noted(note).in(Picture::Colour::teal), claim_of(verb));
  };
  Picture deeds = Picture::row(
      {button(Verb::income, "Income", "+1 coin").plays(act(Verb::income)),
       button(Verb::foreign_aid, "Foreign aid", "+2 coins").plays(act(Verb::foreign_aid)),
       button(Verb::tax, "Tax", "+3 coins, as Duke").plays(act(Verb::tax)),
       button(Verb::exchange, "Exchange", "as Ambassador").plays(act(Verb::exchange))});
  Picture attacks = Picture::menu("Choose an attack, then its target");
  const Seats others = view.alive & ~only(view.seat);
  for (auto [verb, head] :
       {std::pair(Verb::steal, button(Verb::steal, "Steal", "2, as Captain")),
        std::pair(Verb::assassinate, button(Verb::assassinate, "Kill", "for 3 coins")),
        std::pair(Verb::coup, button(Verb::coup, "Coup", "for 7 coins")
                                  .with(Picture::Icon::bolt)
                                  .in(Picture::Colour::orange))}) {
    if (std::has_single_bit(others)) {
      deeds.add(head.plays(act(verb, *EachSeat(others))));
      continue;
    }
    Picture targets = Picture::row();
    for (const Seat seat : EachSeat(others)) {
      targets.add(
          Picture::button(Picture::name(seat)).in(Picture::colour_of(seat)).plays(act(verb, seat)));
    }
    attacks.add(Picture::option(head, targets));
  }
  table.add(deeds).add(attacks);
}

void add_answers(const Decision<View>& seen, Picture& table) {
  const Phase phase = seen.view().phase;
  if (phase == Phase::lose) table.add(Picture::label("Touch the card that you give up"));
  if (phase == Phase::put_back) table.add(Picture::label("Touch the two cards that go back"));
  Picture answers =
      Picture::row({Picture::button("Allow").in(Picture::Colour::teal).plays(pass),
                    Picture::button("Challenge")
                        .in(Picture::Colour::red)
                        .with(Picture::Icon::eye)
                        .plays(challenge),
                    Picture::button("Show the card").plays(show),
                    Picture::button("Concede").in(Picture::Colour::grey).plays(concede)});
  for (const Move move : seen.moves()) {
    const Card card = card_of(move);
    if (verb_of(move) == Verb::block) {
      answers.add(dressed_as(Picture::button("Block"), card)
                      .noted(concat("as ", characters[card].title))
                      .plays(move));
    } else if (verb_of(move) == Verb::put_back) {
      answers.add(
          Picture::heap({face_up(card), face_up(second_card_of(move))}).small().plays(move));
    }
  }
  table.add(answers);
}

}  // namespace

void Coup::picture(const Decision<View>& seen, Picture& table) const {
  const View& view = seen.view();
  Picture places = Picture::row();
  for (Seat seat = 0; seat < players_; ++seat) places.add(place_of(view, seat));
  table.add(places);
  add_news(seen.log(), players_, table);
  add_affairs(view, table);
  if (seen.moves().empty()) return;
  view.phase == Phase::action ? add_actions(view, table) : add_answers(seen, table);
}

std::string Coup::rules_in_words() const {
  return concat(
      players_, " players each get two hidden cards and two coins",
      players_ == 2 ? ", but the opener only one coin" : "",
      ". The deck has three each of Duke, Assassin, Captain, Ambassador and Contessa. A lost card "
      "lies open, and the last player with a hidden one wins. After ",
      counted(max_turns_, "turn"),
      " the survivors share a draw.\n\n"
      "A turn is one action. Income takes 1 coin, and foreign aid 2. A coup costs 7 coins and "
      "makes "
      "its target lose a card; with 10 coins you must. The Duke taxes for 3 coins. The Assassin "
      "pays "
      "3 to make a target lose a card. The Captain steals 2 coins. The Ambassador draws two cards "
      "and puts any two back.\n\n"
      "The Duke blocks foreign aid. A target blocks the Assassin with the Contessa, and the "
      "Captain "
      "with a Captain or an Ambassador.\n\n"
      "You may claim any card, whether you hold it or not, and anyone may challenge the claim. If "
      "you show the card, you swap it for a new one and the challenger loses a card. If you ",
      may_concede_ ? "cannot or choose not to" : "cannot",
      ", you lose a card, and your action or block fails.");
}

}  // namespace agon::coup
