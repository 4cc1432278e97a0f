// A picture's texts, and the whole of it in words.
#pragma once

#include <agon/picture.hpp>

namespace agon::report::pictures {

/// With the seats' names in its texts. A player's text is its name, and an option's tells its head.
/// All that is in a small group is small.
Picture with_names(Picture picture, const std::vector<std::string>& names);
/// For those who cannot see it. It leaves out what is there only to be touched.
std::string in_words(const Picture& named);

}  // namespace agon::report::pictures
