// A small game is tried in full. In a large one a seat's payoff still depends on only a few
// numbers, so boxes of those are halved, most promising first, until a bound is tight.
#include "formula/reach.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <cmath>
#include <queue>

namespace agon::formula {
namespace {

constexpr double most_payoffs_tried = 100'000;
/// For the tightness of one bound, and for showing that there is any.
constexpr int usual_halvings = 2000;
constexpr int most_halvings = 100'000;

/// Takes in the endings of a round, one by one.
class EndingsSeen {
 public:
  void add(std::span<const Exact> paid) {
    Exact sum;
    for (const Exact& payoff : paid) sum += payoff;
    if (!reach_) reach_ = {{paid[0], paid[0]}, sum, 1};
    if (reach_->constant_sum != sum) reach_->constant_sum.reset();
    std::optional<Exact>& scale = reach_->scale;
    for (const Exact& payoff : paid) {
      reach_->payoffs.lowest = std::min(reach_->payoffs.lowest, payoff);
      reach_->payoffs.highest = std::max(reach_->payoffs.highest, payoff);
      if (!payoff.to_ratio()) reach_->constant_sum.reset();
      if (scale) *scale *= (*scale * payoff).denominator();
      if (scale && !scale->to_ratio()) scale.reset();
    }
  }
  const Reach& reach() const { return reach_.value(); }

 private:
  std::optional<Reach> reach_;
};

/// Counts up like an odometer. False once it has gone round.
bool advance(std::vector<std::int32_t>& digits, std::size_t base) {
  for (std::int32_t& digit : digits) {
    if (++digit < static_cast<std::int32_t>(base)) return true;
    digit = 0;
  }
  return false;
}

Reach tried_in_full(const Stage& stage) {
  std::vector<Move> by_seat(stage.players);
  std::vector<std::int32_t> drawn(stage.players);
  std::vector<Exact> paid(stage.players);
  EndingsSeen seen;
  do {
    stage.pay(by_seat, drawn, paid);
    seen.add(paid);
  } while (advance(by_seat, stage.moves.size()) || advance(drawn, stage.values.size()));
  return seen.reach();
}

/// For a payoff that depends on nothing but who wins.
Reach tried_by_winners(const Stage& stage) {
  Variables variables;
  variables[var::players] = stage.players;
  std::vector<Exact> paid(stage.players);
  EndingsSeen seen;
  for (int winners = 1; winners <= stage.players; ++winners) {
    for (Seat seat = 0; seat < stage.players; ++seat) {
      variables[var::wins] = Exact(seat < winners ? 1 : 0, winners);
      paid[seat] = defined_result(stage.payoffs[0], variables);
    }
    seen.add(paid);
  }
  return seen.reach();
}

Exact common_step(Exact a, Exact b) {
  while (b != 0) a = std::exchange(b, a - b * (a / b).floor());
  return a;
}

class BoxSearch {
 public:
  /// The expression is that of the seats `from` to `to`.
  BoxSearch(const Stage& stage, const Expression& expression, Seat from, Seat to)
      : expression_(expression), players_(stage.players) {
    for (const std::size_t axis : {var::own, var::others_min, var::others_max})
      ticks_[axis].assign(stage.moves.begin(), stage.moves.end());
    ticks_[var::value].assign(stage.values.begin(), stage.values.end());
    if (stage.values.empty()) ticks_[var::value] = {0};
    ticks_[var::wins] = {0};
    for (int sharers = 1; sharers <= players_; ++sharers)
      ticks_[var::wins].emplace_back(1, sharers);
    for (Seat seat = from; seat <= to; ++seat) ticks_[var::seat].emplace_back(seat);
    for (std::size_t axis = 0; axis < axes; ++axis) {
      std::ranges::sort(ticks_[axis]);
      whole_[axis] = {0, std::ssize(ticks_[axis]) - 1};
      is_used_[axis] = expression.uses(axis);
    }
    const std::vector<Exact>& moves = ticks_[var::own];
    for (const Exact& move : moves) step_ = common_step(move - moves.front(), step_);
    whole_[var::others_sum] = {0, 0};
    if (step_ != 0)
      whole_[var::others_sum].highest = (moves.back() - moves.front()) / step_ * (players_ - 1);
    const auto note_use = [&](std::size_t whole, std::size_t of_others) {
      if (expression.uses(whole)) is_used_[var::own] = is_used_[of_others] = true;
    };
    note_use(var::sum, var::others_sum);
    note_use(var::mean, var::others_sum);
    note_use(var::min, var::others_min);
    note_use(var::max, var::others_max);
  }

  /// A number that the expression times `sign` never exceeds, times `sign`.
  Exact bound(int sign, int halvings) const {
    std::priority_queue<Candidate> open;
    int made = 0;
    const auto consider = [&](const Box& box) {
      const auto variables = variables_in(box);
      if (!variables) return;
      const std::optional<Interval> found = enclose(box, *variables);
      open.push({!found, !found ? 0 : (sign > 0 ? found->highest : -found->lowest), ++made, box});
    };
    consider(whole_);
    for (int done = 0;; ++done) {
      const Candidate best = open.top();
      const std::optional<std::size_t> axis = widest_axis(best.box);
      if (!best.is_unbounded && (!axis || done >= halvings)) return best.bound * sign;
      if (done == most_halvings) {
        throw Refusal(concat("\"", expression_.text(),
                             "\" cannot be shown to be defined for all moves; keep each divisor "
                             "from 0, as in own / max(1, sum), or give fewer moves"));
      }
      open.pop();
      Box lower = best.box;
      Box upper = best.box;
      lower[*axis].highest = ((best.box[*axis].lowest + best.box[*axis].highest) / 2).floor();
      upper[*axis].lowest = lower[*axis].highest + 1;
      consider(lower);
      consider(upper);
    }
  }

