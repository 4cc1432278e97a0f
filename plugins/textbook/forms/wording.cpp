#include "wording.hpp"

#include <algorithm>

namespace agon::textbook {

std::string readable(const Exact& number, bool is_exact) {
  const std::size_t longest = is_exact ? 24 : 4;
  const std::string fraction = number.to_string();
  return fraction.size() > longest ? "about " + decimal(number.to_double(), 4) : fraction;
}

Value cell_of(const Exact& number, bool is_exact) {
  return is_exact ? Value(number) : Value(number.to_double());
}

std::string mixture_in_words(const std::vector<std::string>& moves, const Mixture& mixture,
                             bool is_exact) {
  if (mixture.size() == 1) return moves[mixture.begin()->first];
  std::vector<std::string> parts;
  for (const auto& [move, chance] : mixture) {
    const bool is_plan = moves[move].find("; ") != std::string::npos;
    parts.push_back(concat(is_plan ? "[" + moves[move] + "]" : moves[move], " (",
                           readable(chance, is_exact), ")"));
  }
  return joined(parts);
}

std::string play_in_words(const ExtensiveForm& tree, const Behaviour& behaviour, std::size_t seat,
                          bool is_exact) {
  constexpr std::size_t most_parts = 40;
  const bool decides_once =
      std::ranges::count(tree.sets, seat, &ExtensiveForm::InformationSet::seat) == 1;
  std::vector<std::string> parts;
  for (std::size_t index = 0; index < tree.sets.size(); ++index) {
    const ExtensiveForm::InformationSet& set = tree.sets[index];
    if (set.seat != seat || behaviour[index].empty()) continue;
    if (parts.size() == most_parts) return joined(parts, "; ") + "; …";
    parts.push_back(concat(decides_once || set.name == "first" ? "" : set.name + ": ",
                           mixture_in_words(set.moves, behaviour[index], is_exact)));
  }
  return parts.empty() ? "no move" : joined(parts, "; ");
}

std::optional<Table> printed_table(const NormalForm& form, std::string name, std::string title) {
  // Limit (Textbook): a printed table: moves of a seat
  constexpr std::size_t most_printed_moves = 32;
  constexpr std::size_t most_roomy_columns = 6;
  if (form.seats() != 2 || std::ranges::max(sizes_of(form.moves)) > most_printed_moves) {
    return std::nullopt;
  }
  Table table{.name = std::move(name),
              .title = std::move(title),
              .columns = {"seat 0 \\ seat 1"},
              .compact = form.moves[1].size() > most_roomy_columns};
  table.columns.insert(table.columns.end(), form.moves[1].begin(), form.moves[1].end());
  for (const std::string& move : form.moves[0]) table.rows.push_back({move});
  for (std::size_t cell = 0; cell < form.cells(); ++cell) {
    table.rows[form.move_in(cell, 0)].emplace_back(
        concat(readable(form.payoff(cell, 0)), ", ", readable(form.payoff(cell, 1))));
  }
  return table;
}

void mark_cell(Table& table, const NormalForm& form, std::size_t cell, int kind) {
  table.marks.push_back(
      {static_cast<int>(form.move_in(cell, 0)), static_cast<int>(form.move_in(cell, 1)) + 1, kind});
}

}  // namespace agon::textbook
