// The opponents and points of a new course, from what strategies earn in its game.
#pragma once

#include "cli/loaded.hpp"

namespace agon::cli {

struct CourseScale {
  std::int64_t deals = 0;
  std::string opponents;  ///< For a gauntlet's `against`.
  std::string rules;      ///< Lines of YAML, each under a comment on its figures.
  std::string table;      ///< The same for the students, as rows of Markdown.
};

CourseScale measure_scale(Loaded& loaded, const plugins::MadeGame& game);

}  // namespace agon::cli
