// What people are shown of Bluff and Liar's Dice: their pictures, and their rules in words.
#include <agon/picture.hpp>
#include <algorithm>

#include "bluff.hpp"
#include "liars_dice.hpp"

namespace agon::cup {
namespace {

/// How a game's dice look and count.
struct Faces {
  int sides;
  bool is_wild;  ///< The top face.
  bool has_star;

  Picture die(int face) const {
    Picture die = Picture::die(face);
    if (has_star && face == sides) die.with(Picture::Icon::star).in(Picture::Colour::red);
    return die;
  }
  bool matches(int face, Bid bid) const { return face == bid.face || (is_wild && face == sides); }

  /// What follows a quantity.
  std::string noun(Bid bid) const {
    constexpr std::array names{"one", "two", "three", "four", "five", "six"};
    if (bid.face > names.size()) return concat("× ", bid.face);
    const std::string name = has_star && bid.face == sides ? "star" : names[bid.face - 1];
    return bid.quantity == 1 ? name : name + (name == "six" ? "es" : "s");
  }
  std::string words(Bid bid) const { return concat(bid.quantity, " ", noun(bid)); }

  Picture dice(Hand hand) const {
    Picture row = Picture::row();
    for (const int face : hand.faces()) row.add(die(face));
    return row;
  }

  /// Those that do not count for the bid are faded.
  Picture counted_dice(Hand hand, Bid bid) const {
    Picture row = Picture::row();
    for (const int face : hand.faces()) row.add(die(face).faded(!matches(face, bid)));
    return row;
  }

  Picture standing(Bid bid, Seat bidder) const {
    return Picture::row({Picture::label(concat("Bid by ", Picture::name(bidder))),
                         Picture::heading(concat(bid.quantity, " ×")), die(bid.face)});
  }

  /// A face and then a quantity. It opens on the face that `hand` backs best.
  Picture raises(std::span<const std::pair<Move, Bid>> bids, Hand hand, bool opens) const {
    int best = 1;
    for (int face = 2; face < sides + (is_wild ? 0 : 1); ++face) {
      if (hand.count(face) >= hand.count(best)) best = face;
    }
    Picture menu =
        Picture::menu(concat(opens ? "Bid" : "Or raise", ": choose a face, then how many"));
    for (int face = 1; face <= sides; ++face) {
      Picture quantities = Picture::row();
      for (const auto& [move, bid] : bids) {
        if (bid.face != face) continue;
        quantities.add(Picture::button(concat(bid.quantity)).noted(noun(bid)).plays(move));
      }
      menu.add(Picture::option(die(face), quantities).marked(face == best));
    }
    return menu;
  }
};

Picture doubt_button(Move doubt) {
  return Picture::button("Doubt").in(Picture::Colour::red).with(Picture::Icon::eye).plays(doubt);
}

Picture verdict(const Faces& faces, Seat bidder, Bid bid, int found) {
  return Picture::label(concat(Picture::name(bidder), " bid ", faces.words(bid), ", and ", found,
                               found == 1 ? " was" : " were", " found"))
      .with(found >= bid.quantity ? Picture::Icon::yes : Picture::Icon::no)
      .in(found >= bid.quantity ? Picture::Colour::green : Picture::Colour::red);
}

}  // namespace
}  // namespace agon::cup

namespace agon::bluff {
namespace {

constexpr cup::Faces starred{star, true, true};

/// What the log tells of this round's bids, and of the doubt that ended the last.
struct Rounds {
  std::array<Move, most_players> bids{};
  int bids_made = 0;
  Seat bidder = no_seat;

  std::optional<Counted> count;
  Seat doubted = no_seat;
  std::array<Hand, most_players> revealed{};
  std::array<int, most_players> lost{};

