#include "common.hpp"

namespace agon::nim {

Variant read_variant(Params& params) {
  const bool misere = params.flag("misere", false, "Whoever takes the last coin loses");
  const int max_take =
      params.optional_integer("max_take", {1, most_coins}, "The most that one move may take")
          .value_or(most_coins);
  return {static_cast<std::int16_t>(max_take), misere};
}

View read_position(Params& params) {
  View position;
  for (const int coins : params.integers("rows", {1, 2, 3, 4, 5}, {0, most_coins}, {1, most_rows},
                                         "The coins in each row")) {
    position.coins[position.row_count++] = static_cast<std::uint8_t>(coins);
    position.coins_left += coins;
  }
  position.variant = read_variant(params);
  return position;
}

std::string name_of(Move move) {
  const std::string name = concat("take ", coins_of(move), " from ", row_of(move) + 1);
  return skipped_by(move) == 0 ? name : concat(name, " after ", skipped_by(move));
}

void describe_take(Move move, Fields& fields) {
  fields.add("take", coins_of(move), "How many were taken");
  fields.add("row", row_of(move) + 1, "From which row, counted from 1");
}

std::string right_aligned(const Value& value, std::size_t width) {
  const std::string text = value.to_string();
  return std::string(width - std::min(width, text.size()), ' ') + text;
}

std::string draw_rows(const View& view, std::string_view mark) {
  const std::size_t width = concat(view.row_count).size();
  std::string picture;
  for (int row = 0; row < view.row_count; ++row) {
    picture += concat("Row ", right_aligned(row + 1, width), ":");
    for (int coin = 0; coin < view.coins[row]; ++coin) picture += concat(" ", mark);
    picture += concat("  (", view.coins[row], ")\n");
  }
  return picture;
}

}  // namespace agon::nim
