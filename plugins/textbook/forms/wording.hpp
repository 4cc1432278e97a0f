#pragma once

#include "extensive_form.hpp"

namespace agon::textbook {

/// The fraction, or "about 0.4142" if that is too long to read or only comes near the truth.
std::string readable(const Exact& number, bool is_exact = true);
/// For a table's cell: the fraction, or the nearest real number if it only comes near the truth.
Value cell_of(const Exact& number, bool is_exact);

/// "opera", or "opera (3/5), football (2/5)".
std::string mixture_in_words(const std::vector<std::string>& moves, const Mixture& mixture,
                             bool is_exact = true);

/// "fight" for a seat that decides once, else "beer: fight; quiche: yield".
std::string play_in_words(const ExtensiveForm& tree, const Behaviour& behaviour, std::size_t seat,
                          bool is_exact = true);

/// A two-seat game as books print it, with a row for each move of seat 0. Nothing for another
/// game, or one too large for a page.
std::optional<Table> printed_table(const NormalForm& form, std::string name, std::string title);
/// Marks a cell of the game in that table.
void mark_cell(Table& table, const NormalForm& form, std::size_t cell, int kind);

}  // namespace agon::textbook
