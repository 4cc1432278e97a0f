// Where the program's own files are. A build folder is laid out like an installation.
#pragma once

#include <map>

#include "base/files.hpp"

namespace agon::installation {

const char* version();
/// A hash of the program and of each file that it runs entries with, by the file's name.
const std::map<std::string, std::string>& file_hashes();

fs::path program();
/// Holds bin/, include/, lib/libagon_sdk.a, lib/agon/plugins/, lib/cmake/agon/ and share/agon/.
fs::path prefix();
inline fs::path plugins() { return prefix() / "lib/agon/plugins"; }
/// Holds python/ and templates/.
inline fs::path data() { return prefix() / "share/agon"; }

}  // namespace agon::installation
