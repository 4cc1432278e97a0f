// The opponents and points of a new course, from what strategies earn in its game.
#pragma once

#include <set>

#include "engine/components.hpp"

namespace agon::engine {

struct CourseScale {
  std::int64_t deals = 0;
  std::string opponents;             ///< For a gauntlet's `against`.
  std::string open_opponents;        ///< Those of them that students have.
  std::set<fs::path> staff_plugins;  ///< Where the others are.
  std::string rules;                 ///< Lines of YAML, each under a comment on its figures.
  std::string table;                 ///< The same for the students, as rows of Markdown.
};

CourseScale measure_scale(Components& components, const registry::MadeGame& game);

}  // namespace agon::engine
