// What a seat sees before its first decision, such as its cards, splits its tree into subtrees that
// need nothing of one another in an iteration. A part is some of these, and one thread's task.
#pragma once

#include "cfr/sequence_form/tree.hpp"

namespace agon::solvers::cfr {

/// A sequence that its seat may play. Those with no chance, soon the most, are never listed.
struct Reach {
  std::uint32_t place = 0;  ///< Among the sequences of all the seat's parts.
  double chance = 0;
};

/// The leaves after one part's sequences, in order of the other seat's.
struct PartLeaves {
  std::vector<std::uint32_t> starts;  ///< By the other seat's place.
  std::vector<std::uint32_t> sequences;
  std::vector<double> weights;  ///< For this seat.
};

/// Expected payoffs against the other seat's average policy.
struct Response {
  double by_average = 0;
  double at_best = 0;
};

/// It numbers its sequences from an empty one of its own, and all its vectors are by those.
class alignas(cache_line) Part {
 public:
  /// `sets` are in that numbering. Sequence 0 has the place `first_place`.
  Part(std::vector<InformationSet> sets, std::uint32_t first_place, PartLeaves leaves);

  /// One iteration, against all the parts of the other seat.
  void learn(std::span<const Part> others, std::int64_t iteration);

  /// The average of all iterations, rounded as it will be played and saved.
  std::vector<std::int64_t> average() const;
  void take_average();
  /// This part and `others` must have taken their averages.
  Response respond_to_average(std::span<const Part> others);

 private:
  using Plan = std::vector<Reach>;

  void add_up_leaves(std::span<const Part> others, Plan Part::* plan);
  void match_regrets(const InformationSet& set, double gains);
  void follow_odds(double weight_in_average);

  std::vector<InformationSet> sets_;
  std::uint32_t first_place_;
  PartLeaves leaves_;
  std::vector<double> regrets_;
  std::vector<double> odds_;
  std::vector<double> plan_sum_;
  std::vector<double> values_;
  Plan plan_;
  Plan average_plan_;
};

}  // namespace agon::solvers::cfr
