// Solves for indifference among a set of moves: those at the end of the logit path, and then every
// set, the smallest first, for as long as the work allows.
#include "mixed_search.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "logit_path.hpp"

namespace agon::textbook {
namespace {

constexpr double most_search_work = 6e8;
/// Where there is no pure equilibrium to give instead.
constexpr double most_path_work = 5e10;
constexpr std::size_t most_mixed_found = 200;

using Chances = std::vector<double>;

/// The first convergent of its continued fraction that is so near.
Exact fraction_near(double number, double tolerance) {
  std::array<std::int64_t, 2> top{0, 1};
  std::array<std::int64_t, 2> bottom{1, 0};
  for (double rest = number;; rest = 1 / (rest - std::floor(rest))) {
    const auto whole = static_cast<std::int64_t>(rest);
    top = {top[1], whole * top[1] + top[0]};
    bottom = {bottom[1], whole * bottom[1] + bottom[0]};
    const Exact near(top[1], bottom[1]);
    if (std::abs(near.to_double() - number) <= tolerance) return near;
  }
}

Profile nearest_profile(const Roles& roles, const Chances& chances) {
  const auto rounded = [&](auto round) {
    std::vector<Mixture> mixtures;
    for (const Role& role : roles) {
      std::vector<Exact> weights;
      for (std::size_t i = 0; i < role.moves.size(); ++i) {
        weights.push_back(round(chances[role.first + i]));
      }
      mixtures.push_back(in_proportion_to(weights));
    }
    return assess(roles, std::move(mixtures));
  };
  for (const double tolerance : {1e-5, 1e-11}) {
    Profile plain = rounded([&](double chance) { return fraction_near(chance, tolerance); });
    if (plain.regret.sign() == 0) return plain;
  }
  return rounded([](double chance) { return Exact(std::llround(chance * 1e15)); });
}

class MixedSearch {
 public:
  MixedSearch(const Roles& roles, const Lab& lab)
      : roles_(roles), game_(roles, SmoothGame::Scaling::each_role), lab_(lab) {}

  /// Returns where the path ended.
  Chances follow_logit_path(double work) {
    constexpr double far_enough = 1e9;
    LogitPath path(game_);
    double next_try = 30;
    while (game_.work < work && path.lambda() < far_enough && path.advance(far_enough)) {
      lab_.progress();
      if (path.lambda() < next_try) continue;
      next_try = 2 * path.lambda();
      Chances chances = path.chances();
      for (double& chance : chances) chance = chance > 1e-9 ? chance : 0;
      if (settle(chances) && has_no_trace(chances, 1e-10)) return keep(chances);
    }
    return path.chances();
  }

  void try_all_supports() {
    last_work_ = game_.work + most_search_work;
    Chances support(game_.moves());
    for (std::size_t size = roles_.size() + 1; size <= game_.moves() && has_time(); ++size) {
      extend(support, 0, 0, size);
    }
  }

  std::vector<Profile> found;

 private:
  bool has_time() const { return game_.work < last_work_ && found.size() < most_mixed_found; }

  static bool has_no_trace(const Chances& chances, double trace) {
    return std::ranges::none_of(chances, [&](double one) { return one > 0 && one < trace; });
  }

  /// Adds `left` moves from `move` on, at least one in each role from `role` on.
  void extend(Chances& support, std::size_t role, std::size_t move, std::size_t left) {
    if (role == roles_.size()) return left == 0 ? try_support(support) : void();
    const std::size_t later_roles = roles_.size() - role - 1;
    const std::size_t end = game_.blocks()[role].end;
    for (; move < end && left > later_roles && left <= game_.moves() - move && has_time(); ++move) {
      support[move] = 1;
      extend(support, role + 1, end, left - 1);
      extend(support, role, move + 1, left - 1);
      support[move] = 0;
    }
  }

  /// The more seats mix, the more solutions there can be. Of a continuum, one point is kept.
  void try_support(const Chances& support) {
    lab_.progress();
    int mixers = 0;
    for (const auto [first, end] : game_.blocks()) {
      mixers += std::accumulate(&support[first], support.data() + end, 0.0) > 1 ? 1 : 0;
    }
    const int starts = roles_.size() == 1 ? 12 : std::clamp(12 * (mixers - 2), 2, 36);
    for (int start = 0; start < starts && has_time(); ++start) {
      Chances chances = support;
      for (double& chance : chances) chance *= start == 0 ? 1 : 0.01 - std::log(1 - rng_.unit());
      rescale(chances);
      if (!settle(chances) || !has_no_trace(chances, 1e-4)) continue;
      const auto is_as_meant = [](double a, double b) { return (a > 0) == (b > 0); };
      if (!std::ranges::equal(chances, support, is_as_meant)) continue;
      if (is_isolated(chances)) {
        keep(chances);
        continue;
      }
      const auto is_alike = [&](const Chances& other) {
        return std::ranges::equal(other, support, is_as_meant);
      };
      if (std::ranges::none_of(known_, is_alike)) keep(chances);
      return;
    }
  }

