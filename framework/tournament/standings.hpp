// From sums to the figures that a report shows.
#pragma once

#include "tournament/ledger.hpp"
#include "tournament/tournament.hpp"

namespace agon::tournament {

struct Totals {
  const Plan& plan;
  const Field& field;
  const Ledger& ledger;
  std::vector<Estimate> ratings;  ///< By entrant, like the next two.
  std::vector<double> points;     ///< Empty where the mean payoff alone ranks.
  std::vector<std::string> problems;
};

std::vector<results::Standing> standings_of(const Totals& totals);
std::vector<results::HeadToHead> head_to_head_of(const Totals& totals);
std::vector<Estimate> seat_payoffs_of(const Totals& totals);
/// By entrant, from `standings`; 0 for fixed opponents.
std::vector<int> ranks_of(const Field& field, const std::vector<results::Standing>& standings);
TournamentRecord record_of(const Totals& totals, const std::vector<int>& ranks);

}  // namespace agon::tournament
