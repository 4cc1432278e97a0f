// Tables on a page.
#pragma once

#include <agon/findings.hpp>
#include <string>

#include "report/markup.hpp"

namespace agon::report {

struct TableOptions {
  std::string csv_link{};  ///< Where all of it is, if anywhere.
  std::size_t most_rows = 500;
  std::size_t most_cells = 12'000;
  bool is_folded = false;
};

/// With its title, marks and legend. What is past the limits is cut, with a note.
Markup table_html(const Table& table, const TableOptions& options = {});

/// A table of ready rows, which scrolls by itself where the page is too narrow for it.
Markup table_of(const Markup& heading_cells, const Markup& rows, const char* style = "");
/// A small link to a file, or nothing without one.
Markup file_link(const std::string& link, const char* text);
/// An estimate as a bar with its interval, on a track from `lowest` to `highest`.
Markup interval_bar(const Estimate& estimate, double lowest, double highest);

}  // namespace agon::report