  explicit Rounds(Log log) {
    for (const Event& event : log) {
      const auto moved = event.as<Moved>();
      if (moved && is_bid(moved->move)) {
        bids[event.seat] = moved->move;
        bidder = event.seat;
        ++bids_made;
      } else if (moved && moved->move == doubt) {
        bids = {};
        revealed = {};
        lost = {};
        bids_made = 0;
        doubted = bidder;
      }
      if (const auto shown = event.as<Revealed>()) revealed[event.seat] = shown->hand;
      if (const auto loss = event.as<Lost>()) lost[event.seat] = loss->dice;
      if (event.is<Counted>()) count = event.as<Counted>();
    }
  }
};

Picture showdown(const Rounds& rounds, int players) {
  Picture lines = Picture::table(3);
  for (Seat seat = 0; seat < players; ++seat) {
    if (rounds.revealed[seat].empty()) continue;
    const int lost = rounds.lost[seat];
    lines.add(Picture::label(Picture::name(seat)).in(Picture::colour_of(seat)))
        .add(starred.counted_dice(rounds.revealed[seat], rounds.count->bid).small())
        .add(Picture::label(lost > 0 ? "−" + counted(lost, "die", "dice") : ""));
  }
  return Picture::column(
      {cup::verdict(starred, rounds.doubted, rounds.count->bid, rounds.count->found), lines});
}

/// The stretch of the board's track around the standing bid.
Picture track_around(Move standing) {
  constexpr int shown = 8, spaces = 3 * most_stars;
  const auto [quantity, face] = track[standing];
  const int place = standing == no_bid ? -1
                    : face == star     ? 3 * quantity - 2
                                       : quantity - 1 + quantity / 2;
  Picture stretch = Picture::table(shown);
  const int first = std::clamp(place - 2, 0, spaces - shown);
  for (int space = first; space < first + shown; ++space) {
    const bool is_stars = space % 3 == 1;
    Picture cell = Picture::cell(concat(is_stars ? space / 3 + 1 : 2 * (space + 3) / 3 - 1));
    if (is_stars) cell.with(Picture::Icon::star).in(Picture::Colour::yellow);
    stretch.add(cell.small().faded(space < place).marked(space == place));
  }
  return stretch;
}

Picture cup_of(const View& view, Seat seat, Seat viewer, Move last_bid) {
  Picture dice = starred.dice(view.open[seat]);
  for (Picture& die : dice.items) die.marked();
  if (seat == viewer) {
    for (const int face : view.hand.faces()) dice.add(starred.die(face));
  }
  while (dice.items.size() < view.dice[seat]) dice.add(Picture::die(0).hidden());
  return Picture::player(seat, {dice})
      .noted(last_bid != no_bid ? "bid " + starred.words(track[last_bid]) : "")
      .marked(seat == view.mover)
      .faded(view.dice[seat] == 0)
      .small(seat != viewer);
}

}  // namespace

void Wording::picture(const Decision<View>& seen, Picture& table) {
  const View& view = seen.view();
  const Rounds rounds(seen.log());
  const auto dice = std::span(view.dice).first(view.players);
  if (view.mover == no_seat) {
    const auto winner = static_cast<Seat>(std::ranges::max_element(dice) - dice.begin());
    table
        .add(Picture::heading(Picture::name(winner))
                 .with(Picture::Icon::crown)
                 .noted("last with dice"))
        .add(showdown(rounds, view.players));
    return;
  }
  // A doubt stays in sight until all have had a turn to see it.
  if (rounds.count && rounds.bids_made < view.players - std::ranges::count(dice, 0)) {
    table.add(showdown(rounds, view.players));
  }
  table.add(
      Picture::heading(concat("Round ", view.round, " · ", view.dice_in_play(), " dice")).small());
  Picture cups = Picture::row();
  for (Seat seat = 0; seat < view.players; ++seat) {
    cups.add(cup_of(view, seat, seen.seat(), rounds.bids[seat]));
  }
  table.add(cups).add(track_around(view.bid));
  if (view.bid != no_bid) table.add(starred.standing(track[view.bid], view.bidder));

  std::vector<std::pair<Move, Bid>> bids;
  Picture shows = Picture::row();
  for (const Move move : seen.moves()) {
    if (is_bid(move)) bids.emplace_back(move, track[move]);
    if (is_show(move))
      shows.add(Picture::heap(starred.dice(shown_by(move)).items).small().plays(move));
  }
  table.add(cup::doubt_button(doubt))
      .add(starred.raises(bids, view.hand, view.bid == no_bid))
      .add(Picture::button("Keep the dice").plays(keep));
  if (!shows.items.empty())
    table.add(Picture::label("Or lay these open and roll the rest")).add(shows);
}

std::string Wording::rules_in_words(const Settings& settings) {
  const auto [fewest, most] = std::ranges::minmax(settings.dice);
  std::vector<std::string> counts;
  for (const int dice : settings.dice) counts.push_back(concat(dice));
  return concat(
      settings.dice.size(), " players start with ",
      fewest == most ? counted(most, "die", "dice") + " each" : listed(counts) + " dice",
      ", and roll in secret in every round. A die shows 1 to 5 or a star, which counts as any "
      "number. The last player with dice wins.\n\n"
      "A bid such as 4 threes claims that at least four of all the dice show a three or a star. "
      "In turn, each player raises the bid or doubts it. A raise names more dice, or as many with "
      "a higher face. A bid on stars counts stars alone, so it ranks about double: 2 stars lie "
      "between 3 and 4 of any number.\n\n"
      "A doubt has the dice counted. If there are too few, the bidder loses the difference in "
      "dice. If there are more, the doubter does. If the bid is exactly right, ",
      settings.exact == Settings::Exactly::others ? "everyone but the bidder" : "the doubter",
      " loses one die. The ", settings.opener == Settings::Opener::winner ? "winner" : "loser",
      " of the doubt opens the next round.",
      settings.reroll ? "\n\nAfter a bid, the bidder may lay some dice open and roll the others "
                        "again. Open dice stay open for the round."
                      : "");
}

}  // namespace agon::bluff

