// Messages for standard error. Control characters in them are made harmless.
#pragma once

#include <string_view>

namespace agon::log {

/// Leaves only warnings and errors.
void be_quiet();
void info(std::string_view message);
void warn(std::string_view message);
void error(std::string_view message);
/// Keeps one line, such as a progress bar, below the messages. An empty one removes it.
void show_status(std::string_view line);

}  // namespace agon::log
