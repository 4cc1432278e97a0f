// What people are shown of the dice bet: its picture, and its rules in words.
#include <agon/picture.hpp>

#include "dice_bet.hpp"

namespace agon::dice_bet {

void DiceBet::picture(const Decision<View>& seen, Picture& table) const {
  const View& view = seen.view();
  Picture thrown = Picture::heap().small(dice > 18);
  for (const Event& event : seen.log()) {
    if (const auto roll = event.as<Rolled>()) thrown.add(Picture::die(roll->face));
  }
  while (std::ssize(thrown.items) < dice) thrown.add(Picture::die(0).hidden());
  const std::string headline = view.stage == Stage::offered ? concat("Pay ", stake, " for the sum?")
                               : view.stage == Stage::passed ? "No bet"
                                                             : concat("The sum is ", view.sum);
  table
      .add(Picture::heading(headline).noted(
          concat(counted(dice, "die", "dice"), " from 1 to ", sides)))
      .add(thrown.faded(view.stage == Stage::passed))
      .add(Picture::row({Picture::button("Play").noted(concat("pay ", stake)).plays(play),
                         Picture::button("Pass").in(Picture::Colour::grey).plays(pass)}));
}

std::string DiceBet::rules_in_words() const {
  return concat("You may pay ", stake, " to roll ", counted(dice, "die", "dice"), " with ", sides,
                " sides, and then receive the sum. Or you may pass, and neither pay nor receive.");
}

}  // namespace agon::dice_bet
