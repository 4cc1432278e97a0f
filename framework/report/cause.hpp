#pragma once

#include <string>
#include <string_view>

namespace agon::report {

/// Of an entry's problem or fault. A traceback tells most in its last line, and a compiler in its
/// first error.
std::string cause_in_a_line(std::string_view message);

}  // namespace agon::report
