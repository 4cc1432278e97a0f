#include "nash.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <set>

#include "bimatrix.hpp"

namespace agon::textbook {
namespace {

using Equilibria = std::vector<Equilibrium>;

/// Payoffs that a program printed give fractions too long to read.
std::string readable(const Exact& number) {
  constexpr std::size_t longest = 24;
  const std::string fraction = number.to_string();
  return fraction.size() > longest ? "about " + decimal(number.to_double(), 4) : fraction;
}

/// "opera", or "opera (3/5), football (2/5)".
std::string mixture_in_words(const std::vector<std::string>& moves,
                             const std::vector<Exact>& chances) {
  std::vector<std::string> parts;
  for (std::size_t move = 0; move < moves.size(); ++move) {
    if (chances[move] == 1) return moves[move];
    if (chances[move] > 0) parts.push_back(concat(moves[move], " (", readable(chances[move]), ")"));
  }
  return joined(parts);
}

bool is_pure(const Equilibrium& equilibrium) {
  return std::ranges::all_of(equilibrium.chances, [](const std::vector<Exact>& chances) {
    return std::ranges::count(chances, Exact(1)) == 1;
  });
}

/// If two share one seat's mixture, every blend of the other seat's two is an equilibrium as well.
bool has_continuum(const Equilibria& equilibria) {
  std::array<std::set<std::vector<Exact>>, 2> seen;
  return std::ranges::any_of(equilibria, [&](const Equilibrium& one) {
    return !seen[0].insert(one.chances[0]).second || !seen[1].insert(one.chances[1]).second;
  });
}

Table& equilibrium_table(const NormalForm& form, std::string title, Findings& findings) {
  Table table{.name = "equilibria", .title = std::move(title), .columns = {"equilibrium"}};
  for (const char* prefix : {"seat_", "payoff_"}) {
    for (std::size_t seat = 0; seat < form.seats(); ++seat) {
      table.columns.push_back(concat(prefix, seat));
    }
  }
  return findings.table(std::move(table));
}

void tabulate_mixtures(const NormalForm& form, const Equilibria& equilibria, Findings& findings) {
  Table& words = equilibrium_table(form, "Extreme equilibria", findings);
  Table& numbers = findings.table({.name = "probabilities",
                                   .title = "The chance of each move, as seat:move",
                                   .columns = {"equilibrium"},
                                   .folded = true});
  for (const std::size_t seat : {0, 1}) {
    for (const std::string& move : form.moves[seat])
      numbers.columns.push_back(concat(seat, ":", move));
  }
  for (const Equilibrium& one : equilibria) {
    const std::size_t number = words.rows.size() + 1;
    words.rows.push_back({number, mixture_in_words(form.moves[0], one.chances[0]),
                          mixture_in_words(form.moves[1], one.chances[1]), one.payoffs[0],
                          one.payoffs[1]});
    std::vector<Value>& row = numbers.rows.emplace_back(1, number);
    for (const auto& chances : one.chances) row.insert(row.end(), chances.begin(), chances.end());
  }
}

void report_two_seats(const NormalForm& form, const Equilibria& equilibria, bool has_value,
                      Findings& findings) {
  const auto count = std::ssize(equilibria);
  const auto pure = std::ranges::count_if(equilibria, is_pure);
  const Equilibrium& first = equilibria.at(0);
  findings.value("count", count, "Extreme equilibria");
  findings.value("pure", pure, "Those in which neither seat mixes");
  if (has_value) findings.value("value", first.payoffs[0], "Seat 0's payoff in every equilibrium");
  if (count == 1) {
    findings.conclude(concat(
        "In the only equilibrium, seat 0 plays ", mixture_in_words(form.moves[0], first.chances[0]),
        " and seat 1 plays ", mixture_in_words(form.moves[1], first.chances[1]), "; they get ",
        readable(first.payoffs[0]), " and ", readable(first.payoffs[1]), "."));
  } else {
    const bool is_infinite = has_continuum(equilibria);
    findings.conclude(concat(
        "The game has ", grouped(count), is_infinite ? " extreme" : "",
        " equilibria: ", grouped(pure), " pure and ", grouped(count - pure), " mixed.",
        is_infinite ? " Where two agree on one seat's play, all blends of them are equilibria too."
                    : ""));
  }
  tabulate_mixtures(form, equilibria, findings);
}

void report_pure(const NormalForm& form, Findings& findings) {
  const std::vector<std::size_t> cells = pure_equilibria(form);
  check_equilibrium_count(cells.size());
  findings.value("count", cells.size(), "Pure equilibria");
  findings.conclude(concat("The game has ",
                           counted(std::ssize(cells), "pure equilibrium", "pure equilibria"),
                           ". Mixed ones are sought only in games of two seats."));
  Table& table = equilibrium_table(form, "Pure equilibria", findings);
  for (const std::size_t cell : cells) {
    std::vector<Value> row(1, table.rows.size() + 1);
    for (std::size_t seat = 0; seat < form.seats(); ++seat) {
      row.emplace_back(form.moves[seat][form.move_in(cell, seat)]);
    }
    for (std::size_t seat = 0; seat < form.seats(); ++seat) row.push_back(form.payoff(cell, seat));
    table.rows.push_back(std::move(row));
  }
}

}  // namespace

Nash::Nash(Params& params) : game_(params.game("game", "A game of one joint turn")) {}

void Nash::prepare(Lab&) const {
  const NormalForm form = read_normal_form(game_);
  if (form.seats() == 2) [[maybe_unused]]
    const Bimatrix within_limits(form);
}

void Nash::run(Lab& lab, Findings& findings) const {
  const NormalForm form = read_normal_form(game_);
  if (form.seats() == 2) {
    report_two_seats(form, Bimatrix(form).extreme_equilibria(lab),
                     game_.info().constant_sum.has_value(), findings);
  } else {
    report_pure(form, findings);
  }
}

}  // namespace agon::textbook
