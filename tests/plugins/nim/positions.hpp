#pragma once

#include <agon/games/nim.hpp>

#include "support/workbench.hpp"

namespace agon::nim {

using Rows = std::vector<int>;

inline const View& view_in(const Position& position) {
  return *static_cast<const View*>(position.data());
}

inline Rows rows_in(const Position& position) {
  const auto rows = view_in(position).rows();
  return {rows.begin(), rows.end()};
}

inline std::vector<Move> moves_in(const AnyGame& game, const Position& position) {
  MoveBuffer moves = game.move_buffer();
  game.moves(position, game.turn(position).seat, moves);
  return {moves.begin(), moves.end()};
}

inline Position after(const AnyGame& game, Position position, Move move) {
  game.apply(position, move);
  return position;
}

}  // namespace agon::nim
