#include "report/cause.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace agon::report {

std::string cause_in_a_line(std::string_view message) {
  std::vector<std::string> lines = split(trimmed(message), '\n');
  const auto error = std::ranges::find_if(
      lines, [](const auto& line) { return line.find("error:") != line.npos; });
  if (error != lines.end()) return shortened(trimmed(*error), 200);
  const bool is_traceback = message.find("File \"") != std::string_view::npos;
  return shortened(trimmed(is_traceback ? lines.back() : lines.front()), 200);
}

}  // namespace agon::report
