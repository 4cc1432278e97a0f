// A table as it is typed, or copied from a spreadsheet, a problem sheet, Markdown or LaTeX.
#pragma once

#include <string>
#include <vector>

namespace agon::engine {

/// As CSV, with the same line numbers, the likeliest first. There is at least one.
std::vector<std::string> readings_of_table(const std::string& pasted);

}  // namespace agon::engine
