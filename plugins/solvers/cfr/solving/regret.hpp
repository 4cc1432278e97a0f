// What all methods of counterfactual regret minimisation share: when to measure, save and stop.
#pragma once

#include "archive.hpp"
#include "assessment.hpp"

namespace agon::solvers::cfr {

/// One method's work on one game. It goes through its stages in order, and the last is the whole.
class Learner {
 public:
  virtual int stages() const { return 1; }
  /// How much of the target an earlier stage may use up.
  virtual double share_of_target(int /*stage*/) const { return 1; }
  /// `iteration` counts from 1.
  virtual void iterate(int stage, std::int64_t iteration) = 0;
  /// Of the average policy so far. Nothing if the game is too large to tell.
  virtual std::optional<Assessment<double>> measure(int stage) = 0;
  /// After which iteration to measure again.
  virtual std::int64_t next_check(std::int64_t done, double times_the_target) const;
  /// It gives up at 1, unless the user sets a number. A count and not a time, so that every machine
  /// stops alike.
  virtual double share_spent(int stage, std::int64_t done) const = 0;
  virtual void keep(Archive& archive) = 0;
  /// No call follows.
  virtual void finish() {}

 protected:
  ~Learner() = default;
};

struct StoppingRule {
  static Ratio default_target() { return {1, 1000}; }
  explicit StoppingRule(Params& params);

  Ratio target;
  std::optional<int> max_iterations;
};

struct Check {
  std::int64_t iterations = 0;
  double value = 0;
  double exploitability = 0;
};

/// How the last stage went.
struct Course {
  std::int64_t iterations = 0;
  std::vector<Check> checks;
  std::optional<Assessment<double>> last;  ///< Of the final policy.
  bool reached_target = false;
};

/// Where the work is kept now and then, and is taken up from.
struct CheckpointFile {
  std::string path;
  Value subject;
};

Course minimise_regret(Learner& learner, const StoppingRule& stop,
                       const std::optional<CheckpointFile>& file, const Lab& lab);

}  // namespace agon::solvers::cfr
