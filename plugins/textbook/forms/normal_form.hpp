#pragma once

#include <agon/agon.hpp>
#include <agon/exact.hpp>

namespace agon::textbook {

/// A game in which all choose once, as a table. A cell is one move for each seat; the last seat's
/// move counts fastest, so two seats' cells run row by row.
struct NormalForm {
  std::vector<std::vector<std::string>> moves;  ///< Their names, by seat.
  std::vector<Exact> payoffs;                   ///< By cell, then by seat.

  std::size_t seats() const { return moves.size(); }
  std::size_t cells() const { return payoffs.size() / seats(); }
  const Exact& payoff(std::size_t cell, std::size_t seat) const {
    return payoffs[cell * seats() + seat];
  }
  /// How far apart two cells are that differ by one in this seat's move.
  std::size_t stride(std::size_t seat) const;
  std::size_t move_in(std::size_t cell, std::size_t seat) const {
    return cell / stride(seat) % moves[seat].size();
  }
};

/// Refuses a game that is not one joint turn. Chance may follow it, and is averaged out.
NormalForm read_normal_form(const AnyGame& game);

/// The cells from which no seat gains by changing its move.
std::vector<std::size_t> pure_equilibria(const NormalForm& form);

}  // namespace agon::textbook
