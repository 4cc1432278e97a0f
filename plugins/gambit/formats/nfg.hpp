// Gambit's strategic-form files, in their payoff and outcome versions.
#pragma once

#include "source.hpp"

namespace agon::gambit {

/// A cell is one move for each seat. As in the file, seat 0's move counts fastest.
struct PayoffTable {
  std::vector<std::vector<std::string>> moves;  ///< Their names, by seat.
  std::vector<Ratio> payoffs;                   ///< By cell, then by seat.
};

/// The names of moves that have none: "1", "2", …
std::vector<std::string> numbered_moves(std::size_t count);

/// Refuses a damaged file, with its line and the cause.
PayoffTable read_nfg(const Source& source);

}  // namespace agon::gambit
