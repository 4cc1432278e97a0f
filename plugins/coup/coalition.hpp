#pragma once

#include <agon/agon.hpp>

namespace agon::coup {

class Coalition {
 public:
  static constexpr auto name = "coup.coalition";
  static constexpr auto about =
      "Do pacts help in Coup, and do they weaken towards the end? All play as coup.counter does. "
      "Each deal is played without a pact, with one, and with one member breaking it at each "
      "number of players left.";

  explicit Coalition(Params& params);
  std::vector<std::string> gives() const {
    return {"alone|together|gain|outsider", "alone_low|together_low|gain_low|outsider_low",
            "alone_high|together_high|gain_high|outsider_high",
            "betrayal.*.players_left|deals|loyal|breaking|gain|gain_low|gain_high"};
  }
  void run(Lab& lab, Findings& findings) const;

 private:
  int players_;
  int members_;
  std::int64_t matches_;
  bool retaliate_;
};

}  // namespace agon::coup
