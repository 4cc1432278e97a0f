// Dantzig's self-dual simplex method. It raises all bounds and lowers all gains by random amounts
// until the basis at hand is optimal, and pivots as it takes that nudge back. So it starts from any
// basis, needs no first phase, and meets no ties.
#include "linear_program.hpp"

#include <algorithm>

#include "linear_system.hpp"

namespace agon::textbook {
namespace {

enum class Verdict { optimal, no_optimum, unfinished };

/// The tableau ends in a row of negated gains and one for their nudge, and likewise in two columns.
template <class Number>
class SelfDualSimplex {
 public:
  SelfDualSimplex(Tableau<Number>& tableau, Rng& rng) : tableau_(tableau) {
    const auto nudge = [&] {
      constexpr int grain = 1 << 24;
      const auto amount = Number(grain + rng.below(grain));
      if constexpr (std::is_same_v<Number, double>) return amount / grain;
      return amount * tableau.determinant();
    };
    for (std::size_t i = 0; i < tableau.rows(); ++i) tableau.at(i, tableau.columns() + 1) = nudge();
    for (std::size_t j = 0; j < tableau.columns(); ++j) tableau.at(tableau.rows() + 1, j) = nudge();
  }

  Verdict run(const Lab& lab) {
    for (std::size_t left = 50 * (tableau_.rows() + tableau_.columns() + 1); left > 0; --left) {
      share_ = negligible<Number>();
      const std::optional<std::size_t> row = first_to_fail(Side::rows);
      const std::optional<std::size_t> column = first_to_fail(Side::columns);
      if (!row && !column) return Verdict::optimal;
      const auto other = column ? partner(Side::rows, *column) : partner(Side::columns, *row);
      if (!other) return Verdict::no_optimum;
      column ? tableau_.pivot(*other, *column) : tableau_.pivot(*row, *other);
      lab.progress();
    }
    return Verdict::unfinished;
  }

 private:
  enum class Side { rows, columns };

  std::size_t count(Side side) const {
    return side == Side::rows ? tableau_.rows() : tableau_.columns();
  }
  /// A row's bound or a column's cost; with `past` 1, its nudge.
  const Number& margin(Side side, std::size_t index, std::size_t past = 0) const {
    return side == Side::rows ? tableau_.at(index, tableau_.columns() + past)
                              : tableau_.at(tableau_.rows() + past, index);
  }

  /// The margin that turns negative first as the nudge shrinks, if that is above `share_`.
  std::optional<std::size_t> first_to_fail(Side side) {
    const Number below = -negligible<Number>() / 100;
    std::optional<std::size_t> first;
    for (std::size_t index = 0; index < count(side); ++index) {
      if (margin(side, index) >= below || margin(side, index, 1) <= 0) continue;
      if (Number share = -margin(side, index) / margin(side, index, 1); share > share_) {
        share_ = std::move(share);
        first = index;
      }
    }
    return first;
  }

  /// The ratio test on `side`, for the failing row or column of the other.
  std::optional<std::size_t> partner(Side side, std::size_t failing) const {
    std::optional<std::size_t> best;
    Number least = 0;
    for (std::size_t index = 0; index < count(side); ++index) {
      const Number rate =
          side == Side::rows ? tableau_.at(index, failing) : -tableau_.at(failing, index);
      if (rate <= negligible<Number>()) continue;
      Number ratio = (margin(side, index) + share_ * margin(side, index, 1)) / rate;
      if (best && ratio >= least) continue;
      best = index;
      least = std::move(ratio);
    }
    return best;
  }

  Tableau<Number>& tableau_;
  Number share_ = 0;  ///< What is left of the nudge.
};

template <class Number>
Tableau<Number> with_room_for_nudges(Grid<Number> grid) {
  const std::size_t rows = grid.size() - 1;
  const std::size_t columns = grid.back().size() - 1;
  for (Number& gain : grid.back()) gain = -gain;
  grid.emplace_back();
  for (std::vector<Number>& row : grid) row.resize(columns + 2);
  return {std::move(grid), rows, columns};
}

/// `grid` is the rows in whole numbers, and then the gains.
std::optional<BasicSolution> confirmed(const Grid<Exact>& grid, const Basis& basis,
                                       const Lab& lab) {
  const auto rows = std::span(grid).first(grid.size() - 1);
  const auto gains = std::span(grid.back()).first(grid.back().size() - 1);
  std::optional<BasicSolution> found = solve_basis(rows, gains, basis, lab);
  const auto is_negative = [](const Exact& number) { return number.sign() < 0; };
  if (!found || std::ranges::any_of(found->point, is_negative) ||
      std::ranges::any_of(found->prices, is_negative) ||
      std::ranges::any_of(rows, is_negative, [&](const auto& row) { return found->slack(row); })) {
    return std::nullopt;
  }
  for (std::size_t column = 0; column < gains.size(); ++column) {
    Exact cost;
    for (const std::size_t row : basis.rows) {
      if (rows[row][column].sign() != 0) cost += found->prices[row] * rows[row][column];
    }
    if (cost < gains[column] * found->denominator) return std::nullopt;
  }
  return found;
}

/// Pivots in whole numbers to as much of the guess as is sound, and on from there.
std::optional<Basis> optimal_basis(const Grid<Exact>& grid, Basis guess, Rng& rng, const Lab& lab) {
  Tableau<Exact> tableau = with_room_for_nudges(grid);
  for (const std::size_t column : guess.columns) {
    const auto row = std::ranges::find_if(
        guess.rows, [&](std::size_t each) { return tableau.at(each, column).sign() != 0; });
    if (row == guess.rows.end()) continue;
    tableau.pivot(*row, column);
    guess.rows.erase(row);
    lab.progress();
  }
  Verdict verdict = Verdict::unfinished;
  // Only a tie in the random nudges can leave it unfinished.
  while (verdict == Verdict::unfinished) verdict = SelfDualSimplex(tableau, rng).run(lab);
  return verdict == Verdict::optimal ? std::optional(tableau.basis()) : std::nullopt;
}

}  // namespace

void LinearProgram::at_most(std::vector<Exact> row, const Exact& bound) {
  row.resize(gains.size());
  rows.emplace_back(std::move(row)).push_back(bound);
}

void LinearProgram::at_least(std::vector<Exact> row, const Exact& bound) {
  for (Exact& entry : row) entry = -entry;
  at_most(std::move(row), -bound);
}

std::optional<Optimum> maximise(LinearProgram program, const Lab& lab) {
  Grid<Exact>& grid = program.rows;
  grid.push_back(program.gains);
  grid.back().emplace_back();
  std::vector<Exact> scales;
  for (std::vector<Exact>& row : grid) scales.push_back(make_whole(row));

  Rng rng(1);
  Tableau<double> rough = with_room_for_nudges(balanced(grid));
  SelfDualSimplex(rough, rng).run(lab);
  std::optional<BasicSolution> found = confirmed(grid, rough.basis(), lab);
  if (!found) {
    const std::optional<Basis> basis = optimal_basis(grid, rough.basis(), rng, lab);
    if (!basis) return std::nullopt;
    found = confirmed(grid, *basis, lab).value();
  }

  Optimum best{.value = -found->slack(grid.back()) / (found->denominator * scales.back()),
               .point = std::move(found->point),
               .prices = std::move(found->prices)};
  for (Exact& coordinate : best.point) coordinate /= found->denominator;
  for (std::size_t row = 0; row < best.prices.size(); ++row) {
    best.prices[row] = best.prices[row] * scales[row] / (found->denominator * scales.back());
  }
  return best;
}

}  // namespace agon::textbook
