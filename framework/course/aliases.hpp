// A run's results with no student's name, for publishing.
#pragma once

#include <map>

#include "model/results.hpp"

namespace agon::course {

using Aliases = std::map<std::string, std::string>;

/// Such as "Amber Heron 7K2Q9X". Two of 1,000 students draw the same once in a million.
std::string alias_from(std::uint64_t seed);

/// One for each entry but a gauntlet's opponents. It depends on no other entry. So that a classmate
/// cannot work it out from a name, it depends on `secret`, or without one on the entry's files.
Aliases aliases_for(const results::Run& run, std::optional<std::uint64_t> secret);

/// Without grades, warnings, logs, faults' messages and parameters of entries.
results::Run under_aliases(results::Run run, const Aliases& aliases);

}  // namespace agon::course
