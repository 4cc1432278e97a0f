// The formats: who meets whom. They know nothing of how a table is played.
#pragma once

#include <agon/findings.hpp>

#include "base/stop.hpp"
#include "tournament/ledger.hpp"

namespace agon::tournament {

/// Apart from those of self-play. Throws Refusal if the format does not fit the game or the field,
/// or is past a limit.
std::int64_t count_tables(const Plan& plan);
std::int64_t self_play_tables(const Plan& plan);
/// How many pairs of entrants can meet at so many tables.
std::int64_t meetings_at(const Plan& plan, std::int64_t tables);

/// Every set of `seats` of the entrants, or one table of them all if they are fewer.
std::vector<Table> all_tables(const std::vector<int>& entrants, int seats);
/// Whether `tables: N` leaves any table out.
bool is_selective(std::int64_t entrants, int seats, std::optional<int> tables_each);
/// Distinct tables, `tables_each` per entrant, at which any two meet about equally often.
/// Where the seats do not come out even, a few entrants get one table more.
std::vector<Table> balanced_tables(const std::vector<int>& entrants, int seats, int tables_each,
                                   std::uint64_t seed, const Stop& stop = {});
std::vector<Table> gauntlet_tables(const std::vector<int>& entrants, const Plan& plan);

/// The entrants in an order drawn from the seed and their names.
std::vector<int> drawn_by_lot(std::vector<int> entrants, const Field& field, std::uint64_t seed);

/// A tournament in rounds, each drawn up from the results of those before.
struct Rounds {
  const Plan& plan;
  const Field& field;
  std::vector<int> entrants;  ///< Those that can play, drawn by lot.
  std::function<std::span<const TableResult>(std::vector<Table>)> play;
  Findings& findings;
};

/// Each returns the points by entrant, and adds a table of its rounds to the findings.
std::vector<double> play_swiss(const Rounds& rounds);
std::vector<double> play_knockout(const Rounds& rounds);

int swiss_rounds(const Plan& plan, std::size_t entrants);
/// With more rounds than this, some entrants would have to meet twice in a two-seat game.
int most_swiss_rounds(int entrants);

}  // namespace agon::tournament
