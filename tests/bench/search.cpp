// MCTS is timed in this process, so that every search can start from the opening.
#include "support/workbench.hpp"
#include "timing.hpp"

namespace agon::bench {
namespace {

constexpr int simulations_per_row = 1'000'000;

/// Searches for a match's first move, again and again.
void add_search(const std::string& name, const std::string& spec, int simulations) {
  add_row(concat("mcts/", name, "/", simulations), [=] {
    const AnyGame game = test::game(spec);
    const auto player =
        test::strategy(concat("{type: mcts, simulations: ", simulations, "}"), game).make_player();
    MoveBuffer moves = game.move_buffer();
    ViewBuffer view = game.view_buffer();
    Rng rng(1);
    check(player->begin(0, rng.next()));
    const double seconds = seconds_of([&] {
      for (int done = 0; done < simulations_per_row; done += simulations) {
        Position position = game.start();
        while (game.turn(position).is_chance()) game.apply(position, game.sample(position, rng));
        game.moves(position, 0, moves);
        game.view(position, 0, view);
        Move move = 0;
        check(player->choose({0, view.data(), {}, moves.items()}, move));
      }
    });
    return Figures{{"M_simulations/s", simulations_per_row / seconds / 1e6}};
  });
}

/// Both seats search at every move, so most searches are of short endings.
Figures whole_matches() {
  constexpr int simulations = 1000, matches = 200;
  const AnyGame game = test::game("{type: nim, rows: [1, 3, 5, 7, 9, 11]}");
  Match match(game);
  for (const Seat seat : {0, 1}) {
    match.seat(seat, test::strategy(concat("{type: mcts, simulations: ", simulations, "}"), game));
  }
  double moves = 0;
  const double seconds = seconds_of([&] {
    for (int deal = 0; deal < matches; ++deal) {
      match.play(deal);
      moves += static_cast<double>(match.moves());
    }
  });
  return {{"ms_per_match", 1000 * seconds / matches}, {"moves", moves / matches}};
}

}  // namespace

void add_search_rows() {
  add_row("mcts/nim/whole_matches", whole_matches);
  for (const int simulations : {1000, 100'000}) {
    add_search("nim", "{type: nim, rows: [1, 3, 5, 7, 9, 11]}", simulations);
    add_search("liars_dice", "{type: liars_dice, dice: 5}", simulations);
  }
}

}  // namespace agon::bench
