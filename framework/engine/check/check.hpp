// The conformance of games and plugins. No plugin is loaded into the calling process.
#pragma once

#include <agon/conformance.hpp>
#include <functional>

#include "base/context.hpp"
#include "config/node.hpp"

namespace agon::checking {

struct Request {
  config::Node parameters = config::Node::empty_map();  ///< Of a game.
  ConformanceOptions options;
  bool traces_turns = false;
};

struct Checkup {
  const Context& context;
  std::vector<fs::path> plugins{};  ///< Loaded besides the bundled ones.
  Request request{};
  int patience_seconds = 10;
  /// Gets the findings on each component, in words, as they are made.
  std::function<void(std::string_view)> on_findings{};
};

/// Each says whether all is well, and throws Refusal if there is nothing to check.
bool check_named_game(const std::string& name, const Checkup& checkup);
/// Every component of a library, or of the libraries in a folder.
bool check_plugin(const fs::path& path, Checkup checkup);

}  // namespace agon::checking
