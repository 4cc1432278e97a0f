#include "store/folder.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <agon/error.hpp>
#include <agon/words.hpp>
#include <algorithm>
#include <array>
#include <fstream>
#include <thread>

namespace agon::store {
namespace {

/// A run that was just killed holds its lock a moment longer, so this waits up to a second.
/// Where the file system cannot lock a folder, SQLite's own lock still keeps a second run out.
bool take_lock(int descriptor, int kind) {
  for (int tries = 0; tries < 50; ++tries) {
    if (flock(descriptor, kind | LOCK_NB) == 0 || errno != EWOULDBLOCK) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  return false;
}

}  // namespace

FolderLock::FolderLock(const fs::path& folder, bool only_reading)
    : descriptor_(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
  if (descriptor_ < 0) {
    throw Refusal(concat("cannot open the folder ", folder.string(), ": ",
                         std::generic_category().message(errno)));
  }
  if (!take_lock(descriptor_, only_reading ? LOCK_SH : LOCK_EX)) {
    close(descriptor_);
    throw Refusal(concat("another run is using ", folder.string(), "; wait until it ends",
                         only_reading ? "" : ", or choose another folder with --out"));
  }
}

FolderLock::~FolderLock() { close(descriptor_); }

std::optional<std::uint32_t> stored_format(const fs::path& folder) {
  // Opening somebody else's database with SQLite could change it, so only its header is read.
  constexpr std::size_t version_offset = 60;
  constexpr std::size_t application_offset = 68;
  std::array<char, 100> header{};
  std::error_code ignored;
  if (!fs::is_regular_file(folder / store_name, ignored)) return std::nullopt;
  std::ifstream(folder / store_name, std::ios::binary).read(header.data(), header.size());
  const auto word_at = [&](std::size_t offset) {
    std::uint32_t word = 0;
    for (std::size_t i = 0; i < 4; ++i) {
      word = word << 8 | static_cast<unsigned char>(header[offset + i]);
    }
    return word;
  };
  if (word_at(application_offset) != application_id) {
    throw Refusal(concat((folder / store_name).string(),
                         " is damaged, or not an earlier run's; remove that folder yourself, or "
                         "choose another"));
  }
  return word_at(version_offset);
}

void require_empty(const fs::path& folder) {
  static constexpr std::array<std::string_view, 5> harmless{draft_name, ".DS_Store", ".gitkeep",
                                                            ".gitignore", "lost+found"};
  for (const fs::directory_entry& item : fs::directory_iterator(folder)) {
    const std::string name = item.path().filename().string();
    if (std::find(harmless.begin(), harmless.end(), name) != harmless.end()) continue;
    throw Refusal(concat(folder.string(), " is not an earlier run's folder, and holds ", name,
                         "; choose a new or empty folder with --out"));
  }
}

}  // namespace agon::store
