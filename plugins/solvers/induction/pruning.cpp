#include "pruning.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "common/key_table.hpp"

namespace agon::solvers {
namespace {

// Limit (Solvers): `solve` with pruning: steps
constexpr std::int64_t most_pruned_steps = 300'000'000;

}  // namespace

Pruning::Pruning(const AnyGame& game, const Lab& lab, SolverTask task)
    : game_(game), lab_(lab), task_(std::move(task)), search_(game_, lab_, 0) {}

std::unique_ptr<Solver> Pruning::blank() const {
  return std::make_unique<Pruning>(game_, lab_, task_);
}

Worth Pruning::work_out(const Position& position) {
  // A strategy must be ready soon, and once it has taken a game it must not give up in a match.
  const std::int64_t limit = !task_.visits_all ? most_pruned_steps
                             : worths_.empty() ? most_steps
                                               : AlphaBeta::no_limit;
  search_.limit_steps(limit);
  double least = game_.info().lowest_payoff.to_double();
  double most = game_.info().highest_payoff.to_double();
  try {
    // Asking only whether a value can be reached prunes the most (Plaat's MTD).
    while (least < most) {
      const double bar = std::max(std::midpoint(least, most), std::nextafter(least, most));
      const double found =
          search_.value(position, AlphaBeta::to_the_end, {std::nextafter(bar, least), bar});
      (found >= bar ? least : most) = found;
    }
  } catch (const AlphaBeta::OutOfSteps&) {
    throw TooLarge(task_.why_not(
        game_, concat("is too large to work out exactly: even with pruning it passes the limit of ",
                      grouped(limit), " steps")));
  } catch (const AlphaBeta::OutOfDepth&) {
    throw Cyclic(task_.why_not(game_, "is too large, and its matches are too long for pruning"));
  }
  const std::optional<Ratio> exact = search_.payoff_behind(least);
  if (!exact) throw Cyclic(task_.why_not(game_, "has payoffs too close together for pruning"));
  const auto known = std::ranges::find(worths_, *exact);
  if (known != worths_.end()) return static_cast<Worth>(known - worths_.begin());
  worths_.push_back(*exact);
  return static_cast<Worth>(worths_.size() - 1);
}

Worth Pruning::find(const Position&) const { return none; }

Exact Pruning::payoff(Worth worth, Seat seat) const {
  return seat == 0 ? Exact(worths_[worth]) : Exact(*game_.info().constant_sum) - worths_[worth];
}

}  // namespace agon::solvers
