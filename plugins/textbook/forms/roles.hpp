// A table as each seat faces it. Seats that the game treats alike share a role, which keeps a game
// of many seats small.
#pragma once

#include "one_shot.hpp"

namespace agon::textbook {

struct Role {
  /// One way in which all the others can move.
  struct Column {
    std::vector<std::uint32_t> others;  ///< Their moves, numbered through all the roles.
    Exact orders = 1;                   ///< How many cells of the table it stands for.
    std::vector<Exact> payoffs{};       ///< By own move.
  };

  std::vector<std::string> moves;
  std::size_t first = 0;  ///< The number of its first move.
  std::vector<Column> columns{};
};

using Roles = std::vector<Role>;

std::size_t count_moves(const Roles& roles);

/// A role for each seat.
Roles roles_of(const NormalForm& form);

/// Whether `shared_role` can hold such a game.
bool fits_one_role(std::size_t seats, std::size_t moves);
/// The one role of a symmetric game. Its columns, and the moves in each, are in rising order.
Role shared_role(OneShot& game);
/// In how many ways the seats can make these moves, which are sorted.
Exact count_orders(std::span<const std::uint32_t> moves);

/// A mixture for each role, with what it is worth.
struct Profile {
  std::vector<Mixture> mixtures;
  std::vector<Exact> payoffs{};
  Exact regret = 0;  ///< The most that a seat gains by changing its play.

  bool is_pure() const;
};

Profile assess(const Roles& roles, std::vector<Mixture> mixtures);

}  // namespace agon::textbook
