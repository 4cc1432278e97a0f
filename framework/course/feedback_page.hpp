#pragma once

#include "course/marks.hpp"

namespace agon::course {

/// One entry's page. It holds nothing of any classmate, and no seed of the run.
std::string feedback_page(const Marks& marks, const Grading& grading, const results::Run& run,
                          const std::string& alias);

}  // namespace agon::course
