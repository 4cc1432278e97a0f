// A unit of work: a plain description that any thread or machine with the plan can carry out.
#pragma once

#include <agon/match.hpp>

#include "base/stop.hpp"
#include "tournament/sums.hpp"

namespace agon::tournament {

/// A range of one table's deals, in one rotation.
struct Unit {
  Table table;
  int rotation = 0;
  std::int64_t first_deal = 0;
  std::int64_t deals = 1;

  std::int64_t end_deal() const { return first_deal + deals; }
};

class MatchSheet;

/// The fast loop, for a table of plugins' strategies. Without a sheet it allocates nothing per
/// match.
Sums play_unit(const Plan& plan, const Field& field, const Unit& unit, const Stop& stop,
               MatchSheet* sheet = nullptr);
/// The match of `unit.first_deal` alone, in that loop. Returns the payoffs.
std::vector<Ratio> play_heard(const Plan& plan, const Field& field, const Unit& unit,
                              EventSink& observer);

}  // namespace agon::tournament
