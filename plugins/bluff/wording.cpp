#include "wording.hpp"

namespace agon::bluff {
namespace {

Value face_value(int face) { return face == star ? Value("*") : Value(face); }

Value hand_value(Hand hand) {
  Value faces = Value::list();
  for (const int face : hand.faces()) faces.push(face_value(face));
  return faces;
}

void describe_bid(Bid bid, Fields& fields) {
  fields.add("quantity", bid.quantity, "How many dice were bid");
  fields.add("face", face_value(bid.face), "The face that was bid: 1 to 5, or \"*\"");
}

Value standing_bid(const View& view) {
  if (view.bid == no_bid) return {};
  Fields fields;
  describe_bid(track[view.bid], fields);
  return fields.values();
}

}  // namespace

std::string bid_name(Bid bid) { return concat(bid.quantity, "x", face_value(bid.face)); }

std::string hand_name(Hand hand) {
  std::vector<std::string> faces;
  for (const int face : hand.faces()) faces.push_back(face_value(face).to_string());
  return joined(faces, " ");
}

std::string Wording::move_name(Move move) {
  if (is_bid(move)) return "bid " + bid_name(track[move]);
  if (is_show(move)) return "show " + hand_name(shown_by(move));
  return move == doubt ? "doubt" : "keep";
}

void Wording::describe_move(Move move, Fields& fields) {
  const Bid bid = track[is_bid(move) ? move : no_bid];
  fields.add("quantity", is_bid(move) ? Value(bid.quantity) : Value(),
             "How many dice were bid, or null");
  fields.add("face", is_bid(move) ? face_value(bid.face) : Value(),
             "The face that was bid, or null");
  fields.add("open", is_show(move) ? hand_value(shown_by(move)) : Value(),
             "The dice laid open, or null");
}

void Wording::describe(const View& view, Fields& fields) {
  Value open = Value::list();
  for (Seat seat = 0; seat < view.players; ++seat) open.push(hand_value(view.open[seat]));
  fields.add("hand", hand_value(view.hand), "Your hidden dice: 1 to 5, or \"*\" for a star");
  fields.add("dice", std::span(view.dice).first(view.players),
             "How many dice each seat has, open ones included");
  fields.add("open", open, "Each seat's open dice; there are none without `reroll`");
  fields.add("bid", standing_bid(view),
             "The standing bid as {quantity, face}; null when you open the round");
  fields.add("bidder", view.bid == no_bid ? Value() : Value(view.bidder), "The seat that made it");
  fields.add("round", view.round, "From 1");
}

std::string Wording::draw(const View& view) {
  std::string picture = narrate(RoundBegan{view.round, std::uint8_t(view.dice_in_play())}) + "\n";
  for (Seat seat = 0; seat < view.players; ++seat) {
    const Hand open = view.open[seat];
    picture += concat("  Seat ", seat, " ", view.dice[seat] == 0 ? " is out" : "");
    for (const int face : open.faces()) picture += concat(" [", face_value(face), "]");
    for (int die = open.size(); die < view.dice[seat]; ++die) picture += " [?]";
    if (seat == view.bidder) picture += "   bid " + bid_name(track[view.bid]);
    picture += "\n";
  }
  return view.hand.empty() ? picture : concat(picture, "Your hand: ", hand_name(view.hand), "\n");
}

void Wording::describe(const RoundBegan& event, Fields& fields) {
  fields.add("round", event.round, "The round that begins, from 1");
  fields.add("dice", event.dice, "How many dice are in play");
}

void Wording::describe(const Rolled& event, Fields& fields) {
  fields.add("hand", hand_value(event.hand), "The dice that you have rolled");
}

void Wording::describe(const Revealed& event, Fields& fields) {
  fields.add("hand", hand_value(event.hand), "All the seat's dice, shown after a doubt");
}

void Wording::describe(const Counted& event, Fields& fields) {
  describe_bid(event.bid, fields);
  fields.add("found", event.found, "How many dice matched, stars included");
}

void Wording::describe(const Lost& event, Fields& fields) {
  fields.add("dice", event.dice, "How many dice the seat loses");
  fields.add("left", event.left, "How many it still has");
}

std::string Wording::narrate(const RoundBegan& event) {
  return concat("Round ", event.round, ", with ", counted(event.dice, "die", "dice"), " in play");
}

std::string Wording::narrate(const Rolled& event) { return "rolls " + hand_name(event.hand); }

std::string Wording::narrate(const Revealed& event) { return "reveals " + hand_name(event.hand); }

std::string Wording::narrate(const Counted& event) {
  const char* verdict = event.found < event.bid.quantity    ? "is too high"
                        : event.found == event.bid.quantity ? "is exactly right"
                                                            : "holds";
  return concat("The bid of ", bid_name(event.bid), " ", verdict, ": ",
                counted(event.found, "die matches", "dice match"));
}

std::string Wording::narrate(const Lost& event) {
  return concat("loses ", counted(event.dice, "die", "dice"),
                event.left == 0 ? " and is out" : concat(" and has ", event.left, " left"));
}

}  // namespace agon::bluff
