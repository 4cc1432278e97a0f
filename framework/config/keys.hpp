#pragma once

#include <string>
#include <vector>

#include "config/problems.hpp"

namespace agon::config {

/// Hands out the members of a map, and in the end complains of those that nobody asked for.
class Keys {
 public:
  /// Complaints read `OWNER has no NOUN "x"`. Anything but a map is a problem, and has no keys.
  Keys(const Node& map, std::string owner, Problems& problems, std::string noun = "key");

  /// Null if the key is missing or set to null. A key with nothing after it is a problem.
  const Node* take(std::string_view key);
  /// A missing key is a problem; `hint` says what belongs there.
  const Node* require(std::string_view key, std::string_view hint);
  void refuse_others();

 protected:
  const Node& map() const { return map_; }
  Problems& problems() const { return problems_; }

 private:
  const Node& map_;
  std::string owner_;
  std::string noun_;
  Problems& problems_;
  std::vector<std::string> known_;
  std::vector<bool> taken_;
};

}  // namespace agon::config
