#pragma once

#include "sharing.hpp"

namespace agon::textbook {

/// For three players: the core's corners, and its picture.
void show_core(const Sharing& sharing, bool is_exact, Findings& findings);

}  // namespace agon::textbook
