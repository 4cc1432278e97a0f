#pragma once

#include <agon/agon.hpp>

namespace agon::solvers {

class Overall {
 public:
  static constexpr auto name = "overall";
  static constexpr auto about =
      "Ranks entrants across several tournaments, matched by name. In each, an entrant scores the "
      "share of the others that it finished ahead of, so the games' payoffs need no common scale.";

  explicit Overall(Params& params);
  std::vector<std::string> gives() const {
    std::vector<std::string> paths{"standings.*.rank|entrant|score"};
    for (const std::string& name : tournaments_) paths.push_back("standings.*.rank_in_" + name);
    return paths;
  }
  void run(Lab& lab, Findings& findings) const;

 private:
  std::vector<std::string> tournaments_;
  std::vector<Ratio> weights_;
};

}  // namespace agon::solvers
