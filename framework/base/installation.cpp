#include "base/installation.hpp"

#include <mutex>

#include "base/hash.hpp"

namespace agon {

const char* version() { return AGON_VERSION; }

struct Installation::Hashes {
  std::once_flag once;
  std::map<std::string, std::string> by_name;
};

Installation::Installation(fs::path prefix, fs::path program)
    : prefix_(std::move(prefix)),
      program_(std::move(program)),
      hashes_(std::make_shared<Hashes>()) {}

Installation Installation::of_program() {
  const fs::path program = fs::read_symlink("/proc/self/exe");
  return {program.parent_path().parent_path(), program};
}

const std::map<std::string, std::string>& Installation::file_hashes() const {
  std::call_once(hashes_->once, [this] {
    hashes_->by_name["program"] = hash_of_file(program_);
    for (const fs::path& folder : {prefix_ / "lib/agon", data() / "python", data() / "java"}) {
      std::error_code missing;
      for (const fs::directory_entry& file : fs::directory_iterator(folder, missing)) {
        if (file.is_regular_file()) hashes_->by_name[file.path().filename()] = hash_of_file(file);
      }
    }
  });
  return hashes_->by_name;
}

}  // namespace agon
