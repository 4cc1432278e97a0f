#pragma once

#include <agon/ratio.hpp>
#include <agon/turn.hpp>
#include <cstdint>
#include <string>
#include <vector>

namespace agon::results {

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
};

}  // namespace agon::results
