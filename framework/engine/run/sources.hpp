// The plugins and input files from which a stored tournament's game and strategies are made again.
#pragma once

#include "model/plan.hpp"
#include "registry/environment.hpp"
#include "store/store.hpp"

namespace agon::run {

struct Sources {
  std::vector<fs::path> plugins;  ///< The user's own. The program finds the bundled ones.
  std::vector<std::pair<std::string, std::string>> files;  ///< The name and content of each.
};

void keep_sources(store::Store& store, const tournament::Plan& plan,
                  const registry::Environment& environment);
Sources read_sources(const store::Store& store, const std::string& tournament);

}  // namespace agon::run
