// Each is defined in the file of its name, and listed in main.cpp.
#pragma once

#include "apps/cli/command.hpp"

namespace agon::cli {

Command run_command();
Command analyze_command();
Command list_command();
Command describe_command();
Command replay_command();
Command play_command();
Command new_command();
Command schema_command();
Command check_command();
Command export_command();
Command serve_command();

}  // namespace agon::cli
