#include "elimination.hpp"

#include <algorithm>
#include <numeric>

#include "algebra/linear_program.hpp"

namespace agon::textbook {
namespace {

/// What is left of one role's table in a round.
class Remainder {
 public:
  Remainder(const Role& role, std::vector<std::size_t> moves, const std::vector<bool>& is_out)
      : moves_(std::move(moves)), is_best_(role.moves.size()), is_only_best_(role.moves.size()) {
    for (const Role::Column& column : role.columns) {
      if (std::ranges::any_of(column.others, [&](std::size_t one) { return is_out[one]; }))
        continue;
      columns_.emplace_back(column.payoffs);
      const auto payoff = [&](std::size_t move) -> const Exact& { return column.payoffs[move]; };
      const Exact& most = payoff(std::ranges::max(moves_, {}, payoff));
      const bool is_alone = std::ranges::count(moves_, most, payoff) == 1;
      for (const std::size_t move : moves_) {
        if (payoff(move) != most) continue;
        is_best_[move] = true;
        if (is_alone) is_only_best_[move] = true;
      }
    }
    // A rival that pays more in all is tried first, so that the one named is not dominated itself.
    totals_.resize(role.moves.size());
    for (const Payoffs column : columns_) {
      for (const std::size_t move : moves_) totals_[move] += column[move];
    }
    std::ranges::stable_sort(moves_, std::greater(), [&](std::size_t i) { return totals_[i]; });
  }

  /// What always pays more, or if not `strictly`, never less and sometimes more.
  std::optional<Mixture> better_move(std::size_t move, bool strictly) const {
    if (is_safe(move, strictly)) return std::nullopt;
    for (const std::size_t rival : moves_) {
      if (totals_[rival] <= totals_[move]) break;
      const auto wins = [&](Payoffs column) {
        return strictly ? column[rival] > column[move] : column[rival] >= column[move];
      };
      if (std::ranges::all_of(columns_, wins)) return Mixture{{rival, 1}};
    }
    return std::nullopt;
  }

  /// The program's variables are the chances and a margin. It starts without the columns, and
  /// takes in only those in which its mixture falls short: mostly a few of very many.
  std::optional<Mixture> better_mixture(std::size_t move, bool strictly, const Lab& lab) const {
    if (is_safe(move, strictly)) return std::nullopt;
    LinearProgram program;
    for (const std::size_t rival : moves_) {
      program.gains.push_back(strictly ? 0 : totals_[rival] - totals_[move]);
    }
    program.gains.emplace_back(strictly ? 1 : 0);
    program.at_most(std::vector<Exact>(moves_.size(), 1), 1);
    for (Payoffs column = columns_.front();;) {
      std::vector<Exact> gains;
      for (const std::size_t rival : moves_) gains.push_back(column[rival] - column[move]);
      gains.emplace_back(-1);
      program.at_least(gains, 0);
      Optimum best = maximise(program, lab).value();
      if (best.value.sign() == 0) return std::nullopt;
      make_whole(best.point);
      Mixture weights;
      for (std::size_t i = 0; i < moves_.size(); ++i) {
        if (best.point[i].sign() > 0) weights[moves_[i]] = best.point[i];
      }
      const auto gain_in = [&](Payoffs payoffs) {
        Exact gain;
        for (const auto& [rival, weight] : weights)
          gain += weight * (payoffs[rival] - payoffs[move]);
        return gain;
      };
      column = std::ranges::min(columns_, {}, gain_in);
      if (gain_in(column).sign() < (strictly ? 1 : 0)) continue;
      normalise(weights);
      return weights;
    }
  }

 private:
  using Payoffs = std::span<const Exact>;

  bool is_safe(std::size_t move, bool strictly) const {
    return strictly ? is_best_[move] : is_only_best_[move];
  }

  std::vector<std::size_t> moves_;
  std::vector<Payoffs> columns_;
  std::vector<bool> is_best_;  ///< In some column.
  std::vector<bool> is_only_best_;
  std::vector<Exact> totals_;
};

/// The plainest reason: one move before a mixture, and strictly before weakly.
std::optional<Elimination::Step> reason_against(const Remainder& left, std::size_t move,
                                                Domination kind, const Lab& lab) {
  for (const bool may_mix : {false, true}) {
    for (const bool strictly : {true, false}) {
      if ((may_mix && kind == Domination::by_one_move) || (!strictly && kind != Domination::weak)) {
        continue;
      }
      const std::optional<Mixture> better =
          may_mix ? left.better_mixture(move, strictly, lab) : left.better_move(move, strictly);
      if (better) return Elimination::Step{.move = move, .better = *better, .is_strict = strictly};
    }
  }
  return std::nullopt;
}

}  // namespace

Elimination eliminate(const Roles& roles, Domination kind, const Lab& lab) {
  Elimination found;
  for (const Role& role : roles) {
    std::vector<std::size_t>& moves = found.survivors.emplace_back(role.moves.size());
    std::iota(moves.begin(), moves.end(), 0);
  }
  std::vector<bool> is_out(count_moves(roles));
  for (int round = 1;; ++round) {
    const std::size_t earlier = found.steps.size();
    for (std::size_t role = 0; role < roles.size(); ++role) {
      const Remainder left(roles[role], found.survivors[role], is_out);
      for (const std::size_t move : found.survivors[role]) {
        lab.progress();
        std::optional<Elimination::Step> step = reason_against(left, move, kind, lab);
        if (!step) continue;
        step->round = round;
        step->role = role;
        found.steps.push_back(std::move(*step));
      }
    }
    if (found.steps.size() == earlier) return found;
    for (const Elimination::Step& step : std::span(found.steps).subspan(earlier)) {
      is_out[roles[step.role].first + step.move] = true;
      std::erase(found.survivors[step.role], step.move);
    }
  }
}

}  // namespace agon::textbook
