// CSV that a spreadsheet opens as it is, and in which no text is taken for a formula.
#pragma once

#include <agon/findings.hpp>
#include <string>

namespace agon::report {

/// Text that a spreadsheet would compute gets an apostrophe in front. Nothing is quoted.
std::string defused(std::string_view text);
/// A number stays one, in full precision; null is empty; text is defused, and quoted if need be.
std::string csv_cell(const Value& cell);
/// UTF-8 with a byte-order mark, which Excel needs, and a header line.
std::string csv_text(const Table& table);

}  // namespace agon::report
