// All extreme equilibria of two seats: the pairs of vertices of their best-response polytopes at
// which every move is either not played or a best response.
#pragma once

#include <array>

#include "forms/normal_form.hpp"
#include "polytope.hpp"

namespace agon::textbook {

struct Equilibrium {
  std::vector<std::vector<Exact>> chances;  ///< By seat, then by move.
  std::vector<Exact> payoffs;
};

// Limit (Textbook): `nash`: equilibria, which shows only during the work
inline constexpr std::size_t most_equilibria = 50'000;
/// Refuses a count past `most_equilibria`.
void check_equilibrium_count(std::size_t count);

class Bimatrix {
 public:
  /// Refuses a game that could take too long. `form` has two seats and outlives this.
  explicit Bimatrix(const NormalForm& form);

  /// Those with the fewest moves in play come first.
  std::vector<Equilibrium> extreme_equilibria(const Lab& lab) const;

 private:
  using Vertices = std::vector<Polytope::Vertex>;

  const Exact& payoff(std::size_t seat, std::size_t own, std::size_t other) const;
  bool drop_dominated_moves(std::size_t seat);
  Polytope mixtures_of(std::size_t seat) const;
  std::vector<Equilibrium> pair_up(const Vertices& rows, const Vertices& columns,
                                   const Lab& lab) const;
  Equilibrium equilibrium_at(const Polytope::Vertex& row, const Polytope::Vertex& column) const;

  const NormalForm& form_;
  std::array<std::vector<std::size_t>, 2> kept_;  ///< The moves that an equilibrium could use.
  std::vector<Polytope> polytopes_;
};

}  // namespace agon::textbook
