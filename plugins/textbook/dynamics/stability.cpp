#include "stability.hpp"

#include <algorithm>
#include <numeric>

#include "algebra/polytope.hpp"
#include "dominance/elimination.hpp"

namespace agon::textbook {
namespace {

using Places = std::vector<std::size_t>;

Exact earned_by_itself(const Earnings& earnings, const Mixture& mix) {
  Exact sum;
  for (const auto& [move, share] : mix) sum += share * earned_against(earnings[move], mix);
  return sum;
}

/// Those that outlast the removal of moves which another beats everywhere.
Places undominated_moves(const Earnings& earnings, const Lab& lab) {
  Role role{std::vector<std::string>(earnings.size())};
  for (std::uint32_t other = 0; other < earnings.size(); ++other) {
    Role::Column& column = role.columns.emplace_back(Role::Column{{other}});
    for (const std::vector<Exact>& row : earnings) column.payoffs.push_back(row[other]);
  }
  return eliminate({role}, Domination::by_one_move, lab).survivors.front();
}

class StabilityTest {
 public:
  StabilityTest(const Earnings& earnings, const Lab& lab) : earnings_(earnings), lab_(lab) {}

  /// The extreme mixes of `moves` that are best responses to themselves, if they can be had.
  std::optional<std::vector<Mixture>> extreme_mixes(const Earnings& earnings, const Places& moves) {
    if (2 * moves.size() > Polytope::most_inequalities || work_left_ <= 0) return std::nullopt;
    Earnings rows;
    Exact lowest;
    for (const std::size_t move : moves) {
      rows.emplace_back();
      for (const std::size_t other : moves) {
        lowest = std::min(lowest, rows.back().emplace_back(earnings[move][other]));
      }
    }
    // Raising all payoffs alike makes them positive and changes no best response.
    const Exact raise = 1 - lowest.floor();
    for (std::vector<Exact>& row : rows) {
      for (Exact& entry : row) entry += raise;
    }
    const Polytope polytope(rows);
    const bool is_sure = polytope.most_work() <= Polytope::sure_work;
    work_left_ -= is_sure ? polytope.most_work() : Polytope::hopeful_work;
    const auto vertices =
        polytope.vertices(is_sure ? HUGE_VAL : Polytope::hopeful_work, [&] { lab_.progress(); });
    if (!vertices) return std::nullopt;

    std::vector<Mixture> mixes;
    for (const Polytope::Vertex& vertex : *vertices) {
      Mixture mix;
      bool plays_only_the_best = true;
      for (std::size_t i = 0; i < moves.size(); ++i) {
        if (vertex.tight[i]) continue;
        mix.emplace(moves[i], vertex.proportions[mix.size()]);
        plays_only_the_best &= vertex.tight[moves.size() + i];
      }
      if (plays_only_the_best) normalise(mixes.emplace_back(std::move(mix)));
    }
    return mixes;
  }

  /// A mutant y that is a best response to x spreads if (y − x)·A(y − x) > 0, and dies out if it is
  /// below 0. That is what y earns against itself in a game of shared payoffs, so it is greatest at
  /// an extreme equilibrium of that game.
  void judge(SymmetricEquilibrium& one) {
    using Stability = SymmetricEquilibrium::Stability;
    Places responses;
    std::vector<Exact> with_residents;  // Its payoff against them and theirs against it.
    for (std::size_t move = 0; move < earnings_.size(); ++move) {
      if (earned_against(earnings_[move], one.mix) != one.payoff) continue;
      responses.push_back(move);
      Exact& sum = with_residents.emplace_back(one.payoff);
      for (const auto& [resident, share] : one.mix) sum += share * earnings_[resident][move];
      if (earnings_[move][move] + one.payoff > sum) {
        one.stability = Stability::invaded;
        one.mutant = {{move, 1}};
        return;
      }
    }
    Earnings advantage(responses.size());
    for (std::size_t i = 0; i < responses.size(); ++i) {
      for (std::size_t j = 0; j < responses.size(); ++j) {
        advantage[i].push_back(earnings_[responses[i]][responses[j]] +
                               earnings_[responses[j]][responses[i]] + 2 * one.payoff -
                               with_residents[i] - with_residents[j]);
      }
    }
    Places all(responses.size());
    std::iota(all.begin(), all.end(), 0);
    const auto mutants = extreme_mixes(advantage, all);
    if (!mutants) return;
    Exact greatest;
    for (const Mixture& candidate : *mutants) {
      Mixture mutant;
      for (const auto& [place, share] : candidate) mutant[responses[place]] = share;
      const Exact gain = earned_by_itself(advantage, candidate);
      if (mutant == one.mix || gain < greatest) continue;
      greatest = gain;
      one.mutant = std::move(mutant);
    }
    one.stability = greatest > 0 ? Stability::invaded
                                 : (one.mutant.empty() ? Stability::stable : Stability::neutral);
  }

 private:
  const Earnings& earnings_;
  const Lab& lab_;
  double work_left_ = 4 * Polytope::sure_work;
};

}  // namespace

Exact earned_against(const std::vector<Exact>& row, const Mixture& mix) {
  Exact sum;
  for (const auto& [move, share] : mix) sum += share * row[move];
  return sum;
}

SymmetricEquilibria symmetric_equilibria(const Earnings& earnings, const Lab& lab) {
  StabilityTest test(earnings, lab);
  const Places moves = undominated_moves(earnings, lab);
  std::optional<std::vector<Mixture>> mixes = test.extreme_mixes(earnings, moves);
  SymmetricEquilibria found{{}, mixes.has_value()};
  if (!mixes) {
    mixes.emplace();
    for (const std::size_t move : moves) {
      const auto does_better = [&](const auto& row) { return row[move] > earnings[move][move]; };
      if (std::ranges::none_of(earnings, does_better)) mixes->push_back({{move, 1}});
    }
  }
  std::ranges::sort(*mixes, [](const Mixture& a, const Mixture& b) {
    return a.size() != b.size() ? a.size() < b.size() : a < b;
  });
  for (const Mixture& mix : *mixes) {
    found.listed.push_back({mix, earned_by_itself(earnings, mix)});
    test.judge(found.listed.back());
    lab.progress();
  }
  return found;
}

}  // namespace agon::textbook
