#include "part.hpp"

#include <cmath>
#include <limits>

#include "cfr/sequence_form/response.hpp"
#include "cfr/solving/solution.hpp"

namespace agon::solvers::cfr {

Part::Part(std::vector<InformationSet> sets, std::uint32_t first_place, PartLeaves leaves)
    : sets_(std::move(sets)),
      first_place_(first_place),
      leaves_(std::move(leaves)),
      regrets_(sets_.empty() ? 1 : sets_.back().end),
      odds_(regrets_.size()),
      plan_sum_(regrets_.size()),
      values_(regrets_.size()) {
  plan_.reserve(regrets_.size());
  for (const InformationSet& set : sets_) match_regrets(set, 0);
  follow_odds(0);
}

void Part::learn(const Others& others, std::int64_t iteration) {
  // Gains fade by t^1.5 / (t^1.5 + 1) and losses by half, and the average weighs t^2.
  const auto t = static_cast<double>(iteration);
  const double power = t * std::sqrt(t);
  const double gain_kept = power / (power + 1);
  add_up_leaves(others, &Part::plan_);
  for (auto set = sets_.rbegin(); set != sets_.rend(); ++set) {
    double value = 0;
    for (auto i = set->first; i < set->end; ++i) value += odds_[i] * values_[i];
    values_[set->parent] += value;
    if (set->end - set->first == 1) continue;
    double gains = 0;
    for (auto i = set->first; i < set->end; ++i) {
      const double regret = regrets_[i] + (values_[i] - value);
      const double gain = (regret + std::abs(regret)) / 2;
      regrets_[i] = gain * gain_kept + (regret - gain) / 2;
      odds_[i] = gain;
      gains += gain;
    }
    match_regrets(*set, gains);
  }
  follow_odds(t * t);
}

/// Sets each sequence's value to the payoff from the matches that end right after it.
void Part::add_up_leaves(const Others& others, Plan Part::* plan) {
  std::ranges::fill(values_, 0);
  const auto& [starts, sequences, weights, further] = leaves_;
  const std::size_t further_seats = further.empty() ? 0 : further.size() / weights.size();
  for (const Part& other : others.next) {
    for (const auto [place, chance] : other.*plan) {
      for (auto i = starts[place]; i < starts[place + 1]; ++i) {
        double value = chance * weights[i];
        for (std::size_t seat = 0; seat < further_seats; ++seat) {
          value *= others.chances[further[i * further_seats + seat]];
        }
        values_[sequences[i]] += value;
      }
    }
  }
}

void Part::spread(bool average, std::span<double> chances) const {
  std::ranges::fill(chances.subspan(first_place_, odds_.size()), 0);
  for (const auto [place, chance] : average ? average_plan_ : plan_) chances[place] = chance;
}

void Part::keep(Archive& archive) {
  for (std::vector<double>* numbers : {&regrets_, &odds_, &plan_sum_}) {
    archive.items(std::span(*numbers));
  }
  follow_odds(0);
}

/// Turns the set's positive regrets, which are in `odds_` and add up to `gains`, into odds.
inline void Part::match_regrets(const InformationSet& set, double gains) {
  const bool has_gains = gains > std::numeric_limits<double>::min();
  const double scale = 1 / (has_gains ? gains : set.end - set.first);
  const double floor = has_gains ? 0 : scale;
  for (auto i = set.first; i < set.end; ++i) odds_[i] = odds_[i] * scale + floor;
}

void Part::follow_odds(double weight_in_average) {
  // The values have served by now, and their room is still in the cache.
  std::vector<double>& chances = values_;
  std::ranges::fill(chances, 0);
  chances[0] = 1;
  plan_.assign(1, {first_place_, 1});
  for (const InformationSet& set : sets_) {
    const double reach = chances[set.parent];
    if (reach == 0) continue;
    for (auto i = set.first; i < set.end; ++i) {
      const double chance = reach * odds_[i];
      if (chance == 0) continue;
      chances[i] = chance;
      plan_sum_[i] += weight_in_average * chance;
      plan_.push_back({first_place_ + i, chance});
    }
  }
}

std::vector<std::int64_t> Part::average() const {
  std::vector<std::int64_t> weights(odds_.size());
  for (const InformationSet& set : sets_) {
    const double total =
        std::accumulate(plan_sum_.begin() + set.first, plan_sum_.begin() + set.end, 0.0);
    for (auto i = set.first; i < set.end; ++i) {
      weights[i] = std::llround((total > 0 ? plan_sum_[i] / total : odds_[i]) * certainty);
    }
    // One common total keeps the fractions of `evaluate` short.
    const std::span own(weights.begin() + set.first, weights.begin() + set.end);
    *std::ranges::max_element(own) +=
        certainty - std::accumulate(own.begin(), own.end(), std::int64_t{0});
  }
  return weights;
}

void Part::take_average() {
  const std::vector<double> chances = plan_of<double>(sets_, average());
  average_plan_.clear();
  for (std::uint32_t i = 0; i < chances.size(); ++i) {
    if (chances[i] > 0) average_plan_.push_back({first_place_ + i, chances[i]});
  }
}

Response Part::respond_to_average(const Others& others) {
  add_up_leaves(others, &Part::average_plan_);
  Response found;
  for (const auto [place, chance] : average_plan_) {
    found.by_average += chance * values_[place - first_place_];
  }
  found.at_best = best_response(sets_, values_);
  return found;
}

}  // namespace agon::solvers::cfr
