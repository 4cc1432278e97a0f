#include "room.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <fstream>

#include "common/game_kinds.hpp"

namespace agon::solvers::cfr {
namespace {

std::uint64_t bytes_of_machine() {
  auto bytes = static_cast<std::uint64_t>(::sysconf(_SC_PHYS_PAGES) * ::sysconf(_SC_PAGESIZE));
  if (rlimit limit{}; ::getrlimit(RLIMIT_AS, &limit) == 0) {
    bytes = std::min<std::uint64_t>(bytes, limit.rlim_cur);
  }
  // A container or a batch job has its limit on some control group above this process.
  std::ifstream groups("/proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    if (!line.starts_with("0::/")) continue;
    for (std::filesystem::path group = "/sys/fs/cgroup" + line.substr(3); group != "/sys/fs";
         group = group.parent_path()) {
      std::uint64_t most = 0;
      if (std::ifstream(group / "memory.max") >> most) bytes = std::min(bytes, most);
    }
  }
  return bytes;
}

/// Whether this process has three quarters of what it may use.
bool is_crowded() {
  static const std::uint64_t most = bytes_of_machine() / 4 * 3;
  std::uint64_t mapped = 0;
  std::uint64_t resident = 0;
  std::ifstream("/proc/self/statm") >> mapped >> resident;
  return resident * ::sysconf(_SC_PAGESIZE) > most;
}

}  // namespace

Room Room::of_machine() { return {static_cast<std::int64_t>(bytes_of_machine() >> 21), true}; }

std::optional<Room> Room::read(Params& params, std::string_view help) {
  const std::optional<int> megabytes = params.optional_integer("memory_mb", {1, 200'000}, help);
  return megabytes ? std::optional(Room{*megabytes}) : std::nullopt;
}

bool Room::is_full(std::size_t used) const {
  return used > bytes() || (follows_machine && used > fixed().bytes() && is_crowded());
}

void Room::refuse(const AnyGame& game) const {
  throw Refusal(concat(
      "the tree of this ", game.name(), " is too large for the limit of ", grouped(megabytes),
      " MB", follows_machine && is_crowded() ? ", beside the other jobs" : "",
      "; use method: sampled for a rough answer, or mcts to play. It may fit with smaller "
      "parameters or a higher memory_mb",
      is_open(game) ? ", or if you use solve, which shares repeated positions" : ""));
}

}  // namespace agon::solvers::cfr
