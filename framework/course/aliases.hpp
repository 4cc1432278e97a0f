// A run's results with no student's name, for publishing.
#pragma once

#include <map>

#include "results/results.hpp"

namespace agon::course {

using Aliases = std::map<std::string, std::string>;

/// Such as "Amber Heron", for each entry but a gauntlet's opponents. An alias comes from the
/// entry's hash too, so that a classmate cannot work it out from a name.
Aliases aliases_for(const results::Run& run);

/// Without grades, warnings, logs, faults' messages and parameters of entries.
results::Run under_aliases(results::Run run, const Aliases& aliases);

}  // namespace agon::course
