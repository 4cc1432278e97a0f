// The conformance of games and plugins. No plugin is loaded into the calling process.
#pragma once

#include <functional>

#include "check/components.hpp"

namespace agon::checking {

struct Job {
  std::vector<fs::path> plugins;  ///< Loaded besides the bundled ones.
  Request request;
  int patience_seconds = 10;
  std::function<void(std::string_view)> print;
};

/// Each says whether all is well, and throws Refusal if there is nothing to check.
bool check_named_game(const std::string& name, const Job& job);
/// Every component of a library, or of the libraries in a folder.
bool check_plugin(const fs::path& path, Job job);

}  // namespace agon::checking
