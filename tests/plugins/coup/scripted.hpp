// A match of Coup in which the test picks every card and move.
#pragma once

#include "coup.hpp"
#include "support/workbench.hpp"

namespace agon::coup {

class Scripted {
 public:
  explicit Scripted(int players, int max_turns = 200, bool may_concede = false)
      : rules(test::make<Coup>(concat("{players: ", players, ", max_turns: ", max_turns,
                                      ", may_concede: ", may_concede ? "yes" : "no", "}"))),
        state(rules.start()),
        logs(players) {}

  /// Two cards for each seat, and the coins of the first seats.
  Scripted(std::initializer_list<std::string_view> cards, std::initializer_list<int> coins = {},
           int max_turns = 200)
      : Scripted(static_cast<int>(cards.size() / 2), max_turns) {
    std::copy(coins.begin(), coins.end(), state.coins.begin());
    play(cards);
  }

  /// Each step is a card's name or a move's, and must be possible.
  Scripted& play(std::initializer_list<std::string_view> steps) {
    for (const std::string_view step : steps) apply(find(step));
    return *this;
  }

  void apply(Move move) {
    const Turn turn = rules.turn(state);
    const Events events(&logs);
    if (!turn.is_chance()) events.tell(turn.seat, Moved{move}, turn.witnesses | turn.movers);
    rules.apply(state, move, events);
  }

  /// "card", "over", or the seat and its moves: "1: pass, challenge".
  std::string next() const {
    const Turn turn = rules.turn(state);
    if (turn.seat == no_seat) return turn.is_over() ? "over" : "card";
    std::vector<std::string> names;
    for (const Move move : moves()) names.push_back(rules.move_name(move));
    return concat(turn.seat, ": ", joined(names));
  }

  /// A field of a seat's view, as a bot gets it.
  std::string seen(std::string_view field, Seat seat = 0) const {
    Fields fields;
    rules.describe(rules.view(state, seat), fields);
    return fields.values()[field].to_string();
  }

  /// The names of the last events that seat 0 heard.
  std::string last_events(std::size_t count) const {
    const AnyGame game = test::game("coup");
    std::vector<std::string> names;
    for (const Event& event : logs.of(0).last(count))
      names.push_back(game.describe_event(event)["event"].as_text());
    return joined(names);
  }

  MoveBuffer moves() const {
    MoveBuffer legal(static_cast<std::size_t>(rules.facts().most_choices));
    rules.moves(state, rules.turn(state).seat, legal);
    return legal;
  }

  WeightBuffer cards() const {
    WeightBuffer deck(all_cards.size());
    rules.chance(state, deck);
    return deck;
  }

  Coup::State resample(Seat seat, Rng& rng) const {
    return rules.resample(rules.view(state, seat), seat, logs.of(seat), rng);
  }

  Coup rules;
  Coup::State state;
  Logs logs;

 private:
  Move find(std::string_view step) const {
    if (rules.turn(state).is_chance()) {
      for (const WeightedMove& card : cards()) {
        if (card_names[card.move] == step) return card.move;
      }
    } else if (state.phase != Phase::over) {
      for (const Move move : moves()) {
        if (rules.move_name(move) == step) return move;
      }
    }
    throw Error(concat(step, " is not possible; next is ", next()));
  }
};

/// Seat 0 holds Duke and Assassin, seat 1 Captain and Contessa, seat 2 two Ambassadors.
inline Scripted three_seats(std::initializer_list<int> coins = {}, int max_turns = 200) {
  return {
      {"duke", "assassin", "captain", "contessa", "ambassador", "ambassador"}, coins, max_turns};
}

}  // namespace agon::coup
