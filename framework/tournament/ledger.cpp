#include "tournament/ledger.hpp"

#include <algorithm>

namespace agon::tournament {

void Ledger::add(const Table& table, const Sums& sums) {
  matches += sums.matches;
  for (std::size_t seat = 0; seat < seats.size(); ++seat) seats[seat] += sums.seats[seat];
  const int size = table.size();
  for (int a = 0; a < size; ++a) {
    entrants[table.entrants[a]] += sums.members[a];
    for (int b = a + 1; b < size; ++b) {
      Meeting& meeting = meetings[{table.entrants[a], table.entrants[b]}];
      meeting.matches += sums.matches;
      meeting.payoffs[0] += sums.members[a].payoff;
      meeting.payoffs[1] += sums.members[b].payoff;
      for (int bucket = 0; bucket < Tally::bucket_count; ++bucket) {
        meeting.half_points[0][bucket] += sums.half_points[a * size + b][bucket];
        meeting.half_points[1][bucket] += sums.half_points[b * size + a][bucket];
      }
    }
  }
}

double TableResult::Member::mean_payoff() const {
  Tally tally;
  tally.add_fixed(0, payoff_sum, matches);
  return tally.mean();
}

TableResult::TableResult(Table played, int seats)
    : table(std::move(played)), members(table.size()), rotations(seats) {}

void TableResult::add(int rotation, const Sums& sums) {
  rotations[rotation] += sums.variety;
  for (std::size_t member = 0; member < members.size(); ++member) {
    const Score& score = sums.members[member];
    for (const Int128 sum : score.payoff.sums) members[member].payoff_sum += sum;
    members[member].matches += score.payoff.count();
    members[member].wins += score.wins;
    members[member].faults += score.faults;
  }
}

bool TableResult::is_repetitive() const {
  return std::none_of(rotations.begin(), rotations.end(),
                      [](const Variety& variety) { return variety.is_varied; });
}

}  // namespace agon::tournament
