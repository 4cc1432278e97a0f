#include "length.hpp"

#include <agon/measures.hpp>
#include <algorithm>

namespace agon::matrix {
namespace {

constexpr int most_rounds = 1'000'000;

/// Thirty times the mean length, which one match in 10^13 reaches.
int distant_cap(Ratio end_chance) {
  const Int128 rounds = Int128{30} * end_chance.denominator() / end_chance.numerator();
  return static_cast<int>(std::min<Int128>(rounds, most_rounds));
}

}  // namespace

Length::Length(Params& params, int usual_rounds)
    : end_chance(params.number("end_chance", 0, {0, 1},
                               "The chance that the match ends after each round")),
      rounds(params.integer("rounds", end_chance > 0 ? distant_cap(end_chance) : usual_rounds,
                            {1, most_rounds},
                            "How often it is played. With end_chance it is only a cap, by "
                            "default 30 times the mean length")) {}

void Length::allow_for_any(Facts& facts, Ratio lowest, Ratio highest) const {
  facts.most_turns += rounds;
  facts.most_choices = std::max(facts.most_choices, 2);
  facts.lowest_payoff = std::min(facts.lowest_payoff, lowest);
  facts.highest_payoff = std::max(facts.highest_payoff, highest);
  if (rounds > 1 && facts.constant_sum != Ratio(0)) facts.constant_sum.reset();
  // The lowest payoff may be that of a match far longer than any that is played.
  facts.measures.push_back(
      {std::string(forfeit_measure), "The lowest payoff of a match of this length"});
}

}  // namespace agon::matrix
