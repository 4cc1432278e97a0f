// All that must be the same on every rank.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace agon::cluster {

/// A hash or value for each thing, by words such as "the plugin libnim.so".
using Manifest = std::map<std::string, std::string>;

/// Each way in which `other` departs from the coordinator's, such as "lacks the entry ada".
std::vector<std::string> differences(const Manifest& coordinators, const Manifest& other);

}  // namespace agon::cluster
