// What the cells of Moodle's worksheet say, in the languages that it is downloaded in.
#pragma once

#include <optional>
#include <string_view>

namespace agon::course {

/// True for Yes and false for No. Nothing for any other word, or in a language that is not known.
std::optional<bool> yes_or_no(std::string_view cell);
/// Whether a submission's status calls it late.
bool says_late(std::string_view status);

}  // namespace agon::course
