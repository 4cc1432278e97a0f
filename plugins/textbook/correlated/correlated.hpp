#pragma once

#include <agon/agon.hpp>

namespace agon::textbook {

class Correlated {
 public:
  static constexpr auto name = "correlated";
  static constexpr auto about =
      "Finds the correlated equilibrium with the greatest sum of payoffs, exactly: a lottery of "
      "private recommendations that no seat gains by ignoring.";

  explicit Correlated(Params& params);
  void prepare(Lab& lab) const;
  std::vector<std::string> gives() const {
    return {"welfare", "payoffs.*", "distribution.*", "obedience.*"};
  }
  void run(Lab& lab, Findings& findings) const;

 private:
  AnyGame game_;
};

}  // namespace agon::textbook
