// Folders and archives as lists of files. Nothing is unpacked to disk.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/files.hpp"

namespace agon::intake {

/// Bounds the work of going through archives, which even files that are left out cost.
class Allowance {
 public:
  Allowance(std::int64_t most_files, std::int64_t most_bytes)
      : most_files_(most_files), most_bytes_(most_bytes) {}
  /// `bytes` must be unpacked even to pass the file by. Throws Refusal past a limit.
  void spend_on_file(std::int64_t bytes = 0);

 private:
  std::int64_t most_files_;
  std::int64_t most_bytes_;
  std::int64_t files_ = 0;
  std::int64_t bytes_ = 0;
};

struct Member {
  enum class Kind : std::uint8_t { file, folder, link };

  std::string path;  ///< UTF-8 with forward slashes, and not yet known to be safe.
  Kind kind = Kind::file;
  bool is_executable = false;
  /// Nothing if it is longer than the limit. Throws Refusal if it is damaged or encrypted.
  std::function<std::optional<std::string>(std::size_t most_bytes)> read{};
};
using Visit = std::function<void(const Member&)>;

bool is_archive_name(std::string_view name);
/// What version control, editors, Python and macOS leave behind.
bool is_litter(std::string_view path);

/// Visits all but the litter in a folder or an archive. Throws Refusal if it cannot be read.
void visit_members(const fs::path& source, const Visit& visit);
void visit_archive_bytes(std::string_view bytes, Allowance& allowance, const Visit& visit);

/// A zip of these paths and contents, the same bytes every time.
std::string zip_of(const std::vector<std::pair<std::string, std::string>>& files);

}  // namespace agon::intake
