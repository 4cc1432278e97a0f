// Text that is meant for a terminal or a shell.
#pragma once

#include <string>
#include <string_view>

namespace agon {

/// Quoted for a shell, if it needs to be.
std::string shell_word(const std::string& word);
/// Broken into lines that fit a terminal, each after `indent` spaces.
std::string wrapped(std::string_view text, std::size_t indent = 0);

}  // namespace agon
