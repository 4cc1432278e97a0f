#include "lone_round.hpp"

#include <algorithm>
#include <numeric>

namespace agon::flip7 {
namespace {

/// Every hand of up to six numbers. A hand comes after all the hands that lead to it.
class OpenHands {
 public:
  explicit OpenHands(Deck deck)
      : cards(cards_of(deck)), kinds(deck == Deck::numbers ? plus_two : freeze) {
    hands.emplace_back();
    for (Card card = 0; card < kinds; ++card) {
      for (std::size_t i = 0, known = hands.size(); i < known; ++i) {
        if (!hands[i].with(card).has_seven()) hands.push_back(hands[i].with(card));
      }
    }
  }

  int cards_left(const Hand& hand) const { return size_of(cards) - std::popcount(hand.cards); }
  /// The size of a list indexed by `Hand::cards`.
  std::size_t slots() const { return std::size_t{1} << kinds; }

  Pile cards;
  Card kinds;
  std::vector<Hand> hands;
};

Exact exact_of(Int128 whole) {
  constexpr std::int64_t half = std::int64_t{1} << 62;
  return Exact(static_cast<std::int64_t>(whole / half)) * half +
         static_cast<std::int64_t>(whole % half);
}

}  // namespace

double mean_of(const ScoreOdds& odds) {
  double mean = 0;
  for (int score = 0; score <= highest_score; ++score) mean += score * odds[score];
  return mean;
}

Exact best_lone_score(Deck deck) {
  // A hand's worth is kept as a multiple of 1 / `orders`: the ways to draw on to the longest hand.
  constexpr int longest_hand = numbers_to_flip + (times_two - plus_two + 1);
  const OpenHands open(deck);
  std::array<Int128, longest_hand + 1> orders{};
  orders[longest_hand] = 1;
  for (int held = longest_hand - 1; held >= 0; --held) {
    orders[held] = orders[held + 1] * (size_of(open.cards) - held);
  }
  std::vector<Int128> worth(open.slots());
  for (auto hand = open.hands.rbegin(); hand != open.hands.rend(); ++hand) {
    const int held = std::popcount(hand->cards);
    Int128 hitting = 0;
    for (Card card = 0; card < open.kinds; ++card) {
      if (hand->holds(card)) continue;
      const Hand next = hand->with(card);
      hitting += open.cards[card] *
                 (next.has_seven() ? next.score() * orders[held + 1] : worth[next.cards]);
    }
    worth[hand->cards] = std::max(hitting, hand->score() * orders[held]);
  }
  return exact_of(worth[0]) / exact_of(orders[0]);
}

const FixedRules& FixedRules::of(Deck deck) {
  if (deck == Deck::numbers) {
    static const FixedRules numbers(Deck::numbers);
    return numbers;
  }
  static const FixedRules with_modifiers(Deck::no_actions);
  return with_modifiers;
}

FixedRules::FixedRules(Deck deck) : steps_(highest_score + 1), steady_from_(highest_score + 1) {
  const OpenHands open(deck);
  std::vector<double> reached(open.slots());
  reached[0] = 1;
  for (const Hand& hand : open.hands) {
    const double each = reached[hand.cards] / open.cards_left(hand);
    Step& step = steps_[hand.score()];
    for (Card card = 0; card < open.kinds; ++card) {
      if (hand.holds(card)) {
        step.busts += each * (open.cards[card] - 1);
        continue;
      }
      const Hand next = hand.with(card);
      (next.has_seven() ? step.to_seven : step.to)[next.score()] += each * open.cards[card];
      reached[next.cards] += each * open.cards[card];
    }
  }
  double best = 0;
  for (int stay_at = 1; stay_at <= highest_score; ++stay_at) {
    if (const double mean = mean_of(scores(stay_at)); mean > best) {
      best = mean;
      steady_ = stay_at;
    }
  }
  follow_steady_rule();
}

void FixedRules::follow_steady_rule() {
  for (int score = highest_score; score >= 0; --score) {
    ScoreOdds& ends = steady_from_[score];
    if (score >= steady_) {
      ends[score] = 1;
      continue;
    }
    const Step& step = steps_[score];
    ends = step.to_seven;
    ends[0] += step.busts;
    for (int next = score + 1; next <= highest_score; ++next) {
      for (int end = 0; end <= highest_score; ++end) {
        ends[end] += step.to[next] * steady_from_[next][end];
      }
    }
    const double total = std::accumulate(ends.begin(), ends.end(), 0.0);
    for (double& chance : ends) chance /= total;
  }
}

ScoreOdds FixedRules::scores(int stay_at) const {
  ScoreOdds odds{bust_chance(stay_at)};
  for (int score = 0; score < stay_at; ++score) {
    for (int end = 1; end <= highest_score; ++end) {
      odds[end] += steps_[score].to_seven[end] + (end >= stay_at ? steps_[score].to[end] : 0);
    }
  }
  return odds;
}

double FixedRules::bust_chance(int stay_at) const {
  double chance = 0;
  for (int score = 0; score < stay_at; ++score) chance += steps_[score].busts;
  return chance;
}

}  // namespace agon::flip7
