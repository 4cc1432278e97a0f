#include "algebra/linear_program.hpp"

#include <numeric>

#include "support/workbench.hpp"

namespace agon::textbook {
namespace {

/// A point and prices that both fit, and have one value, prove each other optimal.
bool is_proven(const LinearProgram& program, const Optimum& best) {
  Exact cost;
  std::vector<Exact> charged(program.gains.size());
  for (std::size_t i = 0; i < program.rows.size(); ++i) {
    const std::vector<Exact>& row = program.rows[i];
    const Exact used =
        std::inner_product(best.point.begin(), best.point.end(), row.begin(), Exact());
    if (used > row.back() || best.prices[i] < 0) return false;
    cost += best.prices[i] * row.back();
    for (std::size_t j = 0; j < charged.size(); ++j) charged[j] += best.prices[i] * row[j];
  }
  Exact gain;
  for (std::size_t j = 0; j < charged.size(); ++j) {
    if (best.point[j] < 0 || charged[j] < program.gains[j]) return false;
    gain += best.point[j] * program.gains[j];
  }
  return gain == best.value && cost == best.value;
}

TEST(LinearProgram, IsProvenByItsPricesEvenWhereDoublesCannotTellTheEntriesApart) {
  Rng rng(1);
  for (int trial = 0; trial < 400; ++trial) {
    const Exact hair = trial % 2 == 0 ? 0 : Exact(10).power(-20 - trial % 3 * 200);
    const auto numbers = [&](std::size_t count) {
      std::vector<Exact> made;
      while (made.size() < count) made.push_back(rng.below(5) - 2 + hair * rng.below(5));
      return made;
    };
    const std::size_t size = 1 + rng.below(6U);
    LinearProgram program{numbers(size)};
    // It has an optimum, since all ones fit and the sum is bounded.
    program.at_most(std::vector<Exact>(size, 1), 10);
    for (int rows = rng.below(8); rows > 0; --rows) {
      const std::vector<Exact> row = numbers(size);
      program.at_most(row, std::accumulate(row.begin(), row.end(), Exact(rng.below(2))));
    }
    ASSERT_TRUE(is_proven(program, maximise(program, test::lab()).value())) << trial;
  }
}

TEST(LinearProgram, HasNoOptimumIfNothingFitsOrNothingBoundsIt) {
  LinearProgram program{{1, 1}};
  program.at_least({1, 0}, 2);
  EXPECT_FALSE(maximise(program, test::lab()));
  program.at_most({1, 1}, 2);
  EXPECT_TRUE(maximise(program, test::lab()));
  program.at_least({0, 1}, Exact(10).power(-30));
  EXPECT_FALSE(maximise(program, test::lab()));
}

}  // namespace
}  // namespace agon::textbook
