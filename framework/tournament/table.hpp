// Who plays together, and who sits where.
#pragma once

#include <agon/turn.hpp>
#include <array>
#include <cstdint>
#include <vector>

#include "model/plan.hpp"

namespace agon::tournament {

/// A plan's entrants by name, then its opponents by name, so that nothing depends on the order in
/// which a scenario lists them. An entrant's number is its place here.
using Field = std::vector<const Entrant*>;
Field field_of(const Plan& plan);

struct Table {
  /// Entrants' numbers, rising. A member is a place in this list.
  std::vector<int> entrants;
  /// Then the first member takes one seat, and copies of the second take the rest.
  bool is_gauntlet = false;
  int round = 0;  ///< From 1, in formats that have rounds.

  /// A gauntlet against itself, so that it counts for the entrant as much as any other table.
  static Table of_self_play(int entrant) { return {{entrant, entrant}, true}; }
  bool is_self_play() const { return size() == 2 && entrants[0] == entrants[1]; }
  int size() const { return static_cast<int>(entrants.size()); }
  /// The members whose results count. The copies in self-play come after them.
  int counted() const { return is_self_play() ? 1 : size(); }
};

std::vector<std::string> names_at(const Table& table, const Field& field);
bool has_entry(const Table& table, const Field& field);

/// The seating of one rotation, deal by deal. A member has a copy for each seat it may hold at
/// once.
class Lineup {
 public:
  Lineup(const Table& table, const GameInfo& game, int rotation, std::uint64_t seed);

  /// False if all deals are seated alike.
  bool varies() const { return !is_gauntlet_ && members_ > 1 && sides_ > 2; }
  void arrange(std::int64_t deal);
  /// Whether the members sit as they do in the first deal.
  bool is_as_at_first() const { return is_as_at_first_; }

  int seats() const { return seats_; }
  int copies() const { return side_copies_ * (seats_ / sides_); }
  int member_of(int copy) const {
    return is_gauntlet_ ? std::min(copy % side_copies_, 1) : copy % members_;
  }
  int copy_in(Seat seat) const { return copy_in_[seat]; }
  int member_in(Seat seat) const { return member_in_[seat]; }

 private:
  int seats_;
  int sides_;
  int members_;
  int side_copies_;  ///< Partners in a team each get another set of this many.
  int rotation_;
  bool is_gauntlet_;
  std::uint64_t seed_;
  std::array<std::uint8_t, max_seats> copy_in_{};
  std::array<std::uint8_t, max_seats> member_in_{};
  std::array<std::uint8_t, max_seats> first_member_in_{};
  bool is_as_at_first_ = true;
};

inline std::uint64_t seed_of_deal(std::uint64_t seed, std::int64_t deal) {
  return derive_seed(seed, static_cast<std::uint64_t>(deal));
}

}  // namespace agon::tournament
