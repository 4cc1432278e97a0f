// A table with entries, match by match.
#pragma once

#include <set>

#include "tournament/block.hpp"

namespace agon::tournament {

/// Each copy of an entry gets a process of its own, which lasts as long as this does.
class Sitting {
 public:
  /// Gives the built entry of an entrant that is about to play.
  using ReadyEntries = std::function<const entries::ReadyEntry&(int entrant)>;

  /// `absences` is by member: why it forfeits unplayed, or nothing.
  Sitting(const Plan& plan, const Field& field, Table table, std::vector<std::string> absences,
          ReadyEntries ready);

  PlayedMatch play(int rotation, std::int64_t deal);
  /// Gives a member's place to another entrant. The others keep their processes.
  void replace(int member, int entrant);
  /// Who sat where in the last match.
  const Lineup& lineup() const { return lineup_; }
  /// By member: the start of what it has printed.
  std::vector<std::string> logs();

 private:
  struct Copy {
    std::unique_ptr<Player> of_strategy;
    std::unique_ptr<entries::EntryPlayer> of_entry;
  };

  void seat_anew(int member);
  Player* player_in(Seat seat);
  bool has_faulted(Seat seat) const;
  results::Fault note_fault(Seat seat);

  const Plan& plan_;
  const Field& field_;
  Table table_;
  ReadyEntries ready_;
  Lineup lineup_;
  std::vector<Copy> copies_;
  std::vector<std::string> absences_;
  std::vector<int> timeouts_;
  std::set<std::pair<int, std::string>> causes_;
};

}  // namespace agon::tournament
