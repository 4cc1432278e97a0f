#include "race.hpp"

#include <algorithm>
#include <cmath>
#include <mutex>
#include <numeric>

namespace agon::flip7 {
namespace {

/// Three copies among 94 cards, and a little over three cards in a hand.
constexpr double meeting_an_action = 0.1;

void blend_in(ScoreOdds& odds, const ScoreOdds& part, double share) {
  for (int score = 0; score <= highest_score; ++score) odds[score] += share * part[score];
}

/// A lone round's scores have a sharp edge at the rule's line, which a strategy would bank on. In
/// play, counting cards moves the line by up to `spread`, and action cards cut in.
ScoreOdds played_scores(Deck deck, int stay_at, int spread) {
  const auto scores = [&](int line) {
    return FixedRules::of(deck).scores(std::clamp(line, 1, highest_score));
  };
  const double action = deck == Deck::full ? meeting_an_action : 0;
  ScoreOdds odds{};
  for (int line = stay_at - spread; line <= stay_at + spread; ++line) {
    blend_in(odds, scores(line), (1 - 2 * action) / (2 * spread + 1));
  }
  // A Freeze comes before the first card, after it, or about halfway.
  blend_in(odds, {1}, 0.15 * action);
  blend_in(odds, scores(1), 0.4 * action);
  blend_in(odds, scores(std::min(stay_at, 12)), 0.45 * action);
  // A Second Chance is good for about one more card, and spares most busts.
  ScoreOdds insured = scores(stay_at + 6);
  const double busts = 0.3 * std::exchange(insured[0], 0);
  blend_in(odds, {1}, busts * action);
  blend_in(odds, insured,
           (1 - busts) * action / std::accumulate(insured.begin(), insured.end(), 0.0));
  return odds;
}

std::vector<ScoreOdds> scores_by_rule(const FixedRules& rules, const std::vector<int>& stay_at) {
  std::vector<ScoreOdds> scores;
  for (const int rule : stay_at) scores.push_back(rules.scores(rule));
  return scores;
}

}  // namespace

const Race& Race::as_played(Deck deck) {
  static std::array<std::once_flag, 3> solved;
  static std::array<std::optional<Race>, 3> races;
  const auto index = static_cast<std::size_t>(deck);
  std::call_once(solved[index], [&] {
    // Close together where the best rule usually lies.
    std::vector<ScoreOdds> choices;
    for (const int rule :
         {1, 5, 9, 13, 16, 19, 22, 25, 28, 31, 35, 40, 46, 54, 65, highest_score}) {
      choices.push_back(played_scores(deck, rule, 2));
    }
    races[index] = Race(choices, played_scores(deck, FixedRules::of(deck).steady(), 5));
  });
  return *races[index];
}

Race::Race(const FixedRules& rules, const std::vector<int>& stay_at)
    : Race(scores_by_rule(rules, stay_at), rules.scores(rules.steady())) {}

Race::Race(const std::vector<ScoreOdds>& choices, const ScoreOdds& theirs)
    : chances_((longest + 1) * (longest + 1)) {
  // By score and then by rule, so that all rules are weighed in one sweep.
  std::vector<std::vector<double>> ours(highest_score + 1);
  for (const ScoreOdds& odds : choices) {
    for (int score = 0; score <= highest_score; ++score) ours[score].push_back(odds[score]);
  }
  std::vector<double> wins(choices.size());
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
