// A row for each match of a tournament with `keep_matches`.
#pragma once

#include <agon/findings.hpp>
#include <map>
#include <mutex>

#include "tournament/block.hpp"
#include "tournament/ledger.hpp"

namespace agon::tournament {

class MatchSheet {
 public:
  MatchSheet(const Plan& plan, const Field& field) : plan_(plan), field_(field) {}

  /// Throws Refusal if the sheet of so many matches would be past its limit.
  static void check_room(const Plan& plan, std::int64_t matches);

  /// Each is safe on any thread.
  void add(const Unit& unit, std::int64_t deal, const Match& match);
  void add(const Unit& unit, const Block& block);

  /// Of these tables' matches, by table, deal and rotation.
  agon::Table table_of(std::span<const TableResult> tables) const;

 private:
  struct Row {
    std::vector<Ratio> payoffs;  ///< Those that count.
    std::int64_t moves = 0;
    std::vector<double> measures;
    Seats faulted = nobody;
  };
  void keep(const Unit& unit, std::int64_t deal, Row row);
  std::vector<Value> cells_of(const Table& table, std::int64_t deal, const Lineup& lineup,
                              const Row& row) const;

  const Plan& plan_;
  const Field& field_;
  std::mutex mutex_;
  /// By entrants, deal and rotation. A table that meets again plays the same matches.
  std::map<std::tuple<std::vector<int>, std::int64_t, int>, Row> rows_;
};

}  // namespace agon::tournament
