#include "regret.hpp"

#include <cmath>

#include "cfr/sequence_form/response.hpp"
#include "learner.hpp"

namespace agon::solvers::cfr {
namespace {

/// Unless the user sets a number: a count, not a time, so that every machine stops alike.
std::int64_t default_iterations(const Tree& tree) {
  constexpr std::int64_t most_updates = 5'000'000'000;
  const auto updates = static_cast<std::int64_t>(tree.leaf_count + tree.sequence_count());
  return std::clamp<std::int64_t>(most_updates / updates, 1000, 1'000'000);
}

/// A check costs about as much as an iteration, so they are few until the target is near.
std::int64_t next_checkpoint(const Checkpoint& last, double target) {
  const std::int64_t iterations = last.iterations;
  if (last.exploitability > 3 * target) return iterations + (iterations + 1) / 2;
  return iterations + std::max(std::min<std::int64_t>(iterations, 10), iterations / 20);
}

Checkpoint assess_average(std::array<Learner, 2>& learners, std::int64_t iterations) {
  for (Learner& learner : learners) learner.take_average();
  const Response first = learners[0].respond_to_average(learners[1]);
  const Response second = learners[1].respond_to_average(learners[0]);
  const Assessment<double> found{first.by_average, {first.at_best, second.at_best}};
  return {iterations, found.value, std::max(0.0, found.exploitability())};
}

}  // namespace

StoppingRule::StoppingRule(Params& params)
    : target(params.number("target", default_target(), {Ratio(1, certainty), 1'000'000'000},
                           "The exploitability to reach, in units of payoff")),
      max_iterations(params.optional_integer(
          "max_iterations", {1, 1'000'000'000},
          "When to give up; by default after 1,000 to 1,000,000, by the size of the game")) {}

Equilibrium minimise_regret(Tree& tree, const StoppingRule& stop, const Lab& lab) {
  const std::int64_t most = stop.max_iterations.value_or(default_iterations(tree));
  const double target = stop.target.to_double();
  std::array<Learner, 2> learners = Learner::of_both_seats(tree, lab);
  Equilibrium found;
  double share_done = 0;
  for (std::int64_t done = 1, checkpoint = 1; done <= most && !found.reached_target; ++done) {
    lab.progress(share_done);
    learners[0].learn(learners[1], done);
    learners[1].learn(learners[0], done);
    if (done < std::min(checkpoint, most)) continue;
    found.checkpoints.push_back(assess_average(learners, done));
    const double exploitability = found.checkpoints.back().exploitability;
    found.reached_target = exploitability <= target;
    checkpoint = next_checkpoint(found.checkpoints.back(), target);
    // Exploitability falls about as one over the iterations.
    share_done = std::max({share_done, target / std::max(target, exploitability),
                           static_cast<double>(done) / static_cast<double>(most)});
  }
  found.policy = {learners[0].average(), learners[1].average()};
  return found;
}

}  // namespace agon::solvers::cfr
