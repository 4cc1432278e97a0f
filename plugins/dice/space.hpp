// Sample spaces with countably many outcomes.
#pragma once

#include <agon/exact.hpp>
#include <agon/findings.hpp>
#include <cmath>
#include <functional>
#include <memory>

namespace agon::dice {

/// A sample space drawn as a table.
struct Picture {
  /// An outcome, and the cells of one row that show it.
  struct Place {
    int row = 0;
    int first_column = 0;
    int last_column = 0;
    std::vector<Exact> values{};
    Exact chance{};
  };
  Table table;
  std::vector<Place> places{};
};

/// An outcome's chance is its weight over the total. Whole weights keep long sums quick.
class Space {
 public:
  using Visit = std::function<void(std::span<const Exact> values, const Exact& weight)>;
  /// For each of `names`, whether a question mentions it.
  using Mentioned = std::vector<bool>;

  virtual ~Space() = default;

  /// Visits the outcomes. Those that differ only in names not mentioned may come as one.
  virtual void each_case(const Mentioned& mentioned, const Visit& visit) const = 0;
  /// At least as many as `each_case` visits.
  virtual double count_cases(const Mentioned& mentioned) const = 0;
  /// Nothing if the space is too large to draw.
  virtual std::optional<Picture> picture() const = 0;
  /// The line that opens the working.
  virtual std::string introduction() const = 0;
  /// A name's value as the user knows it.
  virtual Value cell(const Exact& value) const { return value; }

  std::vector<std::string> names;
  Exact total = 1;
  /// Whether all outcomes are as likely, so that a weight is a count of outcomes.
  bool is_uniform = false;
};

// Each throws Refusal if its parameter makes no sense.
std::unique_ptr<Space> dice_space(std::string_view text);
/// Whether chances add up to 1 as nearly as those that a program prints.
inline bool is_all_but_rounding(const Exact& sum) {
  return std::abs((sum - 1).to_double()) < 1e-13;
}

std::unique_ptr<Space> binomial_space(int trials, Ratio chance);
/// A word in a cell becomes a name with a number of its own. `coding` chooses the numbers: a
/// question whose answer depends on it calculates with words.
std::unique_ptr<Space> table_space(const Value& rows, int coding = 0);

}  // namespace agon::dice
