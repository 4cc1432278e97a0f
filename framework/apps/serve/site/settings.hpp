#pragma once

#include <optional>
#include <vector>

#include "base/files.hpp"

namespace agon::serve {

struct Settings {
  std::optional<fs::path> scenario{};
  std::string listen = "127.0.0.1";
  int port = 8470;
  fs::path data = "agon-data";
  /// Where visitors reach it, if that is by a name or through a proxy.
  std::string url{};
  std::vector<fs::path> plugins{};
  /// Processor time for a visitor's analysis.
  int ask_seconds = 20;
};

}  // namespace agon::serve
