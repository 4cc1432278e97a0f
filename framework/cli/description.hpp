// What `describe` knows of a component, as a document and as text.
#pragma once

#include "plugins/workshop.hpp"

namespace agon::cli {

/// `assignments` are a game's parameters, as key=value.
Value description_of(const plugins::Listing& listing, const std::vector<std::string>& assignments,
                     plugins::Workshop& workshop);
std::string description_text(const Value& description);

}  // namespace agon::cli
