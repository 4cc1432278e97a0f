#include "handful.hpp"

#include <unordered_map>

namespace agon::cup {
namespace {

constexpr int most_rolls = 8192;

}  // namespace

int Handful::largest(int sides) {
  int dice = 0;
  for (int rolls = sides; rolls <= most_rolls; rolls *= sides) ++dice;
  return dice;
}

Handful::Handful(int dice, int sides) {
  int rolls = 1;
  for (int die = 0; die < dice; ++die) rolls *= sides;
  std::unordered_map<std::uint64_t, int> outcome_of_hand;
  for (int roll = 0; roll < rolls; ++roll) {
    Hand hand;
    for (int die = 0, digits = roll; die < dice; ++die, digits /= sides)
      hand.add(1 + digits % sides);
    const auto [known, is_new] = outcome_of_hand.try_emplace(hand.counts, outcomes() + 1);
    if (is_new) {
      hands_.push_back(hand);
      rolls_per_hand_.push_back(0);
    }
    ++rolls_per_hand_[known->second - 1];
    outcome_of_roll_.push_back(static_cast<std::int16_t>(known->second));
  }
}

void Handful::list(Weights& weights) const {
  for (Move outcome = 1; outcome <= outcomes(); ++outcome) {
    weights.add(outcome, rolls_per_hand_[outcome - 1]);
  }
}

}  // namespace agon::cup
