// The engine's lists and descriptions of components, as text.
#pragma once

#include <agon/value.hpp>
#include <string>

namespace agon::report {

std::string catalogue_text(const Value& document);
std::string description_text(const Value& description);

}  // namespace agon::report
