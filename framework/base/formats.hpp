// Archives and text encodings. Their libraries, libarchive and ICU, bring nine more along and take
// a tenth of a short run to load, so they stand in a module that is loaded when first needed.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace agon {

/// What a folder or an archive holds under one path.
struct ArchiveMember {
  enum class Kind : std::uint8_t { file, folder, link };

  std::string path;
  Kind kind = Kind::file;
  bool is_executable = false;
  /// Nothing if it is longer than the limit. Throws Refusal if it is damaged or encrypted.
  std::function<std::optional<std::string>(std::size_t most_bytes)> read{};
};

struct Formats {
  /// The path is in the archive's own bytes. `cost` bytes must be unpacked even to pass it by.
  using Visit = std::function<void(ArchiveMember, std::int64_t cost)>;
  using Files = std::vector<std::pair<std::string, std::string>>;

  /// A form of Unicode, or else windows-1252.
  const char* (*encoding_of)(std::string_view bytes);
  std::string (*convert)(std::string_view bytes, const char* from, const char* to);
  /// Both read zip, 7z and tar, and throw Refusal at any damage.
  void (*visit_archive_file)(const std::filesystem::path& path, const Visit&);
  void (*visit_archive)(std::string_view bytes, const Visit&);
  /// A zip of these paths and contents, the same bytes every time.
  std::string (*zip_of)(const Files&);
};

/// The first call loads the module: from `prefix`, or else from the running program's installation.
const Formats& formats(const std::filesystem::path& prefix = {});

}  // namespace agon
