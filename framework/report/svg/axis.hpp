// From data to places along one side of a chart.
#pragma once

#include <agon/value.hpp>
#include <limits>
#include <map>
#include <string>
#include <vector>

namespace agon::report {

inline constexpr double no_number = std::numeric_limits<double>::quiet_NaN();

/// A cell as a number, true and false being 1 and 0; NaN for anything else.
double number_in(const Value& cell);

/// The least and greatest of the finite numbers that it has been shown.
struct Extent {
  double low = std::numeric_limits<double>::infinity();
  double high = -std::numeric_limits<double>::infinity();
  bool is_whole = true;

  void include(double number);
  bool empty() const { return low > high; }
  /// From 0 at `low` to 1 at `high`; a half if they are equal.
  double share(double number) const;
};

/// The distinct values of a column: in rising order if all are numbers, else as they came.
class Categories {
 public:
  Categories() = default;
  Categories(const std::vector<std::vector<Value>>& rows, int column);

  /// -1 for a value that is none of them.
  int index_of(const Value& value) const;
  const std::vector<std::string>& names() const { return names_; }
  int size() const { return static_cast<int>(names_.size()); }
  /// The values, if all are numbers.
  const std::vector<double>& numbers() const { return numbers_; }
  /// Keeps evenly spaced ones, and tells whether any were dropped.
  bool thin_to(int most);

 private:
  std::vector<std::string> names_;
  std::vector<double> numbers_;
  std::map<std::string, int> indexes_;
};

struct Tick {
  double value = 0;
  std::string text;
};

class Axis {
 public:
  enum class Ends : std::uint8_t { tight, round };

  static Axis numeric(Extent extent, bool is_log, Ends ends);
  /// The nth category is at n, in the middle of a band.
  static Axis banded(const Categories& categories);

  void place(double from, double to);
  /// Whatever lies beyond an end is at that end.
  double at(double value) const;
  double band_width() const;
  /// Its ends. On a log axis, their logarithms.
  double low() const { return low_; }
  double high() const { return high_; }
  /// Round values, or evenly spaced categories, at least `gap` apart.
  std::vector<Tick> ticks(double gap) const;
  /// Whether its categories are words, of which none should be skipped for want of room.
  bool has_words() const { return !names_.empty() && numbers_.empty(); }

  std::string title;

 private:
  std::vector<Tick> band_ticks(double gap) const;

  double low_ = 0;
  double high_ = 1;
  double from_ = 0;
  double to_ = 1;
  bool is_log_ = false;
  bool is_whole_ = false;
  std::vector<std::string> names_;
  std::vector<double> numbers_;
};

}  // namespace agon::report
