#include "open_game.hpp"

#include "common/game_kinds.hpp"

namespace agon::solvers {

void require_lone_mover(const AnyGame& game, const Turn& turn) {
  if (std::popcount(turn.movers) <= 1) return;
  throw Refusal(concat(game.name(),
                       " has simultaneous moves, which keep each seat's choice hidden "
                       "from the others; use nash for a matrix, ",
                       is_duel(game) ? "cfr for an equilibrium, " : "",
                       "evaluate for given strategies, or mcts to play"));
}

void require_open_game(const AnyGame& game, std::string_view solver) {
  if (game.info().hidden_information) {
    throw Refusal(concat(game.name(), " has hidden information, and ", solver,
                         " needs a game with nothing hidden; use ",
                         is_duel(game) ? "cfr for an equilibrium of a small game, " : "",
                         "mcts to play, or simulate to measure given strategies"));
  }
  if (!game.info().has_joint_turns) return;
  // One match finds most such games at once; the solver itself finds the rest.
  constexpr int turns_sampled = 1000;
  Position position = game.start();
  Rng rng;
  for (int turns = 0; turns < turns_sampled; ++turns) {
    const Turn turn = game.turn(position);
    if (turn.is_over()) return;
    require_lone_mover(game, turn);
    game.apply_random(position, turn, rng);
  }
}

void make_move(const AnyGame& game, const Turn& turn, Move move, Position& position) {
  if (!turn.is_joint()) return game.apply(position, move);
  require_lone_mover(game, turn);
  game.apply_joint(position, std::vector<Move>(game.seats(), move));
}

}  // namespace agon::solvers
