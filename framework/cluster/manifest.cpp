#include "cluster/manifest.hpp"

namespace agon::cluster {

std::vector<std::string> differences(const Manifest& coordinators, const Manifest& other) {
  std::vector<std::string> found;
  for (const auto& [thing, hash] : coordinators) {
    if (!other.contains(thing)) {
      found.push_back("lacks " + thing);
    } else if (other.at(thing) != hash) {
      found.push_back("differs in " + thing);
    }
  }
  for (const auto& [thing, hash] : other) {
    if (!coordinators.contains(thing)) found.push_back("also has " + thing);
  }
  return found;
}

}  // namespace agon::cluster
