// Who is in a class, from a list that a lecturer pastes or a platform's roster.
#pragma once

#include <string>
#include <vector>

namespace agon::course {

struct Listed {
  std::string name;
  std::string id{};
  std::string email{};

  /// Their names are the same, and neither id nor address tells them apart.
  bool may_be(const Listed& other) const;
};

/// Takes a name on each line, perhaps with an id or address, or a sheet with a header. Throws
/// Refusal, with the line.
std::vector<Listed> read_class_list(std::string_view bytes);

}  // namespace agon::course
