// A unit in which entries play. Its matches cannot be recomputed, so they are written down.
#pragma once

#include <string>
#include <vector>

#include "tournament/unit.hpp"

namespace agon::tournament {

inline constexpr std::int64_t deals_per_block = 100;
/// After so many timeouts in a block, an entry forfeits the rest of the block unplayed.
inline constexpr int most_timeouts_per_block = 3;
inline constexpr const char* timed_out_too_often = "it had run out of time too often";

struct PlayedMatch {
  struct SeatFault {
    Seat seat = 0;
    results::Fault fault;
    /// How many of the seat's moves the entry made, where that was recorded. A stand-in made the
    /// rest.
    std::optional<std::int64_t> own_moves{};
  };

  std::vector<std::vector<Move>> moves;  ///< By seat. Chance follows from the deal.
  std::vector<Ratio> payoffs;            ///< As played, before any forfeit.
  std::uint64_t fingerprint = 0;
  std::vector<SeatFault> faults;

  Seats faulted() const;
  /// One for each of the game's `measures`.
  std::vector<double> measures(const Plan& plan, std::int64_t deal) const;
  Forfeit forfeit(const Plan& plan, std::int64_t deal) const;
};

struct Block {
  /// By member: why an entry forfeits the whole block unplayed, or nothing.
  std::vector<std::string> absences;
  std::vector<std::string> logs;     ///< By member.
  std::vector<PlayedMatch> matches;  ///< By deal.

  std::string pack() const;
  static Block unpack(std::string_view bytes, const Unit& unit, int seats);
};

/// The block of a table and rotation that holds a deal.
Unit block_with(std::int64_t deal, const Plan& plan, const Table& table, int rotation);

/// Equal for faults with the same cause, such as one line of code that fails on different values.
std::string cause_of(const results::Fault& fault);

}  // namespace agon::tournament
