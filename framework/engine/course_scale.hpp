// The opponents and points of a new course, from what strategies earn in its game.
#pragma once

#include "engine/components.hpp"

namespace agon::engine {

struct CourseScale {
  std::int64_t deals = 0;
  std::string opponents;  ///< For a gauntlet's `against`.
  std::string rules;      ///< Lines of YAML, each under a comment on its figures.
  std::string table;      ///< The same for the students, as rows of Markdown.
};

CourseScale measure_scale(Components& components, const registry::MadeGame& game);

}  // namespace agon::engine
