// All that the program shows. Control characters in it are made harmless.
#pragma once

#include "base/context.hpp"

namespace agon::cli {

/// To standard output.
void print(std::string_view text);
/// To standard error.
void say_warning(std::string_view message);
void say_error(std::string_view message);

/// Logs to standard error, and keeps a progress bar below the messages if that is a terminal.
/// A quiet one shows only warnings.
Listener terminal_listener(bool is_quiet);
/// "league [#####.....] 50%  12 s left"
std::string progress_line(std::string_view label, double share, double seconds_so_far);

}  // namespace agon::cli
