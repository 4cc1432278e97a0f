#pragma once

#include <agon/agon.hpp>

namespace agon::solvers {

class Compare {
 public:
  static constexpr auto name = "compare";
  static constexpr auto about =
      "Tells whether one entrant of a tournament really did better than another, by the "
      "difference of their mean payoffs on the same deals, and how many deals that takes.";

  explicit Compare(Params& params);
  void prepare(Lab& lab) const;
  std::vector<std::string> gives() const { return {"difference|low|high|verdict|deals_needed"}; }
  void run(Lab& lab, Findings& findings) const;

 private:
  std::string tournament_;
  Value a_;
  Value b_;
};

}  // namespace agon::solvers
