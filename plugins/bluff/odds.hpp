#pragma once

#include <agon/agon.hpp>
#include <agon/games/bluff.hpp>

namespace agon::bluff {

/// From "9x5", "9 × 5", "3x*", "3 x star" or a move's name; nothing if it is none of these.
std::optional<Bid> parse_bid(std::string_view text);

class Odds {
 public:
  static constexpr auto name = "bluff.odds";
  static constexpr auto about =
      "The exact chance that a bid in Bluff is true, given the dice that you can see, and whether "
      "to doubt it.";

  explicit Odds(Params& params);
  std::vector<std::string> gives() const {
    return {"probability|doubt", "counts.*.matching|bid_true|bid_false"};
  }
  void run(Lab& lab, Findings& findings) const;

 private:
  int dice_;
  Bid bid_;
  Hand hand_;
  Ratio doubt_below_;
};

}  // namespace agon::bluff
