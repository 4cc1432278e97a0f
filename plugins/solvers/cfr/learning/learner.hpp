#pragma once

#include "part.hpp"

namespace agon::solvers::cfr {

/// One seat's side of regret minimisation, spread over the threads part by part. The parts
/// follow from the tree alone, so the threads cannot change a result.
class Learner {
 public:
  /// They take over the tree's leaves.
  static std::array<Learner, 2> of_both_seats(Tree& tree, const Lab& lab);

  /// Each of these does what `Part` does, for the whole seat.
  void learn(const Learner& other, std::int64_t iteration);
  std::vector<std::int64_t> average() const;
  void take_average();
  Response respond_to_average(const Learner& other);

 private:
  /// Where a sequence of the tree has gone.
  struct Home {
    std::uint32_t part = 0;
    std::uint32_t sequence = 0;
  };
  struct Layout;

  explicit Learner(const Lab& lab) : lab_(lab) {}

  Lab lab_;
  std::vector<Home> homes_;
  std::vector<Part> parts_;
};

}  // namespace agon::solvers::cfr
