// A scenario cut down to what marks one hand-in, with no word of any student.
#pragma once

#include "base/files.hpp"
#include "config/node.hpp"

namespace agon::engine {

struct LoneMarking {
  /// Throws BadInput for each part of `original` that needs the rest of the class.
  LoneMarking(const config::Node& original, const fs::path& file, const fs::path& hand_ins);

  /// `tournaments` is a list of the graded ones, each with one entrant and a list `against`.
  config::Node root;
  /// The paths, as typed, at which the original has students' work or names.
  std::vector<std::string> personal_paths;
};

/// On one line.
std::string yaml_of(const config::Node& node);

}  // namespace agon::engine
