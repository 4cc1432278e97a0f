// That a search can guess what a seat does not see, and that its guesses fit what the seat does.
#include <agon/words.hpp>
#include <algorithm>

#include "checks.hpp"

namespace agon::conformance {

void check_resampling(Playing& playing, Rng& rng) {
  const AnyGame& game = playing.game();
  Position guess = game.start();
  MoveBuffer moves = game.move_buffer();
  ViewBuffer guessed_view = game.view_buffer();
  std::vector<Ratio> payoffs(static_cast<std::size_t>(game.seats()));
  walk(playing, rng, [&] {
    if (playing.turn().movers == nobody || !is_spot_check(playing, rng, 4)) return;
    const Asked asked(playing, rng);
    const Seat seat = asked.seat;
    game.resample(asked.situation(), rng, guess);
    if (!contains(game.turn(guess).movers, seat)) {
      playing.fail(concat("resample() gave a state in which seat ", seat, " is not to move"));
    }
    game.view(guess, seat, guessed_view);
    if (guessed_view != asked.view) {
      playing.fail(concat("resample() gave a state that seat ", seat, " sees as ",
                          game.describe_view(guessed_view.data()), ", not as ",
                          game.describe_view(asked.view.data())));
    }
    game.moves(guess, seat, moves);
    if (!std::ranges::equal(moves.items(), asked.moves)) {
      playing.fail(concat("resample() gave a state in which seat ", seat, " has other moves"));
    }
    game.playout(guess, rng, payoffs);
  });
}

void check_default_resample(Playing& playing, Rng& rng) {
  walk(playing, rng, [] {});
  const std::vector<std::size_t> decisions = playing.decisions();
  if (decisions.empty()) return;
  // The longest log is the hardest to fit, unless it ends by giving the secrets away.
  for (const std::size_t turns : {rng.pick(decisions), decisions.back()}) {
    const Playing then(playing, turns);
    const Asked asked(then, rng);
    Position guess = then.position();
    try {
      then.game().resample(asked.situation(), rng, guess);
    } catch (const Refusal& refusal) {
      then.fail(concat("mcts would give up: ", refusal.what()));
    }
  }
}

}  // namespace agon::conformance
