#pragma once

#include "cfr/solving/regret.hpp"
#include "cfr/solving/room.hpp"
#include "cfr/solving/solution.hpp"
#include "common/key_table.hpp"

namespace agon::solvers::cfr {

/// Regret minimisation on sampled matches (Lanctot and others, 2009), with a row for each log that
/// they have met. An iteration is a batch of matches for each seat, which all see the table as it
/// was before, so the threads cannot change a result.
class SampledLearner final : public Solution, public Learner {
 public:
  /// It throws a Refusal if the game is too large to be measured.
  using Gauge = std::function<Assessment<double>(const AnyStrategy&)>;
  SampledLearner(const AnyGame& game, Gauge gauge, Room room, const Lab& lab);
  ~SampledLearner() override;

  void iterate(int stage, std::int64_t iteration) override;
  std::optional<Assessment<double>> measure(int stage) override;
  double share_spent(int stage, std::int64_t done) const override;
  void keep(Archive& archive) override;

  void weigh(const Situation& situation, Weights& weights) const override;
  Size size() const override { return {static_cast<double>(rows_.size()), {}}; }
  bool forgets_rounds() const override { return true; }

 private:
  class Sampler;

  /// A hash of all that the seat knows. Of a game with rounds, it takes only the last one's log.
  std::uint64_t key_of(const Situation& situation) const;
  /// The regrets of the moves, and then the sums of their plans. Null if there is no such row.
  const float* find(std::uint64_t key) const;
  float* row(std::uint64_t key, std::size_t moves);

  Gauge gauge_;
  Room room_;
  Lab lab_;
  RoundEvent begins_round_;
  bool is_told_by_view_;  ///< Whether a view is the whole position, so that the log adds nothing.
  KeyTable rows_{sizeof(std::uint64_t)};
  std::vector<std::size_t> starts_{0};  ///< By row, and then the end.
  std::vector<float> numbers_;
  std::int64_t steps_ = 0;
  std::vector<std::unique_ptr<Sampler>> samplers_;
};

}  // namespace agon::solvers::cfr
