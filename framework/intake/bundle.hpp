// The files of one hand-in, and which of them is the bot.
#pragma once

#include <set>

#include "entries/entry.hpp"
#include "intake/archive.hpp"

namespace agon::intake {

inline constexpr std::size_t most_entry_bytes = 32'000'000;
inline constexpr std::size_t most_entry_files = 2000;
inline constexpr int most_nested_archives = 3;

/// Whether a file's name says that it is, or was meant to be, a program.
bool is_code_name(std::string_view path);
/// Such as `bot.py` or `main.cpp`.
bool is_usual_main_name(std::string_view path);

/// Whatever is wrong with the files becomes the entry's `problem`, and harms no other entry.
class Bundle {
 public:
  /// Archives among the files are opened, unless they are a program's own data.
  explicit Bundle(bool opens_archives = true) : opens_archives_(opens_archives) {}

  void add(const std::string& path, const Member& member, int depth = 0);
  std::size_t bytes() const { return bytes_; }
  bool is_empty() const { return count_ == 0 && problem_.empty(); }

  /// An entry with just the files.
  entries::Entry as_files() &&;
  /// An entry with its language and main file too.
  entries::Entry as_program() &&;

 private:
  void add_file(const std::string& path, const Member& member, int depth);

  bool opens_archives_;
  std::vector<entries::EntryFile> files_;
  std::set<std::string> paths_;
  std::vector<std::string> documents_;
  std::size_t bytes_ = 0;
  std::size_t count_ = 0;
  std::string problem_;
};

}  // namespace agon::intake
