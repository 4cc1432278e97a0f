#include "overall.hpp"

#include <agon/exact.hpp>
#include <algorithm>
#include <map>
#include <numeric>

#include "entrants.hpp"

namespace agon::solvers {
namespace {

constexpr int most_combined_tournaments = 100;

struct OverallStanding {
  std::string entrant;
  Exact score;
  std::vector<std::optional<int>> ranks;  ///< By tournament.
};

/// One that was out everywhere comes last, even behind one that was last everywhere.
std::pair<Exact, bool> merit_overall(const OverallStanding& standing) {
  return {standing.score, std::ranges::any_of(standing.ranks, [](auto rank) { return !!rank; })};
}

/// The share of the others that are behind, where a tie counts half. `ranks` is sorted.
Exact share_beaten(int rank, const std::vector<int>& ranks) {
  if (ranks.size() == 1) return 1;
  const auto [first, end] = std::equal_range(ranks.begin(), ranks.end(), rank);
  return {2 * (ranks.end() - end) + (end - first - 1), 2 * (std::ssize(ranks) - 1)};
}

std::vector<OverallStanding> combine(const std::vector<TournamentRecord>& records,
                                     const std::vector<Ratio>& weights) {
  const Exact total_weight = std::accumulate(weights.begin(), weights.end(), Exact());
  std::vector<OverallStanding> standings;
  std::map<std::string, std::size_t> places;
  for (std::size_t i = 0; i < records.size(); ++i) {
    std::vector<int> ranks;
    for (const TournamentRecord::Entrant& entrant : records[i].entrants) {
      if (entrant.rank > 0) ranks.push_back(entrant.rank);
    }
    std::ranges::sort(ranks);
    for (const TournamentRecord::Entrant& entrant : records[i].entrants) {
      if (entrant.rank == 0 && !is_out(entrant)) continue;
      const auto [place, is_new] = places.emplace(entrant.name, standings.size());
      if (is_new)
        standings.push_back({entrant.name, 0, std::vector<std::optional<int>>(records.size())});
      if (is_out(entrant)) continue;
      OverallStanding& standing = standings[place->second];
      standing.ranks[i] = entrant.rank;
      standing.score += share_beaten(entrant.rank, ranks) * weights[i] / total_weight;
    }
  }
  std::ranges::stable_sort(standings, std::greater(), merit_overall);
  return standings;
}

}  // namespace

Overall::Overall(Params& params) {
  const Range<std::int64_t> length{1, most_combined_tournaments};
  const Value names = params.required("tournaments", Shape::list(Shape::tournament(), length),
                                      "Tournaments of this scenario");
  const Value weights =
      params.value("weights", Shape::list(Shape::number(Range<Ratio>{0, 1'000'000}), length), {},
                   "How much each tournament counts; without it, all count alike");
  for (const Value& tournament : names.items()) {
    if (std::ranges::count(tournaments_, tournament.as_text()) > 0) {
      params.reject("tournaments",
                    concat(tournament, " is listed twice; to count it double, give weights"));
    }
    tournaments_.push_back(tournament.as_text());
  }
  for (const Value& weight : weights.items()) weights_.push_back(weight.as_ratio());
  if (weights.is_null()) weights_.assign(tournaments_.size(), 1);
  if (!params.ok()) return;
  if (weights_.size() != tournaments_.size()) {
    params.reject("weights", concat("give one weight for each tournament: ", tournaments_.size(),
                                    ", not ", weights_.size()));
  } else if (std::ranges::max(weights_) == 0) {
    params.reject("weights", "at least one weight must be above 0");
  }
}

void Overall::run(Lab& lab, Findings& findings) const {
  std::vector<TournamentRecord> records;
  Table table{
      .name = "standings", .title = "Overall standings", .columns = {"rank", "entrant", "score"}};
  for (const std::string& tournament : tournaments_) {
    records.push_back(lab.tournament(tournament));
    table.columns.push_back("rank_in_" + tournament);
  }
  const std::vector<OverallStanding> standings = combine(records, weights_);
  std::vector<std::string> leaders;
  std::vector<std::string> absent;
  std::size_t rank = 1;
  for (std::size_t i = 0; i < standings.size(); ++i) {
    const OverallStanding& standing = standings[i];
    if (merit_overall(standing) != merit_overall(standings[rank - 1])) rank = i + 1;
    table.rows.push_back({rank, standing.entrant, standing.score.to_double()});
    table.rows.back().insert(table.rows.back().end(), standing.ranks.begin(), standing.ranks.end());
    if (rank == 1) leaders.push_back(standing.entrant);
    if (std::ranges::count(standing.ranks, std::optional<int>()) > 0)
      absent.push_back(standing.entrant);
  }
  findings.conclude(concat("Across ", some_of(tournaments_), ", ", some_of(leaders),
                           leaders.size() == 1 ? " comes first" : " share first place",
                           ", ahead of ", percent(standings.at(0).score.to_double()),
                           " of the others on average."));
  findings.table(std::move(table));
  if (!absent.empty()) {
    findings.note(
        concat("An entrant scores 0 where it did not take part, or was out. That concerns ",
               some_of(absent), "."));
  }
}

}  // namespace agon::solvers
