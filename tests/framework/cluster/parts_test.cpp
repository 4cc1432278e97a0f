#include <agon/random.hpp>
#include <algorithm>

#include "cluster/backlog.hpp"
#include "cluster/remote.hpp"
#include "support/workbench.hpp"

namespace agon::test {
namespace {

using cluster::Backlog;
using cluster::Batch;

TEST(Backlog, GetsEveryTaskDoneOnceHoweverBatchesAreCutShort) {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    std::uint64_t draws = 0;
    const auto below = [&](std::int64_t count) {
      return static_cast<std::int64_t>(derive_seed(seed, draws++) % count);
    };
    const std::int64_t threads = 1 + below(8);
    std::vector<int> times_done(1 + below(3000));
    Backlog backlog(std::ssize(times_done), static_cast<int>(threads));
    std::vector<Batch> out;
    while (!backlog.empty() || !out.empty()) {
      while (!backlog.empty() && std::ssize(out) < threads) out.push_back(backlog.take());
      std::swap(out[below(std::ssize(out))], out.back());
      const Batch batch = out.back();
      out.pop_back();
      const std::int64_t done = below(8) == 0 ? 1 + below(batch.count) : batch.count;
      for (std::int64_t task = 0; task < done; ++task) ++times_done.at(batch.first + task);
      backlog.settle(batch, done);
    }
    EXPECT_EQ(std::ranges::count(times_done, 1), std::ssize(times_done)) << seed;
  }
}

TEST(Backlog, SendsQuickTasksInFewBatchesButTheFirstAndLastAlone) {
  Backlog backlog(10'000, 4);
  std::vector<std::int64_t> sizes;
  while (!backlog.empty()) {
    const Batch batch = backlog.take();
    sizes.push_back(batch.count);
    backlog.settle(batch, batch.count);
  }
  EXPECT_LT(sizes.size(), 100U);
  EXPECT_EQ(sizes.front(), 1);
  EXPECT_EQ(sizes.back(), 1);
}

TEST(RemoteSums, ArriveExactlyEvenAtTheLargestPayoffs) {
  Tally tally;
  tally.add_fixed(0, Tally::to_fixed(-1'000'000'000'000) * 65'536 - 1, 65'536);
  tally.add(31, Ratio(-7, 19));
  tournament::Sums sums{{{tally, 1, 2, 3}}, {Tally(), tally}, {{4, 5}}, {~0ULL, true}, 6};
  const tournament::Sums arrived = cluster::unpack_sums(cluster::pack_sums(sums));
  EXPECT_EQ(arrived.members.at(0).payoff, tally);
  EXPECT_EQ(arrived.members.at(0).faults, 3);
  EXPECT_EQ(arrived.seats, sums.seats);
  EXPECT_EQ(arrived.half_points, sums.half_points);
  EXPECT_EQ(arrived.variety.first, sums.variety.first);
  EXPECT_EQ(cluster::pack_sums(arrived), cluster::pack_sums(sums));
}

}  // namespace
}  // namespace agon::test
