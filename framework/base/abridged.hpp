#pragma once

#include <agon/words.hpp>

namespace agon {

/// The first `most` items and then "7 more", unless that would stand for only one.
inline std::vector<std::string> abridged(std::vector<std::string> items, std::size_t most,
                                         std::string_view rest = "more") {
  if (items.size() > most + 1) {
    items[most] = concat(items.size() - most, " ", rest);
    items.resize(most + 1);
  }
  return items;
}

}  // namespace agon
