// What rank 0 pays for each batch and answer. See docs/cluster.md.
#include <agon/words.hpp>
#include <chrono>
#include <cstdio>
#include <ctime>
#include <thread>

#include "base/hash.hpp"
#include "cluster/coordinator.hpp"
#include "cluster/launcher.hpp"
#include "cluster/remote.hpp"
#include "cluster/worker.hpp"
#include "store/store.hpp"
#include "tournament/ledger.hpp"

namespace agon {
namespace {

using namespace std::chrono_literals;

/// They sleep through each task, so that one machine can stand in for a cluster.
constexpr int worker_threads = 256;
constexpr auto task_time = 50ms;

void measure(const std::string& what, std::int64_t count, const std::function<void()>& work) {
  const std::clock_t processor = std::clock();
  const auto start = std::chrono::steady_clock::now();
  work();
  const std::chrono::duration<double, std::micro> wall = std::chrono::steady_clock::now() - start;
  std::printf("%-34s %8.1f us of processor, %9.1f us in all\n", what.c_str(),
              1e6 * static_cast<double>(std::clock() - processor) / CLOCKS_PER_SEC / count,
              wall.count() / count);
}

void measure_batches(cluster::Link& link) {
  constexpr std::int64_t count = 20 * worker_threads;
  Context context(Installation::of_program(), 1);
  cluster::Coordinator coordinator(link, context);
  coordinator.admit_workers({});
  measure("a second of waiting", 1, [] { std::this_thread::sleep_for(1s); });
  for (const int bytes : {100, 10'000, 100'000}) {
    measure(concat("a batch, answered in ", bytes, " bytes"), count, [&] {
      coordinator.share({"", count, [](std::int64_t) { std::this_thread::sleep_for(task_time); },
                         [&](std::int64_t) { return std::to_string(bytes); },
                         [](std::int64_t, std::string_view) {}});
    });
  }
}

void measure_answers() {
  constexpr int count = 2000;
  Tally tally;
  for (int deal = 0; deal < 1000; ++deal) tally.add(deal, deal % 3);
  const std::string sums = cluster::pack_sums(
      {{{tally}, {tally}}, {tally, tally}, std::vector<tournament::HalfPoints>(4), {}, 1000});
  tournament::Ledger ledger(2, 2);
  measure(concat("adding sums of ", sums.size(), " bytes"), count, [&] {
    for (int i = 0; i < count; ++i) ledger.add({{0, 1}}, cluster::unpack_sums(sums));
  });
  const TemporaryFolder folder;
  store::Store store(folder.path(), false);
  const std::string block(3000, 'x');
  measure("storing a block of 3000 bytes", count, [&] {
    for (int i = 0; i < count; ++i) store.keep(store::Section::blocks, sha256(concat(i)), block);
  });
}

std::string answer_after_a_sleep(std::string_view, std::string_view task) {
  std::this_thread::sleep_for(task_time);
  return std::string(std::stoul(std::string(task)), 'x');
}

}  // namespace
}  // namespace agon

int main() {
  using namespace agon;
  cluster::Link* const link = cluster::join_ranks(Installation::of_program());
  if (link == nullptr) {
    std::puts("usage: mpirun -n 2 cluster_costs");
    return 2;
  }
  if (link->rank() > 0) {
    Stop stop;
    cluster::serve(*link, worker_threads, stop,
                   {[] { return cluster::Manifest(); }, answer_after_a_sleep});
  } else {
    measure_batches(*link);
    measure_answers();
  }
}