 private:
  /// The variables up to here fix all the rest.
  static constexpr std::size_t axes = var::others_max + 1;
  /// For each axis, a run of its ticks.
  using Box = std::array<Interval, axes>;
  using Intervals = std::array<Interval, var::count>;

  struct Candidate {
    bool is_unbounded;
    Exact bound;
    int serial;  ///< Among equals the newest goes first, which soon reaches a single point.
    Box box;

    bool operator<(const Candidate& other) const {
      return std::tie(is_unbounded, bound, serial) <
             std::tie(other.is_unbounded, other.bound, other.serial);
    }
  };

  Exact tick(std::size_t axis, const Exact& index) const {
    if (axis == var::others_sum) return ticks_[var::own].front() * (players_ - 1) + step_ * index;
    return ticks_[axis][index.to_ratio()->numerator()];
  }

  /// Nothing if the others' sum, lowest and highest move cannot go together.
  std::optional<Intervals> variables_in(const Box& box) const {
    Intervals all;
    for (std::size_t axis = 0; axis < axes; ++axis)
      all[axis] = {tick(axis, box[axis].lowest), tick(axis, box[axis].highest)};
    const Interval& own = all[var::own];
    const Interval& rest = all[var::others_sum];
    const Interval& least = players_ > 1 ? all[var::others_min] : own;
    const Interval& most = players_ > 1 ? all[var::others_max] : own;
    const bool is_impossible = least.lowest > most.highest ||
                               rest.highest < most.lowest + least.lowest * (players_ - 2) ||
                               rest.lowest > least.highest + most.highest * (players_ - 2) ||
                               (players_ == 2 && most.lowest > least.highest);
    if (players_ > 1 && is_impossible) return std::nullopt;
    all[var::sum] = {own.lowest + rest.lowest, own.highest + rest.highest};
    all[var::mean] = {all[var::sum].lowest / players_, all[var::sum].highest / players_};
    all[var::min] = {std::min(own.lowest, least.lowest), std::min(own.highest, least.highest)};
    all[var::max] = {std::max(own.lowest, most.lowest), std::max(own.highest, most.highest)};
    all[var::players] = {players_, players_};
    return all;
  }

  std::optional<Interval> enclose(const Box& box, const Intervals& variables) const {
    if (widest_axis(box)) return enclosure(expression_, variables);
    Variables point;
    std::ranges::transform(variables, point.begin(), &Interval::lowest);
    const Exact result = defined_result(expression_, point);
    return Interval{result, result};
  }

  /// As a share of its whole length. Nothing if the box is one point to the expression.
  std::optional<std::size_t> widest_axis(const Box& box) const {
    std::optional<std::size_t> found;
    double widest = 0;
    for (std::size_t axis = 0; axis < axes; ++axis) {
      if (!is_used_[axis] || box[axis].lowest == box[axis].highest) continue;
      const double share =
          (box[axis].highest - box[axis].lowest).to_double() / whole_[axis].highest.to_double();
      if (share > widest) found = axis;
      widest = std::max(widest, share);
    }
    return found;
  }

  const Expression& expression_;
  int players_;
  std::array<std::vector<Exact>, axes> ticks_;
  Exact step_;  ///< Between the ticks of the others' sum, which are too many to list.
  std::array<bool, axes> is_used_{};
  Box whole_;
};

Reach searched(const Stage& stage) {
  const int formulas = static_cast<int>(stage.payoffs.size());
  const int halvings = usual_halvings / formulas;
  std::optional<Interval> all;
  for (Seat seat = 0; seat < formulas; ++seat) {
    const BoxSearch search(stage, stage.payoffs[seat], seat,
                           formulas == 1 ? stage.players - 1 : seat);
    const Interval own{search.bound(-1, halvings), search.bound(1, halvings)};
    all = all ? Interval{std::min(all->lowest, own.lowest), std::max(all->highest, own.highest)}
              : own;
  }
  return {*all};
}

}  // namespace

Reach reach_of(const Stage& stage) {
  const auto choices =
      static_cast<double>(stage.moves.size() * std::max<std::size_t>(stage.values.size(), 1));
  if (std::pow(choices, stage.players) * stage.players <= most_payoffs_tried)
    return tried_in_full(stage);
  if (stage.score) BoxSearch(stage, *stage.score, 0, stage.players - 1).bound(1, 0);
  for (std::size_t variable = 0; variable < var::players; ++variable) {
    if (variable != var::wins && stage.uses(variable)) return searched(stage);
  }
  return stage.payoffs.size() == 1 ? tried_by_winners(stage) : searched(stage);
}

}  // namespace agon::formula
