#include <agon/picture.hpp>
#include <algorithm>

#include "pig.hpp"

namespace agon::pig {
namespace {

constexpr std::size_t most_dice_shown = 12;

/// The rolls of the latest turn that has had one, and whose they are.
std::pair<Seat, std::vector<int>> latest_rolls(Log log) {
  Seat roller = no_seat;
  std::vector<int> faces;
  for (auto event = log.rbegin(); event != log.rend() && faces.size() < most_dice_shown; ++event) {
    const auto rolled = event->as<Rolled>();
    if (!rolled) continue;
    if (roller != no_seat && roller != event->seat) break;
    roller = event->seat;
    faces.insert(faces.begin(), rolled->face);
  }
  return {roller, faces};
}

}  // namespace

std::string Pig::rules() const {
  return concat(
      players_, " players race to ", target_,
      " points. In your turn you roll a die, and add what it shows to the turn's total. After each "
      "roll you choose: hold, which banks that total and passes the die on, or roll again.\n\nA 1 "
      "loses the turn's total and ends the turn. What you have banked is safe. You win as soon as "
      "that and the turn's total reach ",
      target_, ".");
}

void Pig::picture(const Decision<View>& seen, Picture& table) const {
  const View& view = seen.view();
  Picture players = Picture::row();
  for (Seat seat = 0; seat < players_; ++seat) {
    const int total = view.totals[seat];
    players.add(Picture::player(seat, {Picture::meter(std::min(total, target_), target_,
                                                      concat(total, " of ", target_))})
                    .marked(seat == view.mover));
  }
  table.add(players);

  if (const auto [roller, faces] = latest_rolls(seen.log()); roller != no_seat) {
    Picture dice = Picture::row();
    for (const int face : faces) {
      dice.add(Picture::die(face).in(Picture::colour_of(roller)).faded(roller != view.mover));
    }
    const std::string outcome = view.stage == Stage::over ? " wins"
                                : view.turn_total > 0
                                    ? concat(" has ", view.turn_total, " at stake")
                                : faces.back() == 1 ? " rolled a 1"
                                                    : " held";
    table.add(dice).add(Picture::label(Picture::name(roller) + outcome));
  }
  table.add(Picture::row({Picture::button("Roll").plays(roll),
                          Picture::button(concat("Hold ", view.turn_total)).plays(hold)}));
}

}  // namespace agon::pig
