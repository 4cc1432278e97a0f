// Which entries can play, and which may still play.
#pragma once

#include "tournament/venue.hpp"

namespace agon::tournament {

/// After so many timeouts in a tournament, an entry forfeits the rest of it unplayed.
inline constexpr int most_timeouts = 30;

/// How an entry has borne up in the matches so far. A match counts once for each seat it held.
struct Conduct {
  std::int64_t blocks = 0;
  std::int64_t matches = 0;
  std::int64_t forfeits = 0;
  std::int64_t unplayed = 0;
  std::int64_t timeouts = 0;
  /// The matches that it played with no rival's stand-in to upset it, and its forfeits in those.
  std::int64_t fair_matches = 0;
  std::int64_t fair_forfeits = 0;
  bool is_benched = false;

  bool mostly_forfeits() const { return 2 * forfeits > matches; }
  bool is_itself_to_blame() const { return 2 * fair_forfeits > fair_matches; }
};

class Attendance {
 public:
  /// Finds out, in parallel, which entries start.
  Attendance(const Plan& plan, const Field& field, Pool& pool, Venue& venue);

  /// Why an entrant cannot play at all, or nothing.
  const std::string& problem(int entrant) const { return members_[entrant].problem; }

  /// Removes from `waiting` the blocks to play next. An entry gets few at first, and more as it
  /// proves itself. Who is absent changes only between waves, so threads cannot affect it.
  std::vector<Unit> take_wave(std::vector<Unit>& waiting);
  /// By member: why it forfeits its blocks of this wave unplayed, or nothing.
  std::vector<std::string> absences(const Table& table) const;
  /// Counts a block's faults. For one thread at a time.
  void add(const Unit& unit, const Block& block);
  const Conduct& conduct(int entrant) const { return members_[entrant].conduct; }
  void forget_conduct();
  /// Throws Refusal if a fixed opponent has faulted in most of its matches.
  void check_opponents() const;

 private:
  struct Member {
    std::string problem;
    Conduct conduct;
  };

  bool is_opponent(int entrant) const { return entrant >= std::ssize(plan_.entrants); }
  bool is_watched(int entrant) const;
  void refuse_opponent(int entrant, std::string_view why) const;

  const Plan& plan_;
  const Field& field_;
  std::vector<Member> members_;
};

/// The hash of an entry's files.
std::string hash_of(const Entrant& entrant);

}  // namespace agon::tournament
