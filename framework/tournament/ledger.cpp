#include "tournament/ledger.hpp"

#include <algorithm>
#include <bit>

namespace agon::tournament {

void Mean::add(const Tally& tally) {
  for (const Int128 part : tally.sums) sum += part;
  count += tally.count();
}

double Mean::value() const {
  Tally tally;
  tally.add_fixed(0, sum, count);
  return tally.mean();
}

static void add_side(Meeting& meeting, int side, const Sums& sums, int member) {
  meeting.payoffs[side] += sums.members[member].payoff;
  if (sums.manners.empty()) return;
  const std::vector<Tally>& measures = sums.manners[member].measures;
  meeting.measures[side].resize(measures.size());
  for (std::size_t i = 0; i < measures.size(); ++i) meeting.measures[side][i].add(measures[i]);
}

void Ledger::add(const Table& table, const Sums& sums) {
  matches += sums.matches;
  has_margins |= sums.has_margins;
  for (std::size_t seat = 0; seat < seats.size(); ++seat) seats[seat] += sums.seats[seat];
  const int size = table.size();
  for (int a = 0; a < table.counted(); ++a) {
    entrants[table.entrants[a]] += sums.members[a];
    if (!sums.manners.empty()) manners[table.entrants[a]] += sums.manners[a];
    for (int b = a + 1; b < size; ++b) {
      Meeting& meeting = meetings[{table.entrants[a], table.entrants[b]}];
      meeting.matches += sums.matches;
      add_side(meeting, 0, sums, a);
      if (table.is_self_play()) continue;
      add_side(meeting, 1, sums, b);
      for (int bucket = 0; bucket < Tally::bucket_count; ++bucket) {
        meeting.half_points[0][bucket] += sums.half_points[a * size + b][bucket];
        meeting.half_points[1][bucket] += sums.half_points[b * size + a][bucket];
      }
    }
  }
  for (int member = 0; member < table.counted() && !sums.beside_stand_ins.empty(); ++member) {
    const Score& score = sums.beside_stand_ins[member];
    const int entrant = table.entrants[member];
    if (score.payoff.count() == 0) continue;
    beside_stand_ins_[entrant] += score;
    for (const int other : table.entrants) {
      if (other != entrant) meetings_beside_stand_ins_[{entrant, other}] += score.payoff;
    }
  }
}

void Ledger::close(std::span<const TableResult> tables) {
  for (const auto& [entrant, score] : beside_stand_ins_) {
    if (entrants[entrant].payoff.count() == entrants[entrant].faults) entrants[entrant] += score;
  }
  for (const auto& [pair, tally] : meetings_beside_stand_ins_) {
    const auto [entrant, other] = pair;
    Tally& counted = meetings.at(std::minmax(entrant, other)).payoffs[entrant < other ? 0 : 1];
    if (counted.count() == 0) counted = tally;
  }
  for (const TableResult& result : tables) {
    if (!result.drew_luck()) continue;
    for (const int a : result.table.entrants) {
      drew_luck[a] = true;
      for (const int b : result.table.entrants) {
        if (a < b || result.table.is_self_play()) meetings.at({a, b}).drew_luck = true;
      }
    }
  }
}

void Ledger::adopt(int entrant, const Ledger& other) {
  entrants[entrant] = other.entrants[entrant];
  drew_luck[entrant] = other.drew_luck[entrant];
  for (int rival = 0; rival < std::ssize(entrants); ++rival) {
    const auto meeting = other.meetings.find(std::minmax(entrant, rival));
    if (meeting != other.meetings.end()) meetings.insert(*meeting);
  }
}

double TableResult::Member::mean_payoff() const { return Mean{payoff_sum, matches}.value(); }

TableResult::TableResult(Table played, int seats)
    : table(std::move(played)), members(table.size()), rotations(seats) {}

static void add_scores(const std::vector<Score>& scores,
                       std::vector<TableResult::Member>& members) {
  members.resize(std::max(members.size(), scores.size()));
  for (std::size_t member = 0; member < scores.size(); ++member) {
    const Score& score = scores[member];
    for (const Int128 sum : score.payoff.sums) members[member].payoff_sum += sum;
    members[member].matches += score.payoff.count();
    members[member].wins += score.wins;
    members[member].faults += score.faults;
  }
}

void TableResult::add(int rotation, const Sums& sums) {
  rotations[rotation] += sums.variety;
  courses += sums.courses * mix(rotation + 1U);
  add_scores(sums.members, members);
  add_scores(sums.beside_stand_ins, beside_stand_ins);
}

void TableResult::close() {
  for (std::size_t member = 0; member < beside_stand_ins.size(); ++member) {
    if (members[member].matches == 0) members[member] = beside_stand_ins[member];
  }
}

std::uint64_t TableResult::fingerprint() const {
  std::uint64_t all = courses;
  for (const Member& member : members) {
    all = mix(all) + std::bit_cast<std::uint64_t>(member.mean_payoff());
  }
  return all;
}

bool TableResult::drew_luck() const { return std::ranges::any_of(rotations, &Variety::is_varied); }

}  // namespace agon::tournament
