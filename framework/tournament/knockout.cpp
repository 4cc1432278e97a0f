// Only the best of each table goes on. All byes fall in the first round.
#include <agon/words.hpp>
#include <algorithm>
#include <tuple>

#include "tournament/schedule.hpp"

namespace agon::tournament {
namespace {

/// Splits those still in into groups that each send one on, so that a power of `seats` is left.
/// A group of one has a bye. Tables are of nearly one size, and spread evenly over the bracket.
std::vector<std::vector<int>> bracket_of(const std::vector<int>& entrants, int seats) {
  const auto count = static_cast<int>(entrants.size());
  int places = 1;
  while (places * seats < count) places *= seats;
  const int going_out = count - places;
  const int tables = (going_out + seats - 2) / (seats - 1);
  std::vector<std::vector<int>> groups;
  auto next = entrants.begin();
  for (int place = 0; place < places; ++place) {
    const auto out_before = [&](int one) { return one * tables / places * going_out / tables; };
    const int size = 1 + out_before(place + 1) - out_before(place);
    groups.emplace_back(next, next + size);
    std::sort(groups.back().begin(), groups.back().end());
    next += size;
  }
  return groups;
}

struct Verdict {
  int member = 0;
  const char* decided_by = "";
};

Verdict winner_at(const TableResult& result, const Rounds& rounds) {
  const std::uint64_t seed = derive_seed(derive_seed(rounds.plan.seed, "tie"), result.table.round);
  std::vector<std::tuple<double, double, double, std::uint64_t, int>> merits;
  for (int member = 0; member < result.table.size(); ++member) {
    const TableResult::Member& own = result.members[member];
    const auto share = [&](std::int64_t count) {
      return static_cast<double>(count) / static_cast<double>(own.matches);
    };
    merits.emplace_back(own.mean_payoff(), share(own.wins), -share(own.faults),
                        derive_seed(seed, rounds.field[result.table.entrants[member]]->name),
                        member);
  }
  std::sort(merits.rbegin(), merits.rend());
  const auto& [payoff, wins, faults, lot, member] = merits[0];
  if (payoff != std::get<0>(merits[1])) return {member, "payoff"};
  if (wins != std::get<1>(merits[1])) return {member, "wins"};
  return {member, faults != std::get<2>(merits[1]) ? "faults" : "lot"};
}

/// Returns the winner.
int report_table(const TableResult& result, const Rounds& rounds, agon::Table& report) {
  const auto [member, decided_by] = winner_at(result, rounds);
  std::vector<std::string> beaten = names_at(result.table, rounds.field);
  const std::string winner = beaten[member];
  beaten.erase(beaten.begin() + member);
  std::vector<double> payoffs;
  for (const TableResult::Member& one : result.members) payoffs.push_back(one.mean_payoff());
  std::sort(payoffs.rbegin(), payoffs.rend());
  report.rows.push_back(
      {result.table.round, winner, joined(beaten), payoffs[0], payoffs[1], decided_by});
  return result.table.entrants[member];
}

}  // namespace

std::vector<double> play_knockout(const Rounds& rounds) {
  agon::Table& report = rounds.findings.table(
      {.name = "bracket",
       .title = "The bracket",
       .columns = {"round", "winner", "beat", "mean_payoff", "next_best", "decided_by"}});
  std::vector<double> rounds_survived(rounds.field.size());
  std::vector<int> left = rounds.entrants;
  for (int round = 1; left.size() > 1; ++round) {
    const auto groups = bracket_of(left, rounds.plan.game.info().sides());
    std::vector<Table> tables;
    for (const std::vector<int>& group : groups) {
      if (group.size() > 1) tables.push_back({group, false, round});
    }
    auto result = rounds.play(std::move(tables)).begin();
    left.clear();
    for (const std::vector<int>& group : groups) {
      if (group.size() == 1) {
        report.rows.push_back({round, rounds.field[group[0]]->name, {}, {}, {}, "bye"});
      }
      left.push_back(group.size() == 1 ? group[0] : report_table(*result++, rounds, report));
      ++rounds_survived[left.back()];
    }
  }
  return rounds_survived;
}

}  // namespace agon::tournament
