// Whose file is whose in a download. To add a platform, define it in a file here and list it below.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "entries/intake/archive.hpp"
#include "model/entry.hpp"

namespace agon::intake {

struct Claim {
  std::string owner;  ///< The same for all files of one entry.
  results::Student student;
  std::string path;         ///< Within the entry; empty for the entry's own folder.
  results::Student team{};  ///< If the platform keeps the student's folder in a team's.
  /// What the student called the file, if the platform may have renamed it.
  std::string former_path{};
  std::string left_out{};   ///< Why the file is no part of the entry, if it is not.
  bool is_mention = false;  ///< It tells of the student, and is no file of theirs.
};

/// By the members' paths. A stray has none.
using Claims = std::map<std::string, Claim>;
/// The text of each file that the platform wrote about the hand-ins, by its path.
using Records = std::map<std::string, std::string>;

struct Platform {
  /// Nothing if the path is not of its pattern. The first `outer` folders hold the whole class.
  std::optional<Claim> (*claim)(const Member& member, std::size_t outer);
  /// Undoes its numbering of repeated names among the files of one owner.
  void (*restore_names)(const std::vector<Claim*>& files) = nullptr;
  /// Makes one entry of those that it hands out several times. They are in order of owner.
  void (*merge_copies)(std::vector<entries::Entry>& entries) = nullptr;
  /// Whether it wrote this file about the hand-ins.
  bool (*is_record)(const Member& member) = nullptr;
  /// Puts into the claims what only the records tell. Throws Refusal.
  void (*read_records)(const Records& records, Claims& claims) = nullptr;
  /// Without a record, its paths are too ordinary to tell it by.
  bool needs_record = false;
};

extern const Platform moodle;
extern const Platform ilias;
extern const Platform canvas;
extern const Platform blackboard;
extern const Platform gradescope;
extern const Platform ladder;
/// The first that fits a download is taken.
inline constexpr std::array platforms{&ladder, &moodle, &gradescope, &blackboard, &ilias, &canvas};
/// For a download that none of them fits.
extern const Platform plain_folders;

bool is_id(std::string_view text);
std::string joined_from(const std::vector<std::string>& parts, std::size_t first,
                        std::string_view separator);

}  // namespace agon::intake
