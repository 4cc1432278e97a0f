#include "tournament/standings.hpp"

#include <agon/detail/luck.hpp>
#include <algorithm>
#include <limits>
#include <tuple>

namespace agon::tournament {
namespace {

/// A larger field's record leaves out who met whom, which grows with its square.
// Limit (Plugins): entrants whose head-to-head payoffs an analyzer gets
constexpr std::size_t most_entrants_with_meetings = 1'000;

Estimate estimate_payoff(const Tally& tally, const Plan& plan, bool drew_luck) {
  const GameInfo& game = plan.game.info();
  const Estimate estimate =
      tally.estimate(plan.deals, game.lowest_payoff.to_double(), game.highest_payoff.to_double());
  return drew_luck ? estimate : detail::without_luck(estimate);
}

results::Standing standing_of(const Totals& totals, int entrant) {
  const Score& score = totals.contest.ledger.entrants[entrant];
  const Contest::Fate& fate = totals.contest.fates[entrant];
  results::Standing standing;
  standing.entrant = totals.field[entrant]->name;
  standing.matches = score.payoff.count();
  standing.wins = score.wins;
  standing.draws = score.draws;
  standing.losses = standing.matches - score.wins - score.draws;
  standing.payoff =
      estimate_payoff(score.payoff, totals.plan, totals.contest.ledger.drew_luck[entrant]);
  standing.tally = score.payoff;
  standing.rating = fate.rating;
  standing.faults = score.faults;
  const Format format = totals.plan.format;
  if (format == Format::swiss || format == Format::knockout) standing.points = fate.points;
  standing.problem = fate.problem;
  standing.faulted_out = fate.faulted_out;
  if (!fate.problem.empty() && !fate.faulted_out) {
    const double lowest = standing.matches > 0 ? standing.payoff.mean
                                               : totals.plan.game.info().lowest_payoff.to_double();
    standing.payoff = {lowest, lowest, lowest, 0};
  }
  return standing;
}

/// Higher is better.
auto merit_of(const results::Standing& standing, bool counts_payoff) {
  const double payoff =
      standing.matches > 0 ? standing.payoff.mean : -std::numeric_limits<double>::infinity();
  return std::tuple(standing.problem.empty(), standing.faulted_out, standing.points,
                    counts_payoff ? payoff : 0);
}

}  // namespace

std::vector<results::Standing> standings_of(const Totals& totals) {
  std::vector<results::Standing> standings;
  for (int entrant = 0; entrant < std::ssize(totals.plan.entrants); ++entrant) {
    standings.push_back(standing_of(totals, entrant));
  }
  std::stable_sort(standings.begin(), standings.end(), [](const auto& a, const auto& b) {
    return merit_of(a, true) > merit_of(b, true);
  });
  // Those knocked out in one round met different rivals, so their payoffs do not part them.
  const bool counts_payoff = totals.plan.format != Format::knockout;
  for (int place = 0; place < std::ssize(standings); ++place) {
    const bool is_tied = place > 0 && merit_of(standings[place], counts_payoff) ==
                                          merit_of(standings[place - 1], counts_payoff);
    standings[place].rank = is_tied ? standings[place - 1].rank : place + 1;
  }
  // There they are the rounds survived, which the rank tells.
  if (totals.plan.format == Format::knockout) {
    for (results::Standing& standing : standings) standing.points.reset();
  }
  return standings;
}

std::vector<results::HeadToHead> head_to_head_of(const Totals& totals) {
  std::vector<std::vector<results::HeadToHead>> by_entrant(totals.field.size());
  for (const auto& [pair, meeting] : totals.contest.ledger.meetings) {
    const std::array sides{pair.first, pair.second};
    for (std::size_t side = 0; side < (pair.first == pair.second ? 1 : 2); ++side) {
      if (!totals.contest.counts_for(sides[side], sides[1 - side])) continue;
      by_entrant[sides[side]].push_back(
          {totals.field[sides[side]]->name, totals.field[sides[1 - side]]->name,
           estimate_payoff(meeting.payoffs[side], totals.plan, meeting.drew_luck),
           meeting.matches});
    }
  }
  std::vector<results::HeadToHead> all;
  all.reserve(2 * totals.contest.ledger.meetings.size());
  for (auto& own : by_entrant) std::move(own.begin(), own.end(), std::back_inserter(all));
  return all;
}

std::vector<Estimate> seat_payoffs_of(const Totals& totals) {
  const bool drew_luck = std::ranges::any_of(totals.contest.tables, &TableResult::drew_luck);
  std::vector<Estimate> payoffs;
  for (const Tally& seat : totals.contest.ledger.seats) {
    if (seat.count() > 0) payoffs.push_back(estimate_payoff(seat, totals.plan, drew_luck));
  }
  return payoffs;
}

std::vector<int> ranks_of(const Totals& totals, const std::vector<results::Standing>& standings) {
  std::map<std::string_view, int> by_name;
  for (const results::Standing& standing : standings) by_name[standing.entrant] = standing.rank;
  std::vector<int> ranks;
  for (int entrant = 0; entrant < std::ssize(totals.field); ++entrant) {
    ranks.push_back(totals.contest.has_left(entrant) ? 0 : by_name[totals.field[entrant]->name]);
  }
  return ranks;
}

TournamentRecord record_of(const Totals& totals, const std::vector<int>& ranks) {
  const Plan& plan = totals.plan;
  const std::size_t size = totals.field.size();
  TournamentRecord record{plan.deals, std::vector<TournamentRecord::Entrant>(size)};
  const bool has_meetings = size <= most_entrants_with_meetings;
  std::vector<std::ptrdiff_t> listed_at;
  for (std::size_t entrant = 0; entrant < size; ++entrant) {
    const Entrant* who = totals.field[entrant];
    listed_at.push_back(entrant < plan.entrants.size()
                            ? who - plan.entrants.data()
                            : who - plan.opponents.data() + std::ssize(plan.entrants));
    record.entrants[listed_at.back()] = {
        who->name,
        ranks[entrant],
        totals.contest.fates[entrant].rating.mean,
        totals.contest.ledger.entrants[entrant].payoff,
        std::vector(has_meetings ? size : 0, std::numeric_limits<double>::quiet_NaN()),
        totals.contest.ledger.drew_luck[entrant]};
  }
  if (!has_meetings) return record;
  for (const auto& [pair, meeting] : totals.contest.ledger.meetings) {
    const auto [a, b] = std::pair(listed_at[pair.first], listed_at[pair.second]);
    if (totals.contest.counts_for(pair.first, pair.second)) {
      record.entrants[a].against[b] = meeting.payoffs[0].mean();
    }
    if (a != b && totals.contest.counts_for(pair.second, pair.first)) {
      record.entrants[b].against[a] = meeting.payoffs[1].mean();
    }
  }
  return record;
}

}  // namespace agon::tournament
