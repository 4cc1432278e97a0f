// What an entry's play depends on besides its own files and agon.
#pragma once

#include <map>

#include "entries/prepare.hpp"

namespace agon::entries {

/// Looks at each of the machine's files once. For one thread at a time.
class Runtimes {
 public:
  /// Changes with the programs that build and run the entry, and with the libraries that they
  /// offer it. No entry is started, and a missing program is no error yet.
  std::string hash_for(const Entry& entry, const Setup& setup);

 private:
  std::map<fs::path, std::string> stamps_;
};

}  // namespace agon::entries
