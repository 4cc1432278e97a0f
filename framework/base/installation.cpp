#include "base/installation.hpp"

#include "base/hash.hpp"

namespace agon::installation {

const char* version() { return AGON_VERSION; }
fs::path program() { return fs::read_symlink("/proc/self/exe"); }
fs::path prefix() { return program().parent_path().parent_path(); }

const std::map<std::string, std::string>& file_hashes() {
  static const auto hashes = [] {
    std::map<std::string, std::string> found{{"program", hash_of_file(program())}};
    for (const fs::path& folder : {prefix() / "lib/agon", data() / "python"}) {
      std::error_code missing;
      for (const fs::directory_entry& file : fs::directory_iterator(folder, missing)) {
        if (file.is_regular_file()) found[file.path().filename()] = hash_of_file(file.path());
      }
    }
    return found;
  }();
  return hashes;
}

}  // namespace agon::installation
