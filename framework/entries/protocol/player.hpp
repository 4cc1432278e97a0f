#pragma once

#include "entries/protocol/conversation.hpp"

namespace agon::entries {

/// Its process starts when it is first asked, and again after a crash or a timeout.
std::unique_ptr<EntryPlayer> make_player(std::shared_ptr<const Program> program);
/// Forfeits every match.
std::unique_ptr<EntryPlayer> make_absent_player(std::string problem);

/// Why the program does not start; empty if it does. Sets its `finishes`.
std::string try_start(Program& program);

}  // namespace agon::entries
