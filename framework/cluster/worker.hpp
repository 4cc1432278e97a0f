// Any rank but 0. It does what it is asked, keeps nothing and prints nothing.
#pragma once

#include <functional>
#include <string_view>

#include "base/stop.hpp"
#include "cluster/link.hpp"
#include "cluster/manifest.hpp"

namespace agon::cluster {

struct Service {
  /// Gets ready, and says what with.
  std::function<Manifest()> prepare;
  /// On many threads at once.
  std::function<std::string(std::string_view subject, std::string_view task)> answer;
};

/// Serves the coordinator until it says goodbye, and sends it whatever `service` throws.
/// False if the user or the launcher stopped it first.
bool serve(Link& link, int threads, Stop& stop, const Service& service);

}  // namespace agon::cluster
