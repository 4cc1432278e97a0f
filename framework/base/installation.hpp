// Where the program's own files are. A build folder is laid out like an installation.
#pragma once

#include "base/files.hpp"

namespace agon::installation {

const char* version();
/// What a store knows of a release. Raise it when a scenario's matches would go otherwise: by a
/// change to a bundled game or strategy, to deals or seating, or to what an entry is told.
inline constexpr int play_revision = 1;

fs::path program();
/// Holds bin/, include/, lib/libagon_sdk.a, lib/agon/plugins/, lib/cmake/agon/ and share/agon/.
fs::path prefix();
inline fs::path plugins() { return prefix() / "lib/agon/plugins"; }
/// Holds python/ and templates/.
inline fs::path data() { return prefix() / "share/agon"; }

}  // namespace agon::installation
