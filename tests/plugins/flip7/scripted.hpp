// A match of Flip 7 in which the test picks every card and move.
#pragma once

#include <agon/match.hpp>

#include "flip7.hpp"
#include "support/workbench.hpp"

namespace agon::flip7 {

class Scripted {
 public:
  explicit Scripted(std::string_view parameters = "{}")
      : rules(test::make<Flip7>(parameters)), state(rules.start()) {}

  /// Each step is a card's name or a move's, and must be possible.
  Scripted& play(std::initializer_list<std::string_view> steps) {
    for (const std::string_view step : steps) rules.apply(state, find(step), Events(&told));
    return *this;
  }

  /// Moves all but `kept` from the deck to the discards.
  void thin_deck_to(std::initializer_list<Card> kept) {
    for (Card card = 0; card < card_kinds; ++card) {
      const auto copies = static_cast<std::uint8_t>(std::count(kept.begin(), kept.end(), card));
      state.discards[card] += std::exchange(state.deck[card], copies) - copies;
    }
  }

  /// "card for 1", "over", or the seat and its moves: "0: hit, stay".
  std::string next() const {
    const Turn turn = rules.turn(state);
    if (turn.is_over()) return "over";
    if (turn.is_chance()) return concat("card for ", state.drawer);
    std::vector<std::string> names;
    for (const Move move : moves()) names.push_back(rules.move_name(move));
    return concat(turn.seat, ": ", joined(names));
  }

  std::string totals() const { return concat(std::span(state.totals).first(state.players)); }

  std::string payoffs() const {
    std::vector<Ratio> shares(state.players);
    rules.payoffs(state, shares);
    return concat(shares);
  }

  template <class Type>
  auto count() const {
    return std::ranges::count_if(told.lines,
                                 [](auto& line) { return line.event.template is<Type>(); });
  }

  MoveBuffer moves() const {
    MoveBuffer legal(card_kinds);
    rules.moves(state, rules.turn(state).seat, legal);
    return legal;
  }

  Flip7 rules;
  View state;
  Transcript told;

 private:
  Move find(std::string_view step) const {
    if (state.phase == Phase::draw) {
      for (Card card = 0; card < card_kinds; ++card) {
        if (card_names[card] == step && state.deck[card] > 0) return card;
      }
    } else if (state.phase != Phase::over) {
      for (const Move move : moves()) {
        if (rules.move_name(move) == step) return move;
      }
    }
    throw Error(concat(step, " is not possible; next is ", next()));
  }
};

}  // namespace agon::flip7
