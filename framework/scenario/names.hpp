#pragma once

#include <agon/words.hpp>

#include "base/text.hpp"
#include "config/problems.hpp"

namespace agon::scenario {

/// The name of a tournament, an analysis or an entrant may be any short line of text.
inline void check_name(std::string_view name, const config::Node& at, config::Problems& problems) {
  // Limit (Scenarios): characters in a `name`
  constexpr std::size_t most_characters = 200;
  if (trimmed(name).empty()) problems.malformed(at, "a name must not be empty");
  if (name.find('\n') != name.npos) problems.malformed(at, "a name must be one line");
  if (count_characters(name) > most_characters) {
    problems.malformed(at, concat("a name is past the limit of ", most_characters, " characters"));
  }
}

}  // namespace agon::scenario
