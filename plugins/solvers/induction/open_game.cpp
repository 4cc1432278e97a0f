#include "open_game.hpp"

#include <algorithm>

#include "common/game_kinds.hpp"

namespace agon::solvers {
namespace {

bool is_one_joint_turn(const AnyGame& game) {
  Position position = game.start();
  const Turn turn = game.turn(position);
  if (!turn.is_joint()) return false;
  Rng rng;
  game.apply_random(position, turn, rng);
  return game.turn(position).is_over();
}

/// For a game with secrets or simultaneous moves.
std::string other_ways(const AnyGame& game) {
  const GameInfo& info = game.info();
  std::vector<std::string> ways;
  if (is_one_joint_turn(game)) {
    ways.emplace_back("nash for the equilibria if the game is small");
  } else if (is_duel(game) && info.perfect_recall) {
    ways.emplace_back("cfr for an equilibrium if the game is small");
  }
  if (!info.hidden_information || std::ranges::count(info.abilities, "resample") > 0) {
    ways.emplace_back("mcts to play");
  }
  ways.emplace_back("simulate to measure given strategies");
  return "use " + listed(ways, "or");
}

}  // namespace

void require_lone_mover(const AnyGame& game, const Turn& turn) {
  if (std::popcount(turn.movers) <= 1) return;
  throw Refusal(concat(game.name(),
                       " has simultaneous moves, which keep each seat's choice hidden "
                       "from the others; ",
                       other_ways(game)));
}

void require_open_game(const AnyGame& game, std::string_view solver) {
  if (game.info().hidden_information) {
    throw Refusal(concat(game.name(), " has hidden information, and ", solver,
                         " needs a game with nothing hidden; ", other_ways(game)));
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
