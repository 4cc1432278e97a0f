// People's names, as different systems spell them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace agon::intake {

/// A file's name as composed UTF-8, from UTF-8 in either form, a DOS code page or Windows-1252.
std::string decoded_file_name(std::string_view bytes);

/// A name that is one line, and cannot steer a terminal.
std::string shown_name(std::string_view name);

/// In lower case, and without the signs that Moodle leaves out of a folder's name.
std::vector<std::string> name_words(std::string_view name);
/// Those words sorted, so that "Müller, Jörg" is "jörg_müller".
std::vector<std::string> person_words(std::string_view name);

}  // namespace agon::intake