  void rescale(Chances& chances) const {
    for (const auto [first, end] : game_.blocks()) {
      const double total = std::accumulate(&chances[first], chances.data() + end, 0.0);
      for (std::size_t move = first; move < end; ++move) chances[move] /= total;
    }
  }

  static std::vector<std::size_t> moves_played(const Chances& chances) {
    std::vector<std::size_t> played;
    for (std::size_t move = 0; move < chances.size(); ++move) {
      if (chances[move] > 0) played.push_back(move);
    }
    return played;
  }

  /// Newton's equations for a change of the played moves' chances: they keep their sum and become
  /// worth the same. With `outsiders`, any other move that is worth more comes down to them too.
  Grid<double> conditions(const Chances& chances, bool outsiders) {
    const std::vector<std::size_t> played = moves_played(chances);
    game_.evaluate(chances);
    Grid<double> rows;
    for (const auto [first, end] : game_.blocks()) {
      const std::size_t lead = *std::ranges::lower_bound(played, first);
      for (std::size_t move = first; move < end; ++move) {
        const double behind = game_.worth(lead) - game_.worth(move);
        if (chances[move] == 0 && !(outsiders && behind < 0)) continue;
        std::vector<double>& row = rows.emplace_back();
        for (const std::size_t j : played) {
          const double is_own = j >= first && j < end ? 1 : 0;
          row.push_back(move == lead ? is_own : game_.slope(move, j) - game_.slope(lead, j));
        }
        row.push_back(behind);
      }
    }
    const auto size = static_cast<double>(played.size());
    game_.work += 2 * static_cast<double>(rows.size()) * (size * size + 100);
    return rows;
  }

  bool is_isolated(const Chances& chances) {
    const std::optional<RoughSolution> change = solve_roughly(conditions(chances, false));
    return change && change->smallest_pivot > 1e-6;
  }

  /// Levenberg and Marquardt's method. A move whose chance would turn negative is dropped.
  bool settle(Chances& chances) {
    double least_error = HUGE_VAL;
    for (int setbacks = 0; setbacks < 4;) {
      const std::vector<std::size_t> played = moves_played(chances);
      const std::size_t size = played.size();
      Grid<double> normal(size, std::vector<double>(size + 1));
      double error = 0;
      for (const std::vector<double>& row : conditions(chances, true)) {
        error += row.back() * row.back();
        for (std::size_t i = 0; i < size; ++i) {
          for (std::size_t j = 0; j <= size; ++j) normal[i][j] += row[i] * row[j];
        }
      }
      if (error < 1e-29) return true;
      if (error > 0.8 * least_error) ++setbacks;
      least_error = std::min(least_error, error);
      for (std::size_t i = 0; i < size; ++i) normal[i][i] += error / 10 + 1e-14;
      const std::optional<RoughSolution> change = solve_roughly(std::move(normal));
      if (!change) return false;
      for (std::size_t i = 0; i < size; ++i) {
        const double chance = chances[played[i]] + change->point[i];
        chances[played[i]] = chance > 1e-13 ? chance : 0;
      }
      rescale(chances);
      if (!std::isfinite(std::accumulate(chances.begin(), chances.end(), 0.0))) return false;
    }
    return false;
  }

  Chances keep(const Chances& chances) {
    const auto is_same = [&](const Chances& other) {
      return std::ranges::equal(chances, other,
                                [](double a, double b) { return std::abs(a - b) < 1e-4; });
    };
    if (std::ranges::any_of(known_, is_same)) return chances;
    Profile profile = nearest_profile(roles_, chances);
    for (const Role& role : roles_) {
      constexpr double cost_of_assessing = 200;
      game_.work +=
          cost_of_assessing * static_cast<double>(role.columns.size() * role.moves.size());
    }
    if (profile.is_pure()) return chances;
    known_.push_back(chances);
    found.push_back(std::move(profile));
    return chances;
  }

  const Roles& roles_;
  SmoothGame game_;
  const Lab& lab_;
  Rng rng_{1};
  double last_work_ = 0;
  std::vector<Chances> known_;
};

}  // namespace

std::vector<Profile> search_mixed_equilibria(const Roles& roles, bool needs_one, const Lab& lab) {
  if (count_moves(roles) > most_smooth_moves) return {};
  MixedSearch search(roles, lab);
  const Chances end = search.follow_logit_path(needs_one ? most_path_work : most_search_work);
  search.try_all_supports();
  if (needs_one && search.found.empty()) return {nearest_profile(roles, end)};
  return std::move(search.found);
}

}  // namespace agon::textbook
