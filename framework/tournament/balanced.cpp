// A round robin in which each entrant plays only some of its tables.
#include <algorithm>
#include <limits>

#include "tournament/acquaintance.hpp"
#include "tournament/schedule.hpp"

namespace agon::tournament {
namespace {

/// How far down the queue a table looks for a stranger.
constexpr int candidates_per_seat = 64;

bool sits_at(const std::vector<int>& table, int entrant) {
  return std::find(table.begin(), table.end(), entrant) != table.end();
}

/// Everyone is seated once before anyone is seated again, each among those it has met least.
std::vector<Table> fill_tables(const std::vector<int>& entrants, int seats, std::int64_t count,
                               Rng& rng, const Stop& stop) {
  std::vector<Table> tables(count);
  Acquaintance met;
  std::vector<int> queue;
  for (Table& table : tables) {
    stop.check();
    while (table.size() < seats) {
      if (queue.empty()) rng.shuffle(queue = entrants);
      auto best = queue.rend();
      int fewest = std::numeric_limits<int>::max();
      int candidates = candidates_per_seat;
      for (auto next = queue.rbegin(); next != queue.rend() && candidates > 0 && fewest > 0;
           ++next) {
        if (sits_at(table.entrants, *next)) continue;
        --candidates;
        if (const int meetings = met.with(*next, table.entrants); meetings < fewest) {
          fewest = meetings;
          best = next;
        }
      }
      table.entrants.push_back(*best);
      queue.erase(std::next(best).base());
    }
    std::sort(table.entrants.begin(), table.entrants.end());
    met.add(table.entrants);
  }
  return tables;
}

std::vector<int> with_swap(std::vector<int> table, int leaving, int joining) {
  std::replace(table.begin(), table.end(), leaving, joining);
  std::sort(table.begin(), table.end());
  return table;
}

/// A repeated table would only play the same matches again, so it trades members with others.
/// A trade may hand the repetition on, which is how it escapes a crowded corner.
void trade_away_repeats(std::vector<Table>& tables, Rng& rng) {
  std::map<std::vector<int>, int> uses;
  std::vector<std::size_t> repeats;
  for (std::size_t i = 0; i < tables.size(); ++i) {
    if (++uses[tables[i].entrants] > 1) repeats.push_back(i);
  }
  constexpr int most_attempts = 2'000'000;
  for (int attempt = 0; attempt < most_attempts && !repeats.empty(); ++attempt) {
    std::vector<int>& own = tables[repeats.back()].entrants;
    if (uses[own] == 1) {
      repeats.pop_back();
      continue;
    }
    const std::size_t partner = rng.below(tables.size());
    std::vector<int>& other = tables[partner].entrants;
    const int leaving = rng.pick(own);
    const int joining = rng.pick(other);
    if (sits_at(own, joining) || sits_at(other, leaving)) continue;
    std::vector<int> new_own = with_swap(own, leaving, joining);
    if (const auto found = uses.find(new_own); found != uses.end() && found->second > 0) continue;
    --uses[own];
    --uses[other];
    own = std::move(new_own);
    other = with_swap(other, joining, leaving);
    ++uses[own];
    if (++uses[other] > 1) repeats.push_back(partner);
  }
}

}  // namespace

std::vector<Table> balanced_tables(const std::vector<int>& entrants, int seats, int tables_each,
                                   std::uint64_t seed, const Stop& stop) {
  if (!is_selective(std::ssize(entrants), seats, tables_each)) return all_tables(entrants, seats);
  Rng rng(derive_seed(seed, "tables"));
  std::vector<Table> tables = fill_tables(
      entrants, seats, (std::ssize(entrants) * tables_each + seats - 1) / seats, rng, stop);
  trade_away_repeats(tables, rng);
  const auto members = &Table::entrants;
  std::ranges::sort(tables, {}, members);
  tables.erase(std::ranges::unique(tables, {}, members).begin(), tables.end());
  return tables;
}

}  // namespace agon::tournament
