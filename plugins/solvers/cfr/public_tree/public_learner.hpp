#pragma once

#include <atomic>

#include "cfr/solving/regret.hpp"
#include "cfr/solving/room.hpp"
#include "cfr/solving/solution.hpp"
#include "public_response.hpp"

namespace agon::solvers::cfr {

/// Regret minimisation for all hands at once, a round at a time from the last.
///
/// A seat that has nothing to regret makes its last move, and nothing is learnt where the other
/// seat never goes. So the tree grows only as far as play has led, and nobody need forget anything.
class PublicLearner final : public Solution, public Learner {
 public:
  struct Node {
    /// Regrets and then sums of the plans, each by move and hand. Empty until play leads here.
    std::vector<Lanes> numbers;
    std::vector<Node> children;  ///< By branch.

    bool has_grown() const { return !numbers.empty(); }
  };

  /// The most choices of a tree that is likely to fit, as far as it will grow.
  static double most_choices(Room room) { return static_cast<double>(room.bytes()) / 2; }
  PublicLearner(const AnyGame& game, Graph graph, Ratio target, Room room, const Lab& lab);

  int stages() const override { return static_cast<int>(graph_.size()); }
  double share_of_target(int stage) const override;
  void iterate(int stage, std::int64_t iteration) override;
  std::optional<Assessment<double>> measure(int stage) override;
  double share_spent(int stage, std::int64_t done) const override;
  void keep(Archive& archive) override;

  void weigh(const Situation& situation, Weights& weights) const override;
  Size size() const override;
  bool forgets_rounds() const override { return true; }

 private:
  template <std::size_t width>
  class Pass;
  struct Place;

  void grow(const Round& round, const Scene& scene, Node& node);
  void keep(Archive& archive, const Round& round, const Scene& scene, Node& node);

  Graph graph_;
  Room room_;
  Lab lab_;
  float negligible_;  ///< A move that is less likely is left out of the policy.
  std::vector<Node> roots_;
  Worths worths_;
  std::atomic<std::size_t> bytes_ = 0;
  int staked_round_ = -1;
  std::vector<Stakes> stakes_;  ///< Of that round, by seat.
};

}  // namespace agon::solvers::cfr
