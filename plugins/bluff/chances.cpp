#include "chances.hpp"

namespace agon::bluff {
namespace {

/// It counts rolls and divides once, so that a chance of 1/9 equals a `doubt_below` of 1/9.
constexpr ChanceTable tabulate_chances(int matching) {
  ChanceTable chances{};
  std::array<double, most_dice_in_play + 1> rolls{1};
  for (int dice = 0; dice <= most_dice_in_play; ++dice) {
    for (int needed = dice; needed > 0; --needed) {
      rolls[needed] = matching * rolls[needed - 1] + (star - matching) * rolls[needed];
    }
    if (dice > 0) rolls[0] *= star;
    for (int needed = 0; needed <= dice; ++needed) chances[dice][needed] = rolls[needed] / rolls[0];
  }
  return chances;
}

}  // namespace

constexpr ChanceTable number_chances = tabulate_chances(matching_faces(1));
constexpr ChanceTable star_chances = tabulate_chances(matching_faces(star));

Ratio read_doubt_below(Params& params) {
  return params.number("doubt_below", Ratio(1, 8), {0, 1},
                       "A bid is doubted when its chance is under this");
}

KnownDice::KnownDice(const View& view, Hand hand) : unseen_(view.dice_in_play()) {
  const auto count = [&](Hand dice) {
    if (dice.empty()) return;
    unseen_ -= dice.size();
    for (int face = 1; face <= star; ++face) matching_[face] += dice.count(face, star);
  };
  count(hand);
  for (const Hand open : view.open) count(open);
}

}  // namespace agon::bluff
