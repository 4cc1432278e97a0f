// The analyzers of a single card and a single round.
#include <algorithm>

#include "analyzers.hpp"
#include "lone_round.hpp"

namespace agon::flip7 {
namespace {

std::vector<Card> read_cards(Params& params, const char* key, const Value& fallback,
                             const char* help) {
  // Names come first, so that +4 is the modifier and not the number.
  const Shape card = Shape::either(
      {Shape::choice({card_names.begin(), card_names.end()}), Shape::integer({0, plus_two - 1})});
  const Value names =
      params.value(key, Shape::list(card, {0, size_of(cards_of(Deck::full))}), fallback, help);
  std::vector<Card> cards;
  for (const Value& name : names.items()) {
    const auto* found = std::find(card_names.begin(), card_names.end(), name.to_string());
    cards.push_back(static_cast<Card>(found - card_names.begin()));
  }
  return cards;
}

}  // namespace

Odds::Odds(Params& params) {
  const auto hand = read_cards(params, "hand", Value::list({12, 11, 10}), "The cards held");
  const auto seen =
      read_cards(params, "seen", Value::list(), "The other cards that are not in the deck");
  deck_ = cards_of(params.choice<Deck>("deck", deck_names, deck_help));
  for (const Card card : hand) {
    if (!params.ok()) return;
    if (card == freeze || card == flip_three) {
      params.reject("hand", concat(card_names[card], " is never held; list it under seen"));
    } else if (hand_.holds(card)) {
      params.reject("hand", concat("a hand holds ", card_names[card],
                                   " only once; list further copies under seen"));
    } else if (hand_.with(card).has_seven()) {
      params.reject("hand", "seven numbers end the round, so there is no next card; give fewer");
    } else {
      take_from_deck(params, "hand", card);
      hand_ = hand_.with(card);
    }
  }
  for (const Card card : seen) {
    if (params.ok()) take_from_deck(params, "seen", card);
  }
  if (params.ok() && is_empty(deck_)) {
    params.reject("seen", "no card is left to draw; leave out those that are reshuffled");
  }
}

void Odds::take_from_deck(Params& params, const char* key, Card card) {
  if (deck_[card] > 0) {
    --deck_[card];
  } else {
    params.reject(
        key, concat("hand and seen list more copies of ", card_names[card], " than this deck has"));
  }
}

void Odds::run(Lab&, Findings& findings) const {
  const NextCard next = next_card(hand_, deck_);
  const int cards = size_of(deck_);
  const Ratio bust(next.busts, cards);
  const Ratio gain(next.gain, cards);
  findings.conclude(concat("Of the ", counted(cards, "card"), " left, ", next.busts,
                           " would bust the hand (", percent(bust.to_double()),
                           "). One more card changes its ", counted(hand_.score(), "point"), " by ",
                           decimal(gain.to_double(), 2), " on average, so for points, ",
                           next.is_worth_drawing() ? "hit." : "stay."));
  findings.value("score", hand_.score(), "What staying banks");
  findings.value("bust", bust, "The chance that the next card busts the hand");
  findings.value("gain", gain, "The expected change in score; an action card counts as none");

  Table& table = findings.table({.name = "cards",
                                 .title = "The score after each card",
                                 .columns = {"card", "copies", "score"},
                                 .legend = {"busts the hand"}});
  for (Card card = 0; card < card_kinds; ++card) {
    if (deck_[card] == 0) continue;
    const bool busts = hand_.busts_on(card);
    if (busts) table.marks.push_back({static_cast<int>(table.rows.size()), 2});
    table.rows.push_back({card_names[card], deck_[card], busts ? 0 : hand_.with(card).score()});
  }
}

Round::Round(Params& params)
    : deck_(params.choice("deck", {"no_actions", "numbers"},
                          "The 85 cards that are no action cards, or the 79 numbers alone") == 0
                ? Deck::no_actions
                : Deck::numbers) {}

void Round::run(Lab&, Findings& findings) const {
  constexpr int highest_rule_shown = 60;
  const Exact best = best_lone_score(deck_);
  const FixedRules& rules = FixedRules::of(deck_);
  const double steady_score = mean_of(rules.scores(rules.steady()));
  findings.conclude(concat("The best play scores ", decimal(best.to_double()),
                           " points a round. The best fixed rule, to stay at ", rules.steady(),
                           ", scores ", decimal(steady_score), "."));
  findings.value("best", best, "The expected score of the best play");
  findings.value("stay_at", rules.steady(), "The best fixed score at which to stay");
  findings.value("stay_at_score", steady_score, "The expected score of that rule");

  Table& table = findings.table({.name = "rules",
                                 .title = "Staying at a fixed score",
                                 .columns = {"stay_at", "score", "bust", "best"},
                                 .folded = true});
  for (int stay_at = 1; stay_at <= highest_rule_shown; ++stay_at) {
    table.rows.push_back(
        {stay_at, mean_of(rules.scores(stay_at)), rules.bust_chance(stay_at), best.to_double()});
  }
  findings.chart({.title = "What each fixed rule scores",
                  .table = "rules",
                  .x = "stay_at",
                  .y = {"score"},
                  .reference = "best",
                  .x_label = "Score at which to stay",
                  .y_label = "Expected score"});
}

}  // namespace agon::flip7