namespace agon::liars_dice {

void LiarsDice::picture(const Decision<View>& seen, Picture& table) const {
  const View& view = seen.view();
  const cup::Faces faces{sides_, wild_, false};
  std::array<Hand, 2> hands{};
  hands[seen.seat()] = view.hand;
  Seat bidder = no_seat;
  std::optional<Counted> count;
  for (const Event& event : seen.log()) {
    if (event.is<Moved>() && event.as<Moved>()->move != doubt) bidder = event.seat;
    if (const auto shown = event.as<Revealed>()) hands[event.seat] = shown->hand;
    if (event.is<Counted>()) count = event.as<Counted>();
  }
  Picture cups = Picture::row();
  for (const Seat seat : {0, 1}) {
    Picture dice = count ? faces.counted_dice(hands[seat], count->bid) : faces.dice(hands[seat]);
    while (dice.items.size() < view.dice[seat]) dice.add(Picture::die(0).hidden());
    cups.add(Picture::player(seat, {dice}).marked(!count && seat == (bidder == 0 ? 1 : 0)));
  }
  table.add(cups);
  if (wild_) table.add(Picture::label(concat("A ", sides_, " counts as any face")).small());
  if (view.bid != no_bid) table.add(faces.standing(bid_of(view.bid, sides_), bidder));
  if (count) table.add(cup::verdict(faces, bidder, count->bid, count->found));

  std::vector<std::pair<Move, Bid>> bids;
  for (const Move move : seen.moves()) {
    if (move != doubt) bids.emplace_back(move, bid_of(move, sides_));
  }
  table.add(cup::doubt_button(doubt)).add(faces.raises(bids, view.hand, view.bid == no_bid));
}

std::string LiarsDice::rules_in_words() const {
  return concat(
      "Two players roll in secret: ",
      dice_[0] == dice_[1]
          ? counted(dice_[0], "die", "dice") + " each"
          : concat("the opener ", counted(dice_[0], "die", "dice"), " and the other ", dice_[1]),
      ". A die shows 1 to ", sides_, wild_ ? concat(", and a ", sides_, " counts as any face") : "",
      ".\n\nA bid such as 2 ones claims that at least two of all the dice show that face. In turn, "
      "each player raises the bid or doubts it. A raise names more dice, or as many with a higher "
      "face.\n\nA doubt has the dice counted, and ends the match. Whoever was right gets 1, and "
      "the "
      "other loses 1.");
}

}  // namespace agon::liars_dice
