// From sums to the figures that a report shows.
#pragma once

#include "tournament/contest.hpp"

namespace agon::tournament {

struct Totals {
  const Plan& plan;
  const Field& field;
  const Contest& contest;
};

std::vector<results::Standing> standings_of(const Totals& totals);
std::vector<results::HeadToHead> head_to_head_of(const Totals& totals);
std::vector<Estimate> seat_payoffs_of(const Totals& totals);
/// By entrant, from `standings`; 0 for fixed opponents and for entries that left.
std::vector<int> ranks_of(const Totals& totals, const std::vector<results::Standing>& standings);
TournamentRecord record_of(const Totals& totals, const std::vector<int>& ranks);

}  // namespace agon::tournament
