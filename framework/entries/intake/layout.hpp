// Which platform a download is from, and which of its folders merely hold the whole class.
#pragma once

#include "entries/intake/platforms/platform.hpp"

namespace agon::intake {

struct Layout {
  const Platform* platform = nullptr;
  std::string outer;  ///< Such as `Sheet 3/Submissions/`.

  Claims claims(const std::vector<Member>& members, const Records& records) const;
  /// False if what it yields is rather the parts of one student's program.
  bool holds_a_class(const std::vector<entries::Entry>& entries) const;
};

/// In the order in which to try them. Plain folders without an outer one are not among them.
std::vector<Layout> likely_layouts(const std::vector<Member>& members);

/// A file of code or an archive, other than a library's or a hidden one.
bool is_program(const Member& member);
/// "Path: why" for what is nobody's.
std::vector<std::string> strays_among(const std::vector<Member>& members, const Claims& claims,
                                      const Records& records);

}  // namespace agon::intake
