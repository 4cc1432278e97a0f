// Other people's code, as files. Plain data, which needs no library.
#pragma once

#include <agon/value.hpp>
#include <string>
#include <vector>

#include "model/entry_record.hpp"

namespace agon::entries {

struct EntryFile {
  std::string path;  ///< Relative, and safe to write below a folder.
  std::string content;
  bool is_executable = false;
};

/// An entry read into memory, with its source as plain UTF-8. Nothing of it has run.
struct Entry {
  enum class Language : std::uint8_t { python, cpp, command };

  std::string name;
  results::Student student;
  Language language = Language::python;
  std::vector<EntryFile> files;
  std::string main_file;             ///< Python and C++: one of `files`.
  std::vector<std::string> command;  ///< Otherwise: run in the folder of `files`.
  Value options;                     ///< The entrant's own, or null.
  std::string problem;               ///< Set if it is already known that it cannot play.
};

}  // namespace agon::entries
