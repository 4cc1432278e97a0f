// A unit of work: a plain description that any thread or machine with the plan can carry out.
#pragma once

#include <agon/match.hpp>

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

/// Plays a unit's deals with a player for each copy of a member. Entries' copies start empty.
class Dealer {
 public:
  Dealer(const Plan& plan, const Field& field, const Unit& unit);

  const Lineup& lineup() const { return lineup_; }
  /// The caller keeps the player alive. Null moves at random.
  void set_player(int copy, Player* player, bool reads_log);
  /// Seats the players for a deal, which `play` then plays.
  void arrange(std::int64_t deal);
  const Match& play(EventSink* observer = nullptr);

 private:
  struct Copy {
    std::unique_ptr<Player> owned;
    Player* player = nullptr;
    bool reads_log = false;
  };

  std::uint64_t seed_;
  std::int64_t deal_ = 0;
  Lineup lineup_;
  std::vector<Copy> copies_;
  Match match_;
  bool is_seated_ = false;
};

/// For a table of plugins' strategies. It allocates nothing per match.
Sums play_unit(const Plan& plan, const Field& field, const Unit& unit);

}  // namespace agon::tournament
