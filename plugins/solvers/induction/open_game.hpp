// Games in which every seat that moves knows the whole position.
#pragma once

#include <agon/agon.hpp>

namespace agon::solvers {

/// Refuses other games, as far as their facts and one random match show it.
void require_open_game(const AnyGame& game, std::string_view solver);
/// Refuses a turn in which several seats move at once.
void require_lone_mover(const AnyGame& game, const Turn& turn);

/// The position after the move of the one seat whose turn it is.
void make_move(const AnyGame& game, const Turn& turn, Move move, Position& position);

}  // namespace agon::solvers
