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
  void run(Lab& lab, Findings& findings) const;

 private:
  int players_;
  int members_;
  std::int64_t matches_;
  bool retaliate_;
};

}  // namespace agon::coup
