#pragma once

#include <agon/ratio.hpp>
#include <agon/turn.hpp>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace agon::results {

class Film;

/// One match, move by move, in words.
struct MatchRecord {
  struct Line {
    Seat seat = no_seat;  ///< `text` follows this seat's name, or is a whole sentence.
    std::string text;
    bool is_move = false;  ///< Then `text` is the move's name, which follows a colon.
    Seats audience = everyone;
    bool by_stand_in = false;  ///< The seat's entrant had forfeited, and had no part in it.
  };

  std::int64_t deal = 0;           ///< From 1.
  std::vector<std::string> seats;  ///< The entrant in each.
  std::vector<Line> lines;
  std::int64_t lines_left_out = 0;  ///< Of a very long match.
  std::vector<Ratio> payoffs;
  std::shared_ptr<const Film> film{};  ///< Null if it is not for a page.
};

struct ReplayRequest {
  std::int64_t deal = 1;  ///< From 1.
  /// Picks the tables that they all share, or failing that the tables of each. None picks all.
  std::vector<std::string> entrants{};
  std::optional<Seat> seat{};  ///< Leaves out what this seat did not see.
};

/// `round` is 0 in a format without rounds.
using ShowMatch = std::function<void(int round, const MatchRecord& match)>;

}  // namespace agon::results
