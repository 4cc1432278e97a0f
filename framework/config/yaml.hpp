#pragma once

#include <string>
#include <string_view>

#include "config/node.hpp"

namespace agon::config {

// Limit (Scenarios): YAML: bytes in the file
inline constexpr std::size_t most_yaml_bytes = 4'000'000;

/// Reads one YAML document in any common encoding, with aliases and merge keys expanded.
/// Throws BadInput naming `file`, or a plain Refusal if that is empty.
Node parse_yaml(std::string_view bytes, const std::string& file = {});
/// A value from the command line. It is YAML only if it starts as a list, a map or a quote does,
/// since `*` and `x == 1: y` are plainly text. Throws Refusal.
Node parse_word(std::string_view bytes);

}  // namespace agon::config
