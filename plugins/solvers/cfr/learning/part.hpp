// What a seat sees before its first decision, such as its cards, splits its tree into subtrees that
// need nothing of one another in an iteration. A part is some of these, and one thread's task.
#pragma once

#include "cfr/sequence_form/tree.hpp"
#include "cfr/solving/archive.hpp"

namespace agon::solvers::cfr {

/// A sequence that its seat may play. Those with no chance, soon the most, are never listed.
struct Reach {
  std::uint32_t place = 0;  ///< Among the sequences of all the seat's parts.
  double chance = 0;
};

/// The leaves after one part's sequences, in order of the next seat's.
struct PartLeaves {
  std::vector<std::uint32_t> starts;  ///< By the next seat's place.
  std::vector<std::uint32_t> sequences;
  std::vector<double> weights;  ///< For this seat.
  /// By leaf, the places in `Others::chances` of the further seats' sequences.
  std::vector<std::uint32_t> further;
};

/// Expected payoffs against the others' average policy.
struct Response {
  double by_average = 0;
  double at_best = 0;
};

class Part;
/// How the other seats play.
struct Others {
  std::span<const Part> next;       ///< All the parts of the next seat.
  std::span<const double> chances;  ///< Of all seats' sequences, if there are more than two seats.
};

/// It numbers its sequences from an empty one of its own, and all its vectors are by those.
class alignas(cache_line) Part {
 public:
  /// `sets` are in that numbering. Sequence 0 has the place `first_place`.
  Part(std::vector<InformationSet> sets, std::uint32_t first_place, PartLeaves leaves);

  void learn(const Others& others, std::int64_t iteration);

  /// The average of all iterations, rounded as it will be played and saved.
  std::vector<std::int64_t> average() const;
  void take_average();
  /// This part and `others` must have taken their averages.
  Response respond_to_average(const Others& others);

  /// Enters the current or the average plan by place, where all else is 0.
  void spread(bool average, std::span<double> chances) const;
  void keep(Archive& archive);

 private:
  using Plan = std::vector<Reach>;

  void add_up_leaves(const Others& others, Plan Part::* plan);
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
