// Ctrl-C. Long loops ask now and then, and unwind with agon::Interrupted.
#pragma once

namespace agon {

/// From now on SIGINT and SIGTERM ask for a stop. Work that has not stopped after a few seconds,
/// or at a second Ctrl-C, is ended at once.
void catch_stop_signals();
bool stop_requested();
void throw_if_stopped();

}  // namespace agon
