#include "worker.hpp"

#include <algorithm>

#include "open_game.hpp"

namespace agon::solvers {
namespace {

Seats log_readers(const std::vector<AnyStrategy>& strategies) {
  Seats readers = nobody;
  for (Seat seat = 0; seat < std::ssize(strategies); ++seat) {
    if (strategies[seat] && strategies[seat].info().reads_log) readers |= only(seat);
  }
  return readers;
}

}  // namespace

Worker::Worker(const AnyGame& game, const SolverTask& task, Memo& memo, std::size_t number)
    : game_(game),
      task_(task),
      memo_(memo),
      number_(number),
      merges_(log_readers(task.strategies) == nobody),
      step_cost_(1 + game.info().state_size / 128),
      walk_(game, log_readers(task.strategies)),
      stated_odds_(game) {}

std::vector<Position> Worker::successors(const Position& position) {
  constexpr std::size_t most_bytes = 4 << 20;
  walk_.start(position);
  if (!merges_ || walk_.open().is_over() || walk_.turn().is_joint()) return {};
  Step step{.counts = false};
  offer_choices(step);
  if (walk_.offered().size() * game_.info().state_size > most_bytes) return {};
  std::vector<Position> found;
  for (const WeightedMove& choice : walk_.offered()) {
    game_.apply(found.emplace_back(position), choice.move);
  }
  return found;
}

void Worker::begin(const Position& position) {
  walk_.start(position);
  found_ = enter();
}

void Worker::go_on(std::int64_t effort) {
  for (effort_left_ = effort; effort_left_ > 0 && is_busy();) {
    if (found_ != none) {
      walk_.ascend();
      absorb(found_);
    }
    if (walk_.has_next()) {
      if (scouts_ && walk_.next_index() % scouted_at_once == 0) scout();
      walk_.descend();
      found_ = enter();
    } else {
      found_ = leave();
    }
  }
}

void Worker::adapt_to_memo() {
  constexpr std::uint32_t positions_in_cache = 20'000;
  scouts_ = memo_.positions().size() > positions_in_cache;
}

/// The worth of the walk's step, or `none` if its choices must be walked first.
Worth Worker::enter() {
  Step step{.counts = path_.empty() || path_.back().counts};
  charge(step, step_cost_);
  if (!merges_) {
    ++counts_.positions;
  } else if (walk_.starts_turn()) {
    const Memo::Claim claim = memo_.claim(walk_.position(), number_);
    if (claim.known != none) return claim.known;
    if (claim.is_repeated)
      throw Cyclic(task_.why_not(game_, "has positions that come round again"));
    if (claim.is_first) ++counts_.positions;
    step = {.entry = claim.entry, .counts = claim.is_first};
  }
  charge(step, 2 * step_cost_);
  if (walk_.is_endless()) {
    throw Refusal(task_.why_not(
        game_, concat("has a match that passes its limit of ", grouped(game_.info().most_turns),
                      " turns", merges_ ? "" : unshared)));
  }
  if (walk_.open().is_over()) {
    const auto [worth, payoffs] = memo_.add(number_);
    std::ranges::copy(walk_.payoffs().first(payoffs.size()), payoffs.begin());
    return conclude(step, worth);
  }
  offer_choices(step);
  if (step.averages) sums_.resize(sums_.size() + memo_.width());
  path_.push_back(step);
  return none;
}

void Worker::offer_choices(Step& step) {
  if (walk_.turn().is_chance()) {
    walk_.offer_outcomes();
  } else if (const AnyStrategy& strategy = task_.strategies[walk_.chooser()]) {
    const Situation situation = walk_.situation();
    charge(step, static_cast<std::int64_t>(situation.moves.size + situation.log.size) / 4);
    walk_.offer(stated_odds_.read(strategy, situation));
  } else {
    require_lone_mover(game_, walk_.turn());
    walk_.offer_moves();
    return;
  }
  step.averages = walk_.offered().size() > 1;
}

/// A large table is mostly waited for, so the next few positions in it are fetched all at once.
void Worker::scout() {
  const auto choices = walk_.offered().subspan(walk_.next_index());
  const std::size_t count = std::min(choices.size(), scouted_at_once);
  if (count < 3 || walk_.turn().is_joint()) return;
  for (std::size_t i = 0; i < count; ++i) {
    scouted_[i] = walk_.position();
    game_.apply(scouted_[i], choices[i].move);
  }
  std::array<std::uint32_t, scouted_at_once> hashes{};
  for (std::size_t i = 0; i < count; ++i) {
    hashes[i] = hash_key(scouted_[i].data(), game_.info().key_size);
    memo_.positions().prefetch_slot(hashes[i]);
  }
  for (std::size_t i = 0; i < count; ++i) memo_.positions().prefetch_key(hashes[i]);
}

void Worker::absorb(Worth child) {
  Step& step = path_.back();
  if (!step.averages) return prefer(child, step);
  const std::int64_t weight = walk_.last_taken().weight;
  const std::span<const Exact> parts = memo_.payoffs(child);
  const std::span<Exact> sums = std::span(sums_).last(parts.size());
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (parts[i].sign() == 0) continue;
    sums[i] += weight == 1 ? parts[i] : parts[i] * weight;
    charge_for(step, sums[i]);
  }
  memo_.drop_unkept(number_);
}

