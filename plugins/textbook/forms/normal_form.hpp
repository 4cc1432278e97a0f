#pragma once

#include <agon/agon.hpp>
#include <agon/exact.hpp>
#include <map>

namespace agon::textbook {

/// The chance of each move that is played, by its place among the seat's moves.
using Mixture = std::map<std::size_t, Exact>;
/// Drops the weights that are 0, and scales the others so that they add up to 1.
void normalise(Mixture& weights);
Mixture in_proportion_to(std::span<const Exact> weights);

/// For each seat, places among its moves.
using MoveSets = std::vector<std::vector<std::size_t>>;

// Limit (Textbook): payoffs in a table
inline constexpr double most_table_payoffs = 2'100'000;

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
  /// In a game of two seats.
  const Exact& payoff(std::size_t seat, std::size_t own, std::size_t other) const {
    const std::size_t width = moves[1].size();
    return payoff(seat == 0 ? own * width + other : other * width + own, seat);
  }
  /// How far apart two cells are that differ by one in this seat's move.
  std::size_t stride(std::size_t seat) const;
  std::size_t move_in(std::size_t cell, std::size_t seat) const {
    return cell / stride(seat) % moves[seat].size();
  }
  NormalForm restricted_to(const MoveSets& kept) const;
};

/// Steps to the next choice of one place below each of `sizes`, the last counting fastest.
/// False once all have been seen.
bool next_choice(std::vector<std::size_t>& places, const std::vector<std::size_t>& sizes);

template <class Lists>
std::vector<std::size_t> sizes_of(const Lists& lists) {
  std::vector<std::size_t> sizes;
  for (const auto& list : lists) sizes.push_back(list.size());
  return sizes;
}

/// A single joint turn as it stands, with any chance after it averaged out; any other game with a
/// move for each whole plan. Refuses one that is too large.
NormalForm read_normal_form(const AnyGame& game);

/// By cell: whether the seat's move there is a best response to the others'.
std::vector<bool> best_response_cells(const NormalForm& form, std::size_t seat);

/// The cells from which no seat gains by changing its move.
std::vector<std::size_t> pure_equilibria(const NormalForm& form);

}  // namespace agon::textbook
