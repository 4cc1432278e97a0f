#pragma once

#include <agon/agon.hpp>
#include <functional>

namespace agon::dice {

class Probability {
 public:
  static constexpr auto name = "probability";
  static constexpr auto about =
      "Expectation, variance, probability, conditional probability and Bayes' theorem, in exact "
      "fractions and with the working shown. Give one sample space (dice, binomial, table, "
      "intervals or normal) and a question (variable or event; for the last two, between).";

  /// The counting is done here, since only that shows a condition to be impossible.
  explicit Probability(Params& params);
  std::vector<std::string> gives() const { return paths_; }
  void run(Lab&, Findings& findings) const { answer_(findings); }

 private:
  std::function<void(Findings&)> answer_;
  std::vector<std::string> paths_;
};

}  // namespace agon::dice
