#pragma once

#include "seats.hpp"

namespace agon::werewolf {

/// What has been said and voted in the open.
struct Record {
  struct Speaker {
    Seats voted_for = nobody;
    Seats accused_as_seer = nobody;
    Seats cleared_as_seer = nobody;
  };

  std::array<Speaker, max_seats> speakers{};
  std::array<Seats, role_names.size()> claimants{};  ///< By role.
  std::array<std::uint8_t, max_seats> accusations_today{};
  std::size_t events_read = 0;

  /// Reads the events that are new.
  void catch_up(Log log);
  Seats claiming(Role role) const { return claimants[index_of(role)]; }
};

/// How the record looks to someone who knows certain roles.
class Evidence {
 public:
  /// An unchallenged seer's accusation. A seat that reaches half of it is more likely a wolf than
  /// not.
  static constexpr int seers_word = 120;

  Evidence(const Record& record, const Cast& cast, Seats harmless);

  /// Those who claim to be the seer and have not been caught in a lie.
  Seats seers() const { return seers_; }
  /// In points; 0 for a seat of which nothing is known.
  int suspicion(Seat seat) const;

 private:
  bool has_lied(Seat claimant) const;

  const Record& record_;
  Cast cast_;
  Seats harmless_;
  Seats seers_ = nobody;
  Seats spared_by_wolves_ = everyone;
};

}  // namespace agon::werewolf
