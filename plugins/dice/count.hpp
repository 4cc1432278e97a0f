// One pass over a sample space, which gathers all that the questions need.
#pragma once

#include <agon/expression.hpp>
#include <agon/params.hpp>
#include <map>

#include "space.hpp"

namespace agon::dice {

struct Questions {
  std::optional<Expression> variable;
  std::optional<Expression> event;
  std::optional<Expression> given;

  /// A condition that is not asked always holds.
  static bool holds(const std::optional<Expression>& condition, std::span<const Exact> values) {
    return !condition || condition->evaluate_exactly(values).sign() != 0;
  }
};

/// Weights, out of the space's total.
struct Count {
  Exact event;
  Exact given;
  Exact both;
  /// Of each value of the variable, among the outcomes that are given.
  std::map<Exact, Exact> by_value{};
  Exact sum{};
  Exact sum_of_squares{};
  /// False if the event is undefined somewhere outside of what is given.
  bool knows_event = true;

  bool operator==(const Count&) const = default;
};

/// A refusal that belongs on the line of one parameter.
struct Objection : Refusal {
  Objection(const char* key, const std::string& why) : Refusal(why), parameter(key) {}
  const char* parameter;
};

/// Throws Objection, or Refusal if the space is too large for these questions.
Count count(const Space& space, const Questions& questions);

}  // namespace agon::dice
