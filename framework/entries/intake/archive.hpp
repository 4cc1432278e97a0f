// Folders and archives as lists of files. Nothing is unpacked to disk.
#pragma once

#include <functional>
#include <string>

#include "base/files.hpp"
#include "base/formats.hpp"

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

/// Its path is UTF-8 with forward slashes, and not yet known to be safe.
using Member = ArchiveMember;
using Visit = std::function<void(const Member&)>;

bool is_archive_name(std::string_view name);

/// Whether to go into a folder on disk. An archive's members are visited regardless.
using Enters = std::function<bool(const std::string& folder)>;
/// Visits all in a folder or an archive. Throws Refusal if it cannot be read.
using Walk = std::function<void(Allowance&, const Visit&, const Enters&)>;
Walk walk_of_path(const fs::path& source);
/// The bytes must outlive it.
Walk walk_of_archive(std::string_view bytes);

inline std::string zip_of(const Formats::Files& files) { return formats().zip_of(files); }

}  // namespace agon::intake
