// The plain data that a run yields: all that report/ and course/ know of it.
#pragma once

#include <agon/findings.hpp>
#include <agon/turn.hpp>
#include <optional>
#include <string>
#include <vector>

#include "model/entry_record.hpp"
#include "model/match_record.hpp"

namespace agon::results {

struct Expectation {
  std::string path;    ///< Such as "mine.mean_payoff".
  std::string wanted;  ///< In words, such as "below 0.4".
  Value got;           ///< Null if there is no such value.
  bool met = false;
  bool names_a_value = true;
};

/// A match counts once for each seat that the entrant held in it.
struct Standing {
  int rank = 0;
  std::string entrant;
  std::int64_t matches = 0;
  std::int64_t wins = 0;
  std::int64_t draws = 0;
  std::int64_t losses = 0;
  Estimate payoff;
  Estimate rating;
  std::int64_t faults = 0;
  std::optional<double> points;  ///< Where the format ranks by tables won, not by mean payoff.
  /// Why an entry is out: it could not be built or started, or faulted in most of its matches.
  std::string problem;
  bool faulted_out = false;  ///< It is out for its faults, and keeps what it earned.
  Tally tally{};             ///< Of its payoffs, for comparing two entrants deal by deal.
};

/// How `entrant` did at tables with `opponent`.
struct HeadToHead {
  std::string entrant;
  std::string opponent;
  Estimate payoff;
  std::int64_t matches = 0;
};

struct Entrant {
  std::string name;
  Value spec;                ///< Its type and resolved parameters, or an entry's kind and hash.
  bool is_opponent = false;  ///< A gauntlet's fixed opponent, which is not ranked.
};

/// A swept tournament has no standings: all it found is in `findings`.
struct Tournament {
  std::string name;
  std::string about;
  std::string format;  ///< Empty if it is swept.
  Value game;          ///< Its type and resolved parameters, less those that are swept.
  std::string game_about;
  double lowest_payoff = 0;
  double highest_payoff = 1;
  bool payoff_is_win_chance = false;  ///< Payoffs go from 0 to 1.
  std::int64_t deals = 0;             ///< 0 if they are swept.
  std::int64_t matches = 0;
  Value settings = Value::map();  ///< Whatever else shapes it: rounds, tables, limits.
  std::vector<Entrant> entrants;
  std::vector<Standing> standings;  ///< In rank order.
  std::vector<HeadToHead> head_to_head;
  std::vector<Estimate> by_seat;
  /// The entrants of each table at which all deals were the same match.
  std::vector<std::vector<std::string>> repetitive_tables;
  std::vector<MatchRecord> samples;
  std::vector<EntryRecord> entries;
  Findings findings;  ///< Further tables, charts and notes: a sweep, the rounds of a knockout.
  std::vector<Expectation> expectations;
  /// Whether payoffs told nothing but who won, so that ratings are worth showing.
  bool is_about_winning = true;
};

struct Analysis {
  std::string name;
  std::string about;
  Value spec;  ///< Its type and resolved parameters.
  Findings findings;
  std::vector<Expectation> expectations;
};

struct Grade {
  std::string entrant;
  std::string id;
  double grade = 0;
  double low = 0;
  double high = 0;
  bool is_borderline = false;  ///< An interval straddles a rule's threshold.
  std::string student{};       ///< Which of a team's members; empty means the entrant.
};

struct Run {
  std::string title;
  std::string about;
  std::optional<std::uint64_t> seed;  ///< Nothing when it is secret.
  std::string version;
  std::string command;  ///< One that reproduces the run. It is shown, and not in results.json.
  std::vector<Tournament> tournaments;
  std::vector<Analysis> analyses;
  std::optional<std::vector<Grade>> grades;
  std::vector<std::string> warnings;
};

}  // namespace agon::results
