#pragma once

#include <agon/agon.hpp>

namespace agon::textbook {

class Qre {
 public:
  static constexpr auto name = "qre";
  static constexpr auto about =
      "Finds the logit quantal response equilibrium, in which seats make mistakes, and costly ones "
      "less often. It follows the branch that starts at even chances.";

  explicit Qre(Params& params);
  void prepare(Lab& lab) const;
  std::vector<std::string> gives() const {
    return {"probabilities.*", "payoffs.*", "moves.*", "branch.*"};
  }
  void run(Lab& lab, Findings& findings) const;

 private:
  AnyGame game_;
  double lambda_;
};

}  // namespace agon::textbook
