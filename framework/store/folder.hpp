// Whose a results folder is, told without changing anything in it.
#pragma once

#include <cstdint>
#include <optional>

#include "base/files.hpp"

namespace agon::store {

inline constexpr const char* store_name = "run.sqlite";
/// A new store is made under this name, so that a kill never leaves half of one.
inline constexpr const char* draft_name = "run.sqlite.partial";
/// A run with --fresh plays into this, which takes the store's place only when the run has ended.
inline constexpr const char* fresh_name = "run.sqlite.fresh";
/// "agon" in ASCII.
inline constexpr std::uint32_t application_id = 0x61676f6e;

/// Keeps other runs out of a folder until it is destroyed or the process ends, however it ends.
class FolderLock {
 public:
  /// Readers may share a folder with each other.
  FolderLock(const fs::path& folder, bool only_reading);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

 private:
  int descriptor_;
};

/// The format version of the folder's store; nothing if it has none. Throws Refusal if a file
/// of that name is not recognisably ours.
std::optional<std::uint32_t> stored_format(const fs::path& folder);
/// Throws Refusal if the folder holds anything that somebody might miss.
void require_empty(const fs::path& folder);

}  // namespace agon::store
