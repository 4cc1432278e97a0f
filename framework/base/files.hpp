#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace agon {

namespace fs = std::filesystem;

/// Throws Refusal, naming the file, if it cannot be read or is past the limit.
std::string read_file(const fs::path& path, std::size_t most_bytes);
/// Makes missing folders. The file is replaced whole or not at all; a failure throws Error.
void write_file(const fs::path& path, std::string_view content);
/// A name of the user's as one harmless part of a path. Two names may give the same one.
std::string safe_file_name(std::string_view name);

/// A new private folder, removed with all that is in it.
class TemporaryFolder {
 public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();
  const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

}  // namespace agon
