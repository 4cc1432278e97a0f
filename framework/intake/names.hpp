// People's names, as different systems spell them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace agon::intake {

/// A file's name as composed UTF-8, from UTF-8 in either form, a DOS code page or Windows-1252.
std::string decoded_file_name(std::string_view bytes);

/// The words of a name in lower case and sorted, so that "Müller, Jörg" is "jörg_müller".
std::vector<std::string> name_words(std::string_view name);

}  // namespace agon::intake
