// Answers on a discrete space, with their working. Each returns its conclusion.
#pragma once

#include "count.hpp"

namespace agon::dice {

std::string answer_variable(const Space& space, const Questions& questions, const Count& count,
                            Findings& findings);
std::string answer_event(const Space& space, const Questions& questions, const Count& count,
                         Findings& findings);

}  // namespace agon::dice
