#pragma once

#include <agon/value.hpp>

namespace agon::serve {

/// Throws Refusal if it is no JSON, or is nested past the limit.
Value parse_json(std::string_view text);

}  // namespace agon::serve
