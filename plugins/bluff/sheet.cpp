#include "sheet.hpp"

#include "chances.hpp"

namespace agon::bluff {
namespace {

/// A full table of six, and as wide as a page takes.
constexpr int most_columns = 30;

}  // namespace

Sheet::Sheet(Params& params)
    : dice_(params.integer("dice", most_columns, {1, most_columns}, "The last column")),
      doubt_below_(read_doubt_below(params)) {}

void Sheet::run(Lab&, Findings& findings) const {
  findings.conclude(concat(
      "Doubt a bid whose cell is marked: its chance is under ", percent(doubt_below_.to_double()),
      ". Take your own matching dice off the quantity, and all your dice off the number in play."));
  findings.table(table_for(1, highest_quantity, "numbers",
                           "Bids on a number: quantity down, unseen dice across"));
  findings.table(
      table_for(star, most_stars, "stars", "Bids on stars: quantity down, unseen dice across"));
}

Table Sheet::table_for(int face, int highest, std::string name, std::string title) const {
  Table table{.name = std::move(name),
              .title = std::move(title),
              .columns = {"quantity"},
              .legend = {"doubt"},
              .compact = true};
  for (int dice = 1; dice <= dice_; ++dice) table.columns.push_back(concat(dice));
  for (int quantity = 1; quantity <= std::min(highest, dice_); ++quantity) {
    std::vector<Value>& row = table.rows.emplace_back(1, quantity);
    for (int dice = 1; dice <= dice_; ++dice) {
      const double chance = chance_of_at_least(quantity, dice, face);
      row.emplace_back(chance);
      if (chance < doubt_below_.to_double()) table.marks.push_back({quantity - 1, dice});
    }
  }
  return table;
}

}  // namespace agon::bluff
