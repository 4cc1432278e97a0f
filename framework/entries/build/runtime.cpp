#include "entries/runtime.hpp"

#include <fts.h>
#include <sys/stat.h>
#include <unistd.h>

#include <agon/words.hpp>
#include <algorithm>
#include <array>
#include <cstring>

#include "base/hash.hpp"
#include "entries/build/languages.hpp"

namespace agon::entries {
namespace {

/// Changes by mere use, is run by no entry, or counts only where it is asked for itself.
bool is_left_out(std::string_view folder) {
  constexpr std::array<std::string_view, 4> names{"__pycache__", "test", "tests", "site-packages"};
  return std::ranges::find(names, folder) != names.end();
}

/// Of a file, or of all the files in a folder.
std::string sizes_and_times(std::string folder) {
  constexpr int most_files = 500'000;
  std::array<char*, 2> roots{folder.data(), nullptr};
  const auto by_name = [](const FTSENT** one, const FTSENT** other) {
    return std::strcmp((*one)->fts_name, (*other)->fts_name);
  };
  FTS* const tree = fts_open(roots.data(), FTS_COMFOLLOW | FTS_PHYSICAL | FTS_NOCHDIR, by_name);
  Packer all;
  FTSENT* each = nullptr;
  for (int count = 0; count < most_files && (each = fts_read(tree)) != nullptr; ++count) {
    if (each->fts_info == FTS_D && each->fts_level > 0 && is_left_out(each->fts_name)) {
      fts_set(tree, each, FTS_SKIP);
    } else if (each->fts_info == FTS_F || each->fts_info == FTS_SL) {
      const struct stat& file = *each->fts_statp;
      all.text(each->fts_path + folder.size()).number(file.st_size).number(file.st_mode);
      all.number(file.st_mtim.tv_sec).number(file.st_mtim.tv_nsec);
    }
  }
  fts_close(tree);
  return sha256(all.bytes());
}

/// A small file is known by its bytes, so that making it again alike changes nothing.
std::string stamp_of(const fs::path& path) {
  constexpr std::int64_t most_bytes_read = 8 * megabyte;
  struct stat found{};
  if (stat(path.c_str(), &found) != 0) return "absent";
  const bool is_read =
      S_ISREG(found.st_mode) && found.st_size <= most_bytes_read && access(path.c_str(), R_OK) == 0;
  return is_read ? sha256(read_file(path, most_bytes_read)) : sizes_and_times(path);
}

std::vector<fs::path> parts_of(const Entry& entry, const Setup& setup) {
  try {
    if (entry.language == Entry::Language::python)
      return python_parts(setup.context, setup.terms.python);
    return entry.language == Entry::Language::cpp ? cpp_parts() : command_parts(entry, setup);
  } catch (const Refusal&) {
    return {};  // `prepare` says so, if the entry is to play.
  }
}

}  // namespace

std::string Runtimes::hash_for(const Entry& entry, const Setup& setup) {
  std::vector<fs::path> parts = parts_of(entry, setup);
  parts.emplace_back("/etc/ld.so.cache");  // It lists the system's shared libraries.
  Packer all;
  all.number(setup.sandbox ? 1 : 0);
  all.number(setup.terms.keeps_globals && entry.language != Entry::Language::command ? 1 : 0);
  for (const fs::path& part : parts) {
    const auto [known, is_new] = stamps_.try_emplace(part);
    if (is_new) known->second = stamp_of(part);
    all.text(known->second);
  }
  return sha256(all.bytes());
}

}  // namespace agon::entries
