#pragma once

#include <agon/exact.hpp>

#include "support/workbench.hpp"

namespace agon::test {

using Mixture = std::vector<Exact>;
using Profile = std::pair<Mixture, Mixture>;
/// What one seat gets, by its own move and then the other's.
using Grid = std::vector<std::vector<Exact>>;

struct TwoSeats {
  Grid first;
  Grid second;

  template <class Payoff>
  TwoSeats(std::size_t rows, std::size_t columns, Payoff payoff) : first(rows), second(columns) {
    for (std::size_t row = 0; row < rows; ++row) {
      for (std::size_t column = 0; column < columns; ++column) {
        first[row].push_back(payoff(row, column));
        second[column].push_back(payoff(row, column));
      }
    }
  }

  std::string spec() const {
    Value rows = Value::list();
    for (std::size_t row = 0; row < first.size(); ++row) {
      Value cells = Value::list();
      for (std::size_t column = 0; column < second.size(); ++column) {
        cells.push(Value::list({first[row][column], second[column][row]}));
      }
      rows.push(cells);
    }
    return concat("{type: matrix, payoffs: ", rows, "}");
  }
  std::string question() const { return "{type: nash, game: " + spec() + "}"; }

  std::vector<Profile> equilibria() const {
    const Findings findings = analyze(question());
    std::vector<Profile> found;
    for (const std::vector<Value>& row : findings.find_table("probabilities")->rows) {
      Profile& profile = found.emplace_back();
      for (std::size_t i = 1; i < row.size(); ++i) {
        (i <= first.size() ? profile.first : profile.second).push_back(Exact::from_value(row[i]));
      }
    }
    return found;
  }
};

/// `ask("dominance", game, "weak: true")`
inline Findings ask(std::string_view analyzer, std::string_view game, std::string_view more = {}) {
  return analyze(concat("{type: ", analyzer, ", game: ", game, ", ", more, "}"));
}

inline std::string rows_of(const Findings& findings, std::string_view table) {
  return Value(findings.find_table(table)->rows).to_string();
}

inline std::vector<Exact> exact_items(const Value& list) {
  std::vector<Exact> items;
  for (const Value& item : list.items()) items.push_back(Exact::from_value(item));
  return items;
}

}  // namespace agon::test
