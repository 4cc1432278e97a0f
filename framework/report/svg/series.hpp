// What a line, bar or area chart draws, taken from its table.
#pragma once

#include <agon/findings.hpp>

#include "report/svg/axis.hpp"
#include "report/svg/palette.hpp"

namespace agon::report {

struct Point {
  double x = 0;          ///< On a banded axis, the category's index.
  double y = no_number;  ///< NaN leaves a gap.
  double low = no_number;
  double high = no_number;

  bool is_gap() const;
  bool has_interval() const;
};

struct Series {
  enum class Role : std::uint8_t { main, dots, reference };

  Role role = Role::main;
  std::string name;
  Look look;
  std::vector<Point> points;  ///< From left to right.
};

struct PlotData {
  Categories categories;
  bool is_banded = false;
  /// An area chart's main series are stacked: each lies between its points' `low` and `high`.
  std::vector<Series> series;
  std::string note;  ///< What had to be left out.
};

PlotData plot_data(const Chart& chart, const Table& table);

}  // namespace agon::report
