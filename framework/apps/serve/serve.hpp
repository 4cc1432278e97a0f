// The engine's third door: a web server. See docs/serve.md.
#pragma once

#include "apps/serve/site/settings.hpp"
#include "base/context.hpp"

namespace agon::serve {

struct Links {
  std::string host;
  std::string visitors;
};

/// Serves until the context, which must have one job, is stopped.
void serve(Context& context, const Settings& settings,
           const std::function<void(const Links&)>& on_ready);

}  // namespace agon::serve
