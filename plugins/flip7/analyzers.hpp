#pragma once

#include <agon/agon.hpp>

#include "deck.hpp"

namespace agon::flip7 {

class Odds {
 public:
  static constexpr auto name = "flip7.odds";
  static constexpr auto about =
      "How likely the next card is to bust a hand, and how many points it gains on average.";

  explicit Odds(Params& params);
  std::vector<std::string> gives() const {
    return {"score|bust|gain", "cards.*.card|copies|score"};
  }
  void run(Lab& lab, Findings& findings) const;

 private:
  void take_from_deck(Params& params, const char* key, Card card);

  Hand hand_;
  Pile deck_{};
};

class Round {
 public:
  static constexpr auto name = "flip7.round";
  static constexpr auto about =
      "The exact expected score of one round played alone from a fresh deck: at best, and for "
      "each rule of staying at a fixed score.";

  explicit Round(Params& params);
  std::vector<std::string> gives() const {
    return {"best|stay_at|stay_at_score", "rules.*.stay_at|score|bust|best"};
  }
  void run(Lab& lab, Findings& findings) const;

 private:
  Deck deck_;
};

class Comeback {
 public:
  static constexpr auto name = "flip7.comeback";
  static constexpr auto about =
      "Should a player who is behind risk more? For two players and each deficit: the score to "
      "play on to, and what minding the totals adds to the chance of winning.";

  explicit Comeback(Params& params);
  std::vector<std::string> gives() const {
    return {"level_stay_at|largest_gain|largest_gain_deficit",
            "risk.*.deficit|stay_at|for_points|bust|steady|best|gain",
            "played.*.deficit|expectation|catch_up|gain|gain_low|gain_high"};
  }
  void run(Lab& lab, Findings& findings) const;

 private:
  std::vector<int> deficits(int steps_per_target) const;
  Table computed() const;
  Table played(Lab& lab) const;

  Deck deck_;
  int target_;
  int rival_;
  std::int64_t matches_;
};

}  // namespace agon::flip7
