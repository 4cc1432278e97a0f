// Continuous quantities, of which only ranges have a chance.
#pragma once

#include <agon/exact.hpp>
#include <agon/findings.hpp>

namespace agon::dice {

/// An end that is missing is open.
struct Between {
  std::optional<Exact> from;
  std::optional<Exact> to;

  /// From a list of two, in which a word is an open end. Throws Objection.
  static Between read(const Value& ends);
  /// "P(3000 ≤ X ≤ 4000)"
  std::string chance_in_symbols() const;
};

/// A quantity known by the chances of some classes.
class Intervals {
 public:
  /// Throws Refusal, or Objection if the classes do not tell the chance of `between`.
  Intervals(const Value& classes, Between between);
  void answer(Findings& findings) const;

 private:
  struct Class {
    Exact from;
    Exact to;
    Exact chance;
  };
  Exact share_inside(const Class& of) const;
  bool covers_the_range() const;

  std::vector<Class> classes_;  ///< In rising order.
  Between between_;
};

void answer_normal(Ratio mean, Ratio deviation, const Between& between, Findings& findings);

}  // namespace agon::dice
