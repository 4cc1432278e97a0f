#include <unistd.h>

#include <agon/error.hpp>
#include <agon/saving.hpp>
#include <agon/words.hpp>
#include <atomic>
#include <filesystem>
#include <fstream>

namespace agon {
namespace {

namespace fs = std::filesystem;

/// A file beside its target, which is removed unless it has taken the target's place.
class Draft {
 public:
  explicit Draft(const std::string& target) {
    static std::atomic<int> drafts = 0;
    path_ = concat(target, ".", ::getpid(), ".", drafts++, ".part");
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() {
    std::error_code ignored;
    fs::remove(path_, ignored);
  }
  const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

}  // namespace

void require_place_for(const std::string& path, FileKind kind) {
  std::error_code ignored;
  fs::path folder = fs::path(path).parent_path();
  while (folder.has_relative_path() && !fs::exists(folder, ignored)) folder = folder.parent_path();
  if (!folder.empty() && !fs::is_directory(folder, ignored)) {
    throw Refusal(concat("cannot save to ", path, ", since ", folder.string(), " is not a folder"));
  }
  if (fs::path(path).has_filename() && !fs::exists(path, ignored)) return;
  if (!fs::is_regular_file(path, ignored)) {
    throw Refusal(concat("cannot save to ", path, ", which is not a file; give a file's name"));
  }
  std::string start(1024, ' ');
  std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
  if (fs::file_size(path, ignored) == 0 ||
      start.find(concat("\"", kind.type, "\"")) != std::string::npos)
    return;
  throw Refusal(concat("saving would overwrite ", path, ", which is not a ", kind.noun,
                       "; choose another name"));
}

void replace_file(const std::string& path, FileKind kind,
                  const std::function<void(std::ostream&)>& write) {
  require_place_for(path, kind);
  std::error_code failure;
  const auto require = [&](bool written) {
    if (!written && !failure) failure.assign(errno, std::generic_category());
    if (!written || failure) throw Error(concat("cannot write ", path, ": ", failure.message()));
  };
  fs::create_directories(fs::absolute(path).parent_path(), failure);
  const Draft draft(path);
  std::ofstream out(draft.path(), std::ios::binary);
  require(out.good());
  write(out);
  out.close();
  require(out.good());
  fs::rename(draft.path(), path, failure);
  require(true);
}

}  // namespace agon
