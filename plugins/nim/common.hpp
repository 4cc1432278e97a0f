// What the games and the analyzer share: parameters, the winner, and moves and rows in words.
#pragma once

#include <agon/agon.hpp>
#include <agon/games/nim.hpp>

namespace agon::nim {

/// Reads `misere` and `max_take`.
Variant read_variant(Params& params);
/// Reads `rows` and the variant.
View read_position(Params& params);

/// Once the last coin is gone, and the turn has passed to the seat that did not take it.
inline Seat winner(const View& end) { return end.variant.misere ? end.mover : 1 - end.mover; }

std::string name_of(Move move);
void describe_take(Move move, Fields& fields);
std::string right_aligned(const Value& value, std::size_t width);
/// A numbered line for each row, with a `mark` for each coin.
std::string draw_rows(const View& view, std::string_view mark);

}  // namespace agon::nim
