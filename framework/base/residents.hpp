#pragma once

#include <agon/boundary/plugin.hpp>
#include <functional>
#include <vector>

#include "base/files.hpp"

namespace agon {

/// Plugins that live in this process, and not in a library. They outlive whatever lists them.
struct Residents {
  std::vector<const Plugin*> plugins{};
  /// For a process that has Python already: what loads a .py plugin.
  std::function<const Plugin*(const fs::path&)> load_python{};
};

}  // namespace agon
