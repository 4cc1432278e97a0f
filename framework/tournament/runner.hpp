// Turns tables into units of work, has a venue play them, and adds them up.
#pragma once

#include "tournament/attendance.hpp"
#include "tournament/feedback.hpp"
#include "tournament/match_sheet.hpp"
#include "tournament/tournament.hpp"

namespace agon::tournament {

class Runner {
 public:
  Runner(const Plan& plan, const Field& field, Context& context, Venue& venue,
         const Options& options);

  /// Plays all deals and rotations. The results, in the tables' order, hold until the next call.
  std::span<const TableResult> play(std::vector<Table> tables);

  /// What the calls of `play` have yielded.
  struct Yield {
    Ledger ledger;
    std::vector<TableResult> tables;
    std::vector<Conduct> conduct;                 ///< By entrant.
    std::map<int, results::EntryRecord> entries;  ///< Only in detail.
  };
  /// What is played after this starts from nothing, but reuses what the venue has kept.
  Yield finish(const std::vector<int>& entrants);

  const Stop& stop() const { return context_.stop; }
  const Attendance& attendance() const { return attendance_; }
  /// Only if the plan keeps matches.
  const MatchSheet& sheet() const { return *sheet_; }
  /// The first deal's first rotation, at a table with an entry. Only in detail.
  const PlayedMatch& first_match(const Table& table) const {
    return first_matches_.at(table.entrants);
  }

 private:
  void play_plugins(const std::vector<std::size_t>& tables);
  void look_for_luck(TableResult& result) const;
  void play_entries(const std::vector<std::size_t>& tables);
  void add_block(std::size_t table, const Unit& unit, const Block& block);
  void add_sums(std::size_t table, int rotation, const Sums& sums);

  const Plan& plan_;
  const Field& field_;
  Context& context_;
  Venue& venue_;
  const Options& options_;
  Attendance attendance_;
  std::optional<Feedback> feedback_;
  std::optional<MatchSheet> sheet_;

  std::mutex mutex_;
  Ledger ledger_;
  std::vector<TableResult> tables_;
  std::map<std::vector<int>, PlayedMatch> first_matches_;
  /// By table: the rotation and sums of each unit among plugins. They are kept only beside entries,
  /// for which a tournament may start over.
  std::map<std::vector<int>, std::vector<std::pair<int, Sums>>> plugins_sums_;
  bool has_entries_;
};

}  // namespace agon::tournament
