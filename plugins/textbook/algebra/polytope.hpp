// The vertices of a polytope, by integer pivoting.
#pragma once

#include <agon/exact.hpp>
#include <bitset>
#include <functional>
#include <vector>

namespace agon::textbook {

/// The points x ≥ 0 with `rows` · x ≤ 1. Every entry is positive, so it is bounded.
class Polytope {
 public:
  // Limit (Textbook): `nash`: moves of two seats together, for all extreme equilibria
  static constexpr std::size_t most_inequalities = 256;
  /// The coordinates first, then the rows.
  using Inequalities = std::bitset<most_inequalities>;

  /// What to spend on `vertices` where that is sure to suffice. It is enough for 15 by 15.
  static constexpr double sure_work = 80e6;
  /// On a larger one, which may yet have few.
  static constexpr double hopeful_work = 4e6;

  struct Vertex {
    Inequalities tight;              ///< The coordinates that are 0 and the rows that reach 1.
    std::vector<Exact> proportions;  ///< The other coordinates in order, times a common factor.
  };

  explicit Polytope(const std::vector<std::vector<Exact>>& rows);

  /// What `vertices` can cost at worst, in operations on short numbers.
  double most_work() const;
  /// All but the origin, each once, or nothing if that takes more than `work`. It calls `pulse` now
  /// and then.
  std::optional<std::vector<Vertex>> vertices(double work,
                                              const std::function<void()>& pulse) const;

 private:
  double work_of_a_basis() const;

  /// In whole numbers, each row followed by its right-hand side.
  std::vector<std::vector<Exact>> rows_;
};

}  // namespace agon::textbook
