// The files of one hand-in, and which of them is the bot.
#pragma once

#include <map>

#include "entries/intake/archive.hpp"
#include "entries/intake/source.hpp"
#include "model/entry.hpp"

namespace agon::intake {

// Limit (Hand-ins): one hand-in: bytes unpacked, without what is left out
inline constexpr std::size_t most_entry_bytes = 32'000'000;
// Limit (Hand-ins): one hand-in: files, without `node_modules`
inline constexpr std::size_t most_entry_files = 2000;
// Limit (Hand-ins): one hand-in: bytes in its archives
inline constexpr std::size_t most_archive_bytes = 500'000'000;
// Limit (Hand-ins): one hand-in: levels of archives within archives
inline constexpr int most_nested_archives = 3;

/// Whatever is wrong with the files becomes the entry's `problem`, and harms no other entry.
class Bundle {
 public:
  /// Archives are opened and endings mended, unless a command expects the files as they are.
  explicit Bundle(bool keeps_names = false) : keeps_names_(keeps_names) {}

  void add(const std::string& path, const Member& member, int depth = 0);
  /// The platform may have renamed this file, or the student may have called it so.
  void note_former_path(const std::string& path, const std::string& former);
  std::size_t bytes() const { return bytes_; }
  bool is_empty() const { return count_ == 0 && problem_.empty(); }

  /// An entry with just the files.
  entries::Entry as_files() &&;
  /// An entry with its language and main file too. Other bots in it are added to `passed_over`.
  entries::Entry as_program(std::vector<std::string>& passed_over) &&;

 private:
  void add_file(const std::string& path, const Member& member, int depth);
  void add_archive(const std::string& path, const Member& member, int depth);
  void keep_notebook(const std::string& path, const Member& member);
  void admit_notebooks();
  void restore_former_paths();
  bool clashes(const std::string& path) const;

  bool keeps_names_;
  Allowance allowance_{200'000, 2'000'000'000};  ///< For all its archives together.
  std::map<std::string, entries::EntryFile> files_;
  std::map<std::string, std::string> former_paths_;
  std::vector<std::string> documents_;
  /// Those that define `choose`. They count as files only if no other file is a bot.
  std::vector<entries::EntryFile> notebooks_;
  std::size_t notebook_bytes_ = 0;
  std::string archive_folder_;  ///< Where the last archive that was handed in is unpacked.
  std::size_t archive_bytes_ = 0;
  std::size_t bytes_ = 0;
  std::size_t count_ = 0;
  std::string problem_;
};

}  // namespace agon::intake