void Worker::prefer(Worth child, Step& step) {
  if (!walk_.has_next() && step.best == none) {
    step.best = child;
    return;
  }
  if (child == step.best) return;
  keep(step, child);
  const bool is_one_number = memo_.width() == 1;
  const bool minimises = is_one_number && walk_.chooser() == 1;
  const std::size_t own = is_one_number ? 0 : walk_.chooser();
  const Exact& payoff = memo_.payoffs(child)[own];
  if (step.best != none) {
    const auto order = payoff <=> memo_.payoffs(step.best)[own];
    if (std::is_eq(order) && !is_one_number && !memo_.same(child, step.best)) ties_matter_ = true;
    if (minimises ? std::is_gteq(order) : std::is_lteq(order)) return;
  }
  step.best = child;
  const Ratio most = minimises ? game_.info().lowest_payoff : game_.info().highest_payoff;
  if (!task_.visits_all && is_one_number && payoff == most) walk_.skip_rest();
}

Worth Worker::leave() {
  const Step step = path_.back();
  path_.pop_back();
  if (!step.averages) return conclude(step, step.best);
  const auto [worth, means] = memo_.add(number_);
  const std::span<const Exact> sums = std::span(sums_).last(means.size());
  const std::int64_t total = walk_.total_weight();
  for (std::size_t i = 0; i < means.size(); ++i) {
    means[i] = sums[i] / total;
    charge_for(step, sums[i]);
  }
  sums_.resize(sums_.size() - means.size());
  return conclude(step, worth);
}

Worth Worker::conclude(const Step& step, Worth worth) {
  if (step.entry != none || path_.empty()) keep(step, worth);
  if (step.entry != none) memo_.settle(step.entry, worth);
  return worth;
}

void Worker::keep(const Step& step, Worth worth) {
  if (memo_.keep(worth, number_) && step.counts) ++counts_.worths;
}

void Worker::charge(const Step& step, std::int64_t steps) {
  effort_left_ -= steps;
  if (step.counts) counts_.steps += steps;
}

/// Arithmetic counts as about as many steps as it takes time.
void Worker::charge_for(const Step& step, const Exact& number) {
  const auto bits = number.to_ratio() ? 0 : static_cast<std::int64_t>(number.bit_size());
  charge(step, 1 + bits / 8 + bits * bits / 16'384);
}

std::size_t Worker::path_bytes() const {
  return walk_.bytes() + path_.size() * sizeof(Step) + sums_.size() * sizeof(Exact);
}

}  // namespace agon::solvers
