// What tools leave among a student's files, and no bot needs.
#pragma once

#include <set>

#include "entries/intake/archive.hpp"

namespace agon::intake {

/// Of one name in a path. `. Wulandari` is not: platforms put a dot for a name that someone lacks.
bool is_hidden(const std::string& name);
bool is_in_modules(std::string_view path);

/// A folder or archive without caches, version control, Python's and conda's environments, and the
/// packages in node_modules that no script beside it uses.
class Contents {
 public:
  /// Looks through it first, since the file that marks an environment may come last.
  Contents(Walk walk, const Allowance& allowance);
  /// In place of clutter, the folder that holds it is visited, so that its owner is still known.
  void visit(Allowance& allowance, const Visit& visit) const;

 private:
  /// Where in the path the name of the clutter starts, or npos.
  std::size_t clutter_in(const std::string& path, Member::Kind kind) const;
  void find_used_packages(Allowance allowance);

  Walk walk_;
  std::set<std::string> environments_;   ///< Folders, each with its slash.
  std::set<std::string> used_packages_;  ///< Likewise.
};

}  // namespace agon::intake
