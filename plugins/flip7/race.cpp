#include "race.hpp"

#include <algorithm>
#include <cmath>

namespace agon::flip7 {
namespace {

/// Close together where the best rule usually lies. Finer steps change no chance by much.
std::vector<int> rules_to_weigh(const FixedRules& rules) {
  return {1, 5, 9, 13, 16, 19, 22, rules.steady(), 28, 31, 35, 40, 46, 54, 65, highest_score};
}

}  // namespace

const Race& Race::of(Deck deck) {
  const FixedRules& rules = FixedRules::of(deck);
  if (deck == Deck::numbers) {
    static const Race numbers(rules, rules_to_weigh(rules));
    return numbers;
  }
  static const Race with_modifiers(rules, rules_to_weigh(rules));
  return with_modifiers;
}

Race::Race(const FixedRules& rules, const std::vector<int>& stay_at)
    : chances_((longest + 1) * (longest + 1)) {
  const ScoreOdds theirs = rules.scores(rules.steady());
  // By score and then by rule, so that all rules are weighed in one sweep.
  std::vector<std::vector<double>> ours(highest_score + 1);
  for (const int rule : stay_at) {
    const ScoreOdds odds = rules.scores(rule);
    for (int score = 0; score <= highest_score; ++score) ours[score].push_back(odds[score]);
  }
  std::vector<double> wins(stay_at.size());
  std::vector<double> room(highest_score + longest + 1);
  // By the need that our score leaves us: the chance with the rival's round still to come.
  double* const halfway = room.data() + highest_score;

  for (int rival_need = 1; rival_need <= longest; ++rival_need) {
    for (int need = 1 - highest_score; need <= longest; ++need) {
      double if_rival_scores = 0;
      for (int score = 1; score <= highest_score; ++score) {
        if_rival_scores += theirs[score] * chance(need, rival_need - score);
      }
      if (need > 0) {
        std::fill(wins.begin(), wins.end(), 0);
        for (int score = 0; score <= highest_score; ++score) {
          const double then = score == 0 ? if_rival_scores : halfway[need - score];
          for (std::size_t i = 0; i < wins.size(); ++i) wins[i] += ours[score][i] * then;
        }
        // If both bust, the race stands where it stood.
        for (std::size_t i = 0; i < wins.size(); ++i) wins[i] /= 1 - ours[0][i] * theirs[0];
        chances_[need * (longest + 1) + rival_need] = *std::max_element(wins.begin(), wins.end());
      }
      halfway[need] = if_rival_scores + theirs[0] * chance(need, rival_need);
    }
  }
}

double Race::chance_after(int need, const ScoreOdds& ours, int rival_need,
                          const ScoreOdds& theirs) const {
  double sum = 0;
  for (int own = 0; own <= highest_score; ++own) {
    if (ours[own] == 0) continue;
    for (int other = 0; other <= highest_score; ++other) {
      sum += ours[own] * theirs[other] * chance(need - own, rival_need - other);
    }
  }
  return sum;
}

/// The luck still to come grows with the square root of the way to go, so a lead counts as much
/// as one smaller by that root in a shorter race.
double Race::scaled_chance(int need, int rival_need) const {
  const double shrink = std::sqrt(static_cast<double>(longest) / std::max(need, rival_need));
  const double lead = std::min(std::abs(need - rival_need) * shrink, longest - 2.0);
  const int whole = static_cast<int>(lead);
  const auto at = [&](int points) {
    return need < rival_need ? chance(longest - points, longest)
                             : chance(longest, longest - points);
  };
  return at(whole) + (lead - whole) * (at(whole + 1) - at(whole));
}

}  // namespace agon::flip7
