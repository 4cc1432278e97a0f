#include "outlook.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace agon::flip7 {

Goal::Goal(const Value& game)
    : deck_(static_cast<Deck>(std::ranges::find(deck_names, game["deck"].as_text()) -
                              deck_names.begin())),
      rules_(FixedRules::of(deck_)),
      race_(Race::as_played(deck_)),
      target_(game["target"].as_int()),
      round_score_(mean_of(rules_.scores(rules_.steady()))) {
  if (!game["rounds"].is_null()) rounds_ = game["rounds"].as_int();
}

double Goal::chance(int round, int total, int rival_total) const {
  int target = target_;
  if (rounds_) {
    // A limit on the rounds acts as a nearer target: where the leader is likely to end.
    const int to_come = static_cast<int>((*rounds_ - round) * round_score_);
    target = std::min(target, std::max(total, rival_total) + to_come);
  }
  return race_.chance(target - total, target - rival_total);
}

Outlook::Outlook(const Goal& goal, const View& view, Seat seat)
    : goal_(goal), view_(view), seat_(seat), deck_(view.deck) {
  known_.fill(-1);
  endings_.reserve(highest_score);
  for (const Seat rival : EachSeat(first_seats(view.players) & ~only(seat))) add_endings(rival);
}

/// A rival is taken to count cards for the next draw, and to keep to the steady rule after it.
void Outlook::add_endings(Seat rival) {
  constexpr double negligible = 1e-3;
  const Hand& hand = view_.hands[rival];
  if (!contains(view_.active, rival) || !next_card(hand, deck_).is_worth_drawing()) {
    endings_.push_back({rival, view_.totals[rival] + view_.score(rival), 1});
    return;
  }
  ScoreOdds odds{};
  for (Card card = 0; card < card_kinds; ++card) {
    const double copies = deck_[card];
    if (copies == 0) continue;
    const Hand next = hand.with(card);
    if (hand.busts_on(card)) {
      odds[0] += copies;
    } else if (next.has_seven() || next.score() >= goal_.rules().steady()) {
      odds[next.score()] += copies;
    } else {
      const ScoreOdds& ends = goal_.rules().steady_from(next.score());
      for (int end = 0; end <= highest_score; ++end) odds[end] += copies * ends[end];
    }
  }
  std::ranges::replace_if(
      odds, [least = negligible * size_of(deck_)](double weight) { return weight < least; }, 0);
  const double all = std::accumulate(odds.begin(), odds.end(), 0.0);
  for (int end = 0; end <= highest_score; ++end) {
    if (odds[end] > 0) endings_.push_back({rival, view_.totals[rival] + end, odds[end] / all});
  }
}

double Outlook::banking(int score) {
  if (known_[score] >= 0) return known_[score];
  // The odds against beating each rival add up, which is exact for one rival and among equals.
  double odds = 0;
  for (auto ending = endings_.begin(); ending != endings_.end();) {
    double chance = 0;
    for (const Seat rival = ending->rival; ending != endings_.end() && ending->rival == rival;
         ++ending) {
      chance +=
          ending->chance * goal_.chance(view_.round, view_.totals[seat_] + score, ending->total);
    }
    if (chance == 0) return known_[score] = 0;
    odds += (1 - chance) / chance;
  }
  return known_[score] = 1 / (1 + odds);
}

double Outlook::hitting(const Hand& hand, int depth) {
  const bool is_last = view_.active == only(seat_);
  double sum = 0;
  int cards = 0;
  for (Card card = 0; card < card_kinds; ++card) {
    const int copies = deck_[card];
    if (copies == 0) continue;
    cards += copies;
    --deck_[card];
    if (hand.busts_on(card)) {
      sum += copies * banking(0);
    } else if (is_last && card == freeze) {
      sum += copies * banking(hand.score());
    } else if (is_last && card == flip_three) {
      sum += copies * flipping_three(hand);
    } else {
      // A Second Chance shows its worth only in the card after it.
      sum += copies * holding(hand.with(card), card == second_chance ? 1 : depth - 1);
    }
    ++deck_[card];
  }
  return cards > 0 ? sum / cards : banking(hand.score());
}

double Outlook::holding(const Hand& hand, int depth) {
  const double staying = banking(hand.score());
  return depth == 0 || hand.has_seven() ? staying : std::max(staying, hitting(hand, depth));
}

/// Roughly, as the card is rare: three cards of average worth, each riskier than the last.
double Outlook::flipping_three(const Hand& hand) {
  constexpr int points_per_card = 6;
  constexpr double risk_per_card = 0.08;
  double risk = next_card(hand, deck_).busts / std::max(1.0, 1.0 * size_of(deck_));
  double survival = 1;
  for (int flip = 0; flip < 3; ++flip, risk += risk_per_card) survival *= std::max(0.0, 1 - risk);
  const int score = std::min(highest_score, hand.score() + 3 * points_per_card);
  return survival * banking(score) + (1 - survival) * banking(0);
}

}  // namespace agon::flip7
