#pragma once

#include "guess_who.hpp"

namespace agon::guess_who {

class Map {
 public:
  static constexpr auto name = "guess_who.map";
  static constexpr auto about =
      "The mover's exact chance and best questions for every pair of pools in Guess Who, as a "
      "heat map, with the path that one match takes across it.";
  static constexpr int most_candidates = 128;

  explicit Map(Params& params);
  void prepare(Lab& lab);
  std::vector<std::string> gives() const {
    return {"value", "best_moves.*", "map.*.n|m|value|region|best_moves|boldest_question",
            "path.*.step|seat|move|answer|n|m|seat_0_value"};
  }
  void run(Lab& lab, Findings& findings) const;

 private:
  GuessWho rules_;
  Value strategy_names_;
  std::int64_t deal_;
  AnyGame game_;
  std::vector<AnyStrategy> strategies_;
};

}  // namespace agon::guess_who
