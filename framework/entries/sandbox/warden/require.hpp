#pragma once

#include <cerrno>
#include <filesystem>
#include <system_error>

namespace agon::warden {

namespace fs = std::filesystem;

inline void require(bool holds, const char* step) {
  if (!holds) throw std::system_error(errno, std::generic_category(), step);
}

}  // namespace agon::warden
