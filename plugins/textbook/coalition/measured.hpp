#pragma once

#include <agon/agon.hpp>

namespace agon::textbook {

class MeasuredCoalition {
 public:
  static constexpr auto name = "coalition.measured";
  static constexpr auto about =
      "Runs `coalition` on the seats of a game. Each coalition's value is measured: its seats play "
      "as one pact against a pact of all the others, on the same deals.";

  explicit MeasuredCoalition(Params& params);
  std::vector<std::string> gives() const;
  void run(Lab& lab, Findings& findings) const;

 private:
  std::vector<Tally> measure(const Lab& lab) const;

  AnyGame game_;
  AnyStrategy strategy_;
  std::int64_t matches_;
};

}  // namespace agon::textbook
