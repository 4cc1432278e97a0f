#pragma once

#include <string>
#include <string_view>

#include "input/node.hpp"

namespace agon::input {

inline constexpr std::size_t most_yaml_bytes = 4'000'000;

/// Reads one YAML document in any common encoding, with aliases and merge keys expanded.
/// Throws BadInput naming `file`, or a plain Refusal if that is empty.
Node parse_yaml(std::string_view bytes, const std::string& file = {});

}  // namespace agon::input
