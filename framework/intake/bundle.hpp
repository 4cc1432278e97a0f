// The files of one hand-in, and which of them is the bot.
#pragma once

#include <map>

#include "entries/entry.hpp"
#include "intake/archive.hpp"
#include "intake/source.hpp"

namespace agon::intake {

inline constexpr std::size_t most_entry_bytes = 32'000'000;
inline constexpr std::size_t most_entry_files = 2000;
inline constexpr int most_nested_archives = 3;

/// Whatever is wrong with the files becomes the entry's `problem`, and harms no other entry.
class Bundle {
 public:
  /// Archives are opened and endings mended, unless a command expects the files as they are.
  explicit Bundle(bool keeps_names = false) : keeps_names_(keeps_names) {}

  void add(const std::string& path, const Member& member, int depth = 0);
  std::size_t bytes() const { return bytes_; }
  bool is_empty() const { return count_ == 0 && problem_.empty(); }

  /// An entry with just the files.
  entries::Entry as_files() &&;
  /// An entry with its language and main file too.
  entries::Entry as_program() &&;

 private:
  void add_file(const std::string& path, const Member& member, int depth);
  bool clashes(const std::string& path) const;

  bool keeps_names_;
  Allowance allowance_{100'000, 500'000'000};  ///< For all its archives together.
  std::map<std::string, entries::EntryFile> files_;
  std::vector<std::string> documents_;
  std::size_t bytes_ = 0;
  std::size_t count_ = 0;
  std::string problem_;
};

}  // namespace agon::intake
