#include <agon/words.hpp>
#include <cmath>

#include "answers.hpp"
#include "notation.hpp"

namespace agon::dice {
namespace {

/// The terms of Σ x^power · P(X = x). Those that `sum_of` leaves out are not worked out.
std::string moment_terms(const Count& count, const char* power) {
  constexpr std::size_t written = 8;
  std::vector<std::string> terms;
  for (const auto& [value, weight] : count.by_value) {
    if (terms.size() >= written && value != count.by_value.rbegin()->first) continue;
    terms.push_back(concat(factor(value), power, " · ", brief(weight / count.given)));
  }
  return sum_of(terms);
}

void show_distribution(const Count& count, const std::string& variable, Findings& findings) {
  // Limit (Probability): rows of `distribution`, or fewer if their fractions are very long
  constexpr std::size_t most_rows = 10'001;
  constexpr std::size_t most_bits = 10'000'000;
  constexpr std::size_t most_rows_unfolded = 25;
  const std::size_t rows = count.by_value.size();
  if (rows > most_rows || rows * count.given.bit_size() > most_bits) {
    return findings.note(concat("The distribution has ", grouped(rows),
                                " values, too many to list exactly. Ask for an event instead."));
  }
  findings.chart({.kind = Chart::Kind::bars,
                  .title = "The distribution of " + variable,
                  .table = "distribution",
                  .x = "value",
                  .y = {"probability"},
                  .x_label = variable});
  Table& table = findings.table({.name = "distribution",
                                 .title = "The chance of each value, and of at most that value",
                                 .columns = {"value", "probability", "cumulative"},
                                 .folded = rows > most_rows_unfolded});
  Exact so_far;
  for (const auto& [value, weight] : count.by_value) {
    so_far += weight;
    table.rows.push_back({value, weight / count.given, so_far / count.given});
  }
}

}  // namespace

std::string answer_variable(const Space& space, const Questions& questions, const Count& count,
                            Findings& findings) {
  const Exact expectation = count.sum / count.given;
  const Exact mean_square = count.sum_of_squares / count.given;
  const Exact variance = mean_square - expectation * expectation;
  const bool fair = expectation.sign() == 0;
  findings.value("expectation", expectation, "The mean of the values, weighted by their chances");
  findings.value("variance", variance, "The mean squared distance from the expectation");
  findings.value("standard_deviation", std::sqrt(variance.to_double()), "The root of the variance");
  findings.value("fair", fair, "Whether the expectation is 0");

  const std::string variable =
      questions.variable->text() + (questions.given ? ", given " + questions.given->text() : "");
  findings.working("Expectation and variance",
                   joined({space.introduction(), "X = " + variable, "", "E(X)   = Σ x · P(X = x)",
                           "       = " + moment_terms(count, ""), "       " + equals(expectation),
                           "E(X²)  = " + moment_terms(count, "²"), "       " + equals(mean_square),
                           concat("Var(X) = E(X²) - E(X)² = ", brief(mean_square), " - ",
                                  factor(expectation), "²"),
                           "       " + equals(variance)},
                          "\n"));
  show_distribution(count, variable, findings);
  return concat("The expectation of ", variable, questions.given ? "," : "", " is ",
                in_full(expectation), fair ? ": as a payoff, it is fair." : ".");
}

}  // namespace agon::dice
