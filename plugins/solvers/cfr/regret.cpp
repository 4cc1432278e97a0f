#include "regret.hpp"

#include <cmath>
#include <limits>

#include "response.hpp"

namespace agon::solvers::cfr {
namespace {

/// Unless the user sets a number: a count, not a time, so that every machine stops alike.
std::int64_t default_iterations(const Tree& tree) {
  constexpr std::int64_t most_updates = 5'000'000'000;
  const auto updates = static_cast<std::int64_t>(tree.leaves.size() + tree.seats[0].moves.size() +
                                                 tree.seats[1].moves.size());
  return std::clamp<std::int64_t>(most_updates / updates, 1000, 1'000'000);
}

/// A check costs about as much as an iteration, so they are few until the target is near.
std::int64_t next_checkpoint(const Checkpoint& last, double target) {
  const std::int64_t iterations = last.iterations;
  if (last.exploitability > 3 * target) return iterations + (iterations + 1) / 2;
  return iterations + std::max(std::min<std::int64_t>(iterations, 10), iterations / 20);
}

/// The leaves in order of the other seat's sequence. That seat soon gives most of its sequences no
/// chance at all, and their leaves are then passed over.
class LeavesByOther {
 public:
  LeavesByOther(const Tree& tree, Seat seat)
      : starts_(tree.seats[1 - seat].moves.size() + 1),
        sequences_(tree.leaves.size()),
        weights_(tree.leaves.size()) {
    for (const Leaf& leaf : tree.leaves) ++starts_[leaf.sequences[1 - seat]];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (const Leaf& leaf : tree.leaves) {
      const std::uint32_t place = --starts_[leaf.sequences[1 - seat]];
      sequences_[place] = leaf.sequences[seat];
      weights_[place] = seat == 0 ? leaf.weight : -leaf.weight;
    }
  }

  /// For each of the seat's sequences, its own payoff from the matches that end right after it.
  void add_up(const std::vector<double>& others_plan, std::vector<double>& values) const {
    std::ranges::fill(values, 0);
    for (std::size_t other = 0; other < others_plan.size(); ++other) {
      const double reach = others_plan[other];
      if (reach == 0) continue;
      for (auto i = starts_[other]; i < starts_[other + 1]; ++i) {
        values[sequences_[i]] += reach * weights_[i];
      }
    }
  }

 private:
  std::vector<std::uint32_t> starts_;
  std::vector<std::uint32_t> sequences_;
  std::vector<double> weights_;
};

/// One seat's side of the algorithm. All vectors are by sequence.
class Learner {
 public:
  Learner(const Tree& tree, Seat seat)
      : leaves_(tree, seat),
        own_(tree.seats[seat]),
        regrets_(own_.moves.size()),
        odds_(own_.moves.size()),
        plan_(own_.moves.size(), 1),
        plan_sum_(own_.moves.size()),
        values_(own_.moves.size()) {
    for (const InformationSet& set : own_.sets) match_regrets(set, 0);
    follow_odds(0);
  }

  void learn(const Learner& other, std::int64_t iteration) {
    // Gains fade by t^1.5 / (t^1.5 + 1) and losses by half, and the average weighs t^2.
    const auto t = static_cast<double>(iteration);
    const double power = t * std::sqrt(t);
    const double gain_kept = power / (power + 1);
    leaves_.add_up(other.plan_, values_);
    for (auto set = own_.sets.rbegin(); set != own_.sets.rend(); ++set) {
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

  /// The average of all iterations, rounded as it will be played and saved.
  std::vector<std::int64_t> average() const {
    std::vector<std::int64_t> weights(own_.moves.size());
    for (const InformationSet& set : own_.sets) {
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

 private:
  /// Turns the set's positive regrets, which are in `odds_` and add up to `gains`, into odds.
  void match_regrets(const InformationSet& set, double gains) {
    const bool has_gains = gains > std::numeric_limits<double>::min();
    const double scale = 1 / (has_gains ? gains : set.end - set.first);
    const double floor = has_gains ? 0 : scale;
    for (auto i = set.first; i < set.end; ++i) odds_[i] = odds_[i] * scale + floor;
  }

  void follow_odds(double weight_in_average) {
    for (const InformationSet& set : own_.sets) {
      const double reach = plan_[set.parent];
      for (auto i = set.first; i < set.end; ++i) {
        plan_[i] = reach * odds_[i];
        plan_sum_[i] += weight_in_average * plan_[i];
      }
    }
  }

  LeavesByOther leaves_;
  const SeatTree& own_;
  std::vector<double> regrets_;
  std::vector<double> odds_;
  std::vector<double> plan_;
  std::vector<double> plan_sum_;
  std::vector<double> values_;
};

}  // namespace

Goal::Goal(Params& params)
    : target(params.number("target", default_target(), {Ratio(1, certainty), 1'000'000'000},
                           "The exploitability to reach, in units of payoff")),
      max_iterations(params.optional_integer(
          "max_iterations", {1, 1'000'000'000},
          "When to give up; by default after 1,000 to 1,000,000, by the size of the game")) {}

Equilibrium minimise_regret(const Tree& tree, const Goal& goal, const Lab& lab) {
  const std::int64_t most = goal.max_iterations.value_or(default_iterations(tree));
  const double target = goal.target.to_double();
  std::array learners{Learner(tree, 0), Learner(tree, 1)};
  Equilibrium found;
  double share_done = 0;
  for (std::int64_t done = 1, checkpoint = 1; done <= most && !found.reached_target; ++done) {
    lab.progress(share_done);
    learners[0].learn(learners[1], done);
    learners[1].learn(learners[0], done);
    if (done < std::min(checkpoint, most)) continue;
    found.policy = {learners[0].average(), learners[1].average()};
    const auto assessment = assess<double>(tree, found.policy);
    const double exploitability = std::max(0.0, assessment.exploitability());
    found.checkpoints.push_back({done, assessment.value, exploitability});
    found.reached_target = exploitability <= target;
    checkpoint = next_checkpoint(found.checkpoints.back(), target);
    // Exploitability falls about as one over the iterations.
    share_done = std::max({share_done, target / std::max(target, exploitability),
                           static_cast<double>(done) / static_cast<double>(most)});
  }
  return found;
}

std::string roughly(double number) {
  if (number == 0) return "0";
  const int places = 1 - static_cast<int>(std::floor(std::log10(std::abs(number))));
  return decimal(number, std::clamp(places, 0, 12));
}

}  // namespace agon::solvers::cfr
