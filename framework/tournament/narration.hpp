// Single matches played again, to be shown or judged.
#pragma once

#include "results/match_record.hpp"
#include "tournament/block.hpp"

namespace agon::tournament {

/// Plays written-down matches again from their moves, running no entry and no strategy.
class Reenactor {
 public:
  /// Told each decision and the move that was made.
  using Witness = std::function<void(const Situation& situation, Move move)>;

  explicit Reenactor(const Plan& plan, Witness witness = {}, bool witness_reads_log = false);
  ~Reenactor();

  /// Throws Refusal if the game no longer takes the same course.
  void play(std::int64_t deal, const PlayedMatch& played, EventSink* observer = nullptr);

 private:
  class Script;
  std::uint64_t seed_;
  Witness witness_;
  std::vector<Script> scripts_;
  Match match_;
};

/// Enough for a report; `agon replay` shows all.
inline constexpr std::size_t lines_in_a_sample = 400;

/// The match of `unit.first_deal` in words. At a table with an entry it needs `played`.
results::MatchRecord narrate(const Plan& plan, const Field& field, const Unit& unit,
                             const PlayedMatch* played, std::size_t most_lines = lines_in_a_sample);

}  // namespace agon::tournament
