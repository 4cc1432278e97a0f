// Whose file is whose, in the layouts that course platforms hand out.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "intake/archive.hpp"
#include "results/entry_record.hpp"

namespace agon::intake {

struct Claim {
  std::string owner;  ///< The same for all files of one entry.
  results::Student student;
  std::string path;    ///< Within the entry; empty for the entry's own folder.
  std::string team{};  ///< If the platform keeps the student's folder in a team's.
};

class Layout {
 public:
  /// Tells the platform from all the members' paths.
  explicit Layout(const std::vector<Member>& members);
  /// Nothing for a stray file.
  std::optional<Claim> claim(const Member& member) const;

  bool has_wrapper() const { return pattern_ == nullptr && !wrapper_.empty(); }
  /// Takes that folder for one student's after all.
  void drop_wrapper() { wrapper_.clear(); }

 private:
  using Pattern = std::optional<Claim> (*)(const Member&);

  Pattern pattern_ = nullptr;
  std::string wrapper_;  ///< Plain layout: a folder that holds all the rest.
  /// Canvas: how many files of an owner have a name, but for a number.
  std::map<std::pair<std::string, std::string>, int> namesakes_;
};

}  // namespace agon::intake
