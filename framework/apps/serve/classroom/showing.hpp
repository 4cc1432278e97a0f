// What is kept of a finished match, for the projector and the data.
#pragma once

#include "apps/serve/tables/table.hpp"

namespace agon::serve {

/// How one seat did.
struct Showing {
  static Showing of_document(const Value& document);
  Value document() const;
  /// Whether a person had the seat, and no bot ever moved for them.
  bool is_all_own() const { return person != Sitter::bot && bot_moves == 0; }

  int table = 0;  ///< From 1 in each round.
  Seat seat = 0;
  int person = Sitter::bot;
  double payoff = 0;
  std::string knew{};        ///< In words, before its first decision.
  std::string first_move{};  ///< Empty if it never had a choice.
  bool is_own = false;       ///< Whether the person made that move, and not a bot.
  int own_moves = 0;
  int bot_moves = 0;
  Value measures = Value::map();  ///< The match's, and the seat's own without their number.
};

/// By seat. `choices` gets, for each seat, the moves that its first decision offered.
std::vector<Showing> showings_at(Table& table, int number,
                                 std::vector<std::vector<std::string>>& choices);

/// Of each of a showing's measures, by name: whether it `is_of_table`, and whether it `is_share`.
Value measure_kinds(const OpenGame& open);
/// By name: those of the whole match, and one seat's.
Value measures_for(const GameInfo& game, std::span<const double> values, Seat seat);

/// The number that a text ends with: 3 for "offer 3".
std::optional<double> closing_number(std::string_view text);

}  // namespace agon::serve
