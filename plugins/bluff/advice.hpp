#pragma once

#include <agon/agon.hpp>

namespace agon::bluff {

class Advice {
 public:
  static constexpr auto name = "bluff.advice";
  static constexpr auto about =
      "How a strategy plays the first round of Bluff for two, as tables to play by: what it opens "
      "with on each hand, and how often it doubts each bid. By default that is an equilibrium.";

  explicit Advice(Params& params);
  std::vector<std::string> gives() const { return {"openings|opener_doubts|other_doubts.*"}; }
  void run(Lab& lab, Findings& findings) const;

 private:
  AnyGame game_;
  AnyStrategy strategy_;
  std::int64_t matches_;
};

}  // namespace agon::bluff
