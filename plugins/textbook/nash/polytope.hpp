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
  // Limit (Textbook): `nash`: moves of two seats together
  static constexpr std::size_t most_inequalities = 256;
  /// The coordinates first, then the rows.
  using Inequalities = std::bitset<most_inequalities>;

  struct Vertex {
    Inequalities tight;              ///< The coordinates that are 0 and the rows that reach 1.
    std::vector<Exact> proportions;  ///< The other coordinates in order, times a common factor.
  };

  explicit Polytope(const std::vector<std::vector<Exact>>& rows);

  /// What `vertices` can cost at worst, in operations on short numbers.
  double most_work() const;
  /// The same for any polytope of this size whose entries are short.
  static double most_work(std::size_t dimension, std::size_t rows);
  /// All but the origin, each once. It calls `pulse` now and then.
  std::vector<Vertex> vertices(const std::function<void()>& pulse) const;

 private:
  /// In whole numbers, each row followed by its right-hand side.
  std::vector<std::vector<Exact>> rows_;
};

}  // namespace agon::textbook
