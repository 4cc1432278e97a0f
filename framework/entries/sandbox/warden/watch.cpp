#include "entries/sandbox/warden/watch.hpp"

#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include <fstream>

#include "entries/sandbox/warden/filter.hpp"
#include "entries/sandbox/warden/require.hpp"

namespace agon::warden {

using entries::Isolation;
using entries::Report;

Watch::Watch(int memory_mb, Isolation isolation, fs::path scratch)
    : memory_mb_(memory_mb), isolation_(isolation), scratch_(std::move(scratch)) {
  at_start_ = used("/proc/none");
}

std::optional<Report::Kind> Watch::breach(pid_t job) {
  // The last thread, since the first shows nothing once it has ended.
  fs::path process = "/proc/" + std::to_string(job);
  std::error_code gone;
  for (fs::directory_iterator each(process / "task", gone), end; each != end;
       each.increment(gone)) {
    process = each->path();
  }
  std::int64_t mapped = 0;
  std::int64_t resident = 0;
  std::int64_t shared = 0;
  std::ifstream(process / "statm") >> mapped >> resident >> shared;
  if ((resident - shared) * getpagesize() > memory_mb_ * entries::megabyte) {
    return Report::Kind::over_memory;
  }
  const Clock::time_point start = Clock::now();
  if (isolation_ == Isolation::none || start < next_count_) return std::nullopt;
  if (threads_of(job) > 2 * most_threads) return Report::Kind::over_memory;
  const Used now = used(process);
  // Counting many files must not take much of a core.
  next_count_ = start + std::min<Clock::duration>(10 * (Clock::now() - start), 10 * watch_interval);
  if (now.files - at_start_.files > entries::most_scratch_files ||
      now.bytes - at_start_.bytes >= entries::most_scratch_mb * entries::megabyte) {
    return Report::Kind::over_scratch;
  }
  return std::nullopt;
}

Watch::Used Watch::used(const fs::path& process) const {
  if (isolation_ == Isolation::none) return {};
  if (isolation_ == Isolation::namespaces) {
    struct statvfs scratch{};
    statvfs(scratch_.c_str(), &scratch);
    return {static_cast<std::int64_t>(scratch.f_files - scratch.f_ffree),
            static_cast<std::int64_t>((scratch.f_blocks - scratch.f_bfree) * scratch.f_frsize)};
  }
  constexpr Used too_much{.files = 1LL << 40};
  Used sum;
  struct stat file{};
  const auto add = [&] {
    sum.files += 1;
    sum.bytes += S_ISREG(file.st_mode) ? file.st_blocks * 512 : 0;
  };
  std::error_code gone;
  for (std::vector<fs::path> folders{scratch_}; !folders.empty();) {
    fs::directory_iterator each(folders.back(), gone);
    folders.pop_back();
    for (; each != fs::directory_iterator(); each.increment(gone)) {
      if (lstat(each->path().c_str(), &file) != 0) {
        if (errno == ENAMETOOLONG) return too_much;
        continue;
      }
      add();
      if (S_ISDIR(file.st_mode)) folders.push_back(each->path());
    }
  }
  // A deleted file keeps its space while it is open or mapped. A map does not tell how much.
  for (fs::directory_iterator each(process / "fd", gone), end; each != end; each.increment(gone)) {
    if (stat(each->path().c_str(), &file) == 0 && file.st_nlink == 0) add();
  }
  constexpr int most_deleted_maps = 32;
  int deleted_maps = 0;
  std::ifstream maps(process / "maps");
  for (std::string line; std::getline(maps, line);) {
    if (line.ends_with("(deleted)") && line.find(scratch_.native()) != line.npos) ++deleted_maps;
  }
  return deleted_maps > most_deleted_maps ? too_much : sum;
}

}  // namespace agon::warden
