// agon as files that run on another Linux, whatever its libraries.
#pragma once

#include <map>
#include <set>

#include "base/installation.hpp"

namespace agon::engine {

/// Contents by path.
using Parcel = std::map<std::string, std::string>;

/// Adds a file, or all in a folder but a repository's history, under the path `to`.
void add_to_parcel(const fs::path& from, const fs::path& to, Parcel& parcel);
/// The shared libraries in this process.
std::set<fs::path> loaded_libraries();
/// agon/ gets the installation without its plugins. runtime/ gets the libraries, their loader and,
/// in bin/, the programs that start inside a sandbox. Call it before any plugin is loaded.
void add_portable_agon(const Installation& installation, Parcel& parcel);

}  // namespace agon::engine
