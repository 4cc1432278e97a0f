// Games, strategies and analyzers, as a page's forms need them and send them back.
#pragma once

#include "apps/serve/site/site.hpp"
#include "engine/engine.hpp"

namespace agon::serve {

/// A form's spec. Each text in its maps is read as on the command line, so "[1, 2]" is a list.
/// That can take long: call it in a worker first.
config::Node spec_of_form(const Value& form);

/// Serves the list of components, and each one's description.
class Components {
 public:
  explicit Components(Site& site);

 private:
  const Value& description(const std::string& kind, const std::string& name);

  engine::Engine engine_;
  Value list_;
  std::map<std::pair<std::string, std::string>, Value> descriptions_;
};

}  // namespace agon::serve
