// The paths that results will have, stated before there are any. A pattern's steps are
//
//   value      that name               low|high   any one of those
//   #3         0, 1 or 2               *          any number of steps, such as a row's keys
#pragma once

#include <string>
#include <vector>

namespace agon::config {

/// Unless it has a `*`, a pattern also admits the lists and maps on its way.
bool fits_any(std::string_view path, const std::vector<std::string>& patterns);

/// Paths that fit, as like `typed` as they can be, for suggestions.
std::vector<std::string> examples_of(const std::vector<std::string>& patterns,
                                     std::string_view typed);

}  // namespace agon::config
