#include "config/problems.hpp"

#include <agon/words.hpp>
#include <algorithm>

namespace agon::config {

void Problems::add_all(const Problems& others) {
  problems_.insert(problems_.end(), others.problems_.begin(), others.problems_.end());
}

bool Problems::are_all_rejections() const {
  return std::all_of(problems_.begin(), problems_.end(),
                     [](const Problem& problem) { return problem.is_rejection; });
}

void Problems::throw_if_any() const {
  if (problems_.empty()) return;
  std::vector<Problem> sorted = problems_;
  std::stable_sort(sorted.begin(), sorted.end(), [](const Problem& a, const Problem& b) {
    return std::pair(a.place.line, a.place.column) < std::pair(b.place.line, b.place.column);
  });
  std::vector<std::string> lines;
  for (const auto& [place, message, is_rejection] : sorted) {
    std::string line = file_.empty() ? message
                                     : concat(file_, ":", std::max(place.line, 1), ":",
                                              std::max(place.column, 1), ": ", message);
    if (std::find(lines.begin(), lines.end(), line) != lines.end()) continue;
    if (lines.size() == most_shown) break;
    lines.push_back(std::move(line));
  }
  if (are_plenty()) lines.emplace_back("… and there may be more");
  if (file_.empty()) throw Refusal(joined(lines, "\n"));
  throw BadInput(joined(lines, "\n"));
}

}  // namespace agon::config
