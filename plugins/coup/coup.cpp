// Setting Coup up, and putting it into words.
#include "coup.hpp"

namespace agon::coup {
namespace {

constexpr std::array<std::string_view, 14> verb_names{
    "income", "foreign aid", "coup",  "tax",  "assassinate", "steal", "exchange",
    "pass",   "challenge",   "block", "lose", "return",      "show",  "concede"};
constexpr std::array<std::string_view, 13> phase_names{
    "action",  "challenge", "block",  "challenge_block", "lose", "return",    "deal",
    "replace", "draw",      "effect", "end_of_turn",     "over", "challenged"};

std::string_view name_of(Verb verb) { return verb_names[static_cast<std::size_t>(verb)]; }
Value card_or_null(Card card) { return card == no_card ? Value() : Value(card_names[card]); }
Value seat_or_null(Seat seat) { return seat == no_seat ? Value() : Value(seat); }

std::vector<std::string> names_in(const Cards& cards) {
  std::vector<std::string> names;
  for (const Card card : all_cards) {
    names.insert(names.end(), cards[card], std::string(card_names[card]));
  }
  return names;
}

std::vector<std::string> claims_of(const Board& board, Seat seat) {
  Cards claimed{};
  for (const Card card : all_cards) claimed[card] = board.has_claimed(seat, card) ? 1 : 0;
  return names_in(claimed);
}

bool is_declared(const Board& board) {
  return board.phase != Phase::action && board.phase != Phase::deal && board.phase != Phase::over;
}

}  // namespace

Coup::Coup(Params& params)
    : players_(params.integer("players", 4, {2, most_players}, "How many play")),
      max_turns_(params.integer("max_turns", 200, {1, 10'000},
                                "After this many actions the survivors share a draw")),
      may_concede_(params.flag(
          "may_concede", false,
          "A challenged player may decline to show the card, and so lose the challenge")) {}

Facts Coup::facts() const {
  // An action, three rounds of answers, and a few cards drawn and lost.
  constexpr int most_steps_in_a_turn = 3 * most_players + 12;
  return {.seats = players_,
          .constant_sum = 1,
          .hidden_information = true,
          .most_choices = 4 + 3 * (most_players - 1),
          .most_turns = (max_turns_ + 1) * most_steps_in_a_turn,
          .strongest = {"coup.trained"},
          .rules = rules_in_words()};
}

Coup::State Coup::start() const {
  State state;
  state.players = static_cast<std::uint8_t>(players_);
  state.alive = static_cast<std::uint8_t>(first_seats(players_));
  state.deck.fill(copies);
  for (Seat seat = 0; seat < players_; ++seat) state.influence[seat] = state.coins[seat] = 2;
  if (players_ == 2) state.coins[0] = 1;
  return state;
}

std::string Coup::move_name(Move move) const {
  const Verb verb = verb_of(move);
  switch (verb) {
    case Verb::steal: return concat("steal from ", target_of(move));
    case Verb::coup:
    case Verb::assassinate: return concat(name_of(verb), " ", target_of(move));
    case Verb::block: return concat("block with ", card_names[card_of(move)]);
    case Verb::lose: return concat("lose ", card_names[card_of(move)]);
    case Verb::put_back:
      return concat("return ", card_names[card_of(move)], " ", card_names[second_card_of(move)]);
    default: return std::string(name_of(verb));
  }
}

void Coup::describe_move(Move move, Fields& fields) const {
  const Verb verb = verb_of(move);
  fields.add("verb", name_of(verb), "The move without its seat or cards");
  fields.add("target", seat_or_null(target_of(move)), "The seat that it attacks, or null");
  fields.add("claim", card_or_null(verb == Verb::block ? card_of(move) : claim_of(verb)),
             "The card that it claims, or null");
}

void Coup::describe(const View& view, Fields& fields) const {
  Value lost = Value::list();
  Value claims = Value::list();
  for (Seat seat = 0; seat < players_; ++seat) {
    lost.push(names_in(view.lost[seat]));
    claims.push(claims_of(view, seat));
  }
  Value unseen = Value::map();
  for (const Card card : all_cards) unseen.append(std::string(card_names[card]), view.unseen(card));
  const bool is_open = view.phase == Phase::challenge || view.phase == Phase::challenge_block;

  fields.add(
      "phase", phase_names[static_cast<std::size_t>(view.phase)],
      "What you are asked: action, challenge, block, challenge_block, challenged, lose or return");
  fields.add("hand", names_in(view.hand),
             "Your cards, of duke, assassin, captain, ambassador and contessa; in an exchange, "
             "with the two drawn");
  fields.add("coins", std::span(view.coins).first(view.players), "By seat");
  fields.add("influence", std::span(view.influence).first(view.players),
             "By seat, how many hidden cards it has; 0 is out");
  fields.add("lost", lost, "By seat, the cards that lie open");
  fields.add("unseen", unseen, "By card, the copies in the deck or in other hands");
  fields.add("claims", claims,
             "By seat, the cards claimed and not since shown, lost, exchanged or challenged");
  fields.add("turn", view.turn, "The number of this action, from 1");
  fields.add("actor", view.actor, "Whose turn it is");
  fields.add("action", is_declared(view) ? Value(name_of(view.action)) : Value(),
             "The action declared, without its target, or null");
  fields.add("target", seat_or_null(view.target), "The seat that it attacks, or null");
  fields.add("blocker", seat_or_null(view.blocker), "The seat that has blocked it, or null");
  fields.add("claimant", seat_or_null(is_open ? view.claimant() : no_seat),
             "The seat that you may challenge now, or null");
  fields.add("claim", card_or_null(is_open ? view.claim() : no_card),
             "The card that it claims, or null");
}

std::string Coup::narrate(const CoinsMoved& event) const {
  if (event.change == 0) return concat("still has ", counted(event.coins, "coin"));
  return concat(event.change < 0 ? "gives up " : "takes ", counted(std::abs(event.change), "coin"),
                " and has ", event.coins);
}

std::string Coup::draw(const View& view) const {
  std::string text = concat("Turn ", view.turn, "\n");
  for (Seat seat = 0; seat < players_; ++seat) {
    std::vector<std::string> cards = seat == view.seat
                                         ? names_in(view.hand)
                                         : std::vector<std::string>(view.influence[seat], "?");
    text += concat("Seat ", seat, ": ");
    text += contains(view.alive, seat)
                ? concat("[", joined(cards, "] ["), "], ", counted(view.coins[seat], "coin"))
                : "out";
    if (view.influence[seat] < 2) text += concat("; lost ", listed(names_in(view.lost[seat])));
    if (view.claims[seat] != 0) text += concat("; claims ", listed(claims_of(view, seat)));
    text += "\n";
  }
  if (is_declared(view)) {
    const Move action = act(view.action, std::max<Seat>(view.target, 0));
    text += concat("Seat ", view.actor, " declared: ", move_name(action), "\n");
  }
  if (view.blocker != no_seat) {
    text += concat("Seat ", view.blocker, " answered: ", move_name(block_with(view.block)), "\n");
  }
  return text;
}

}  // namespace agon::coup
