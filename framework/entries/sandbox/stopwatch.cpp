#include "entries/sandbox/stopwatch.hpp"

#include <unistd.h>

#include <agon/error.hpp>
#include <algorithm>
#include <ctime>
#include <fstream>

#include "base/files.hpp"
#include "base/text.hpp"

namespace agon::entries {
namespace {

struct Activity {
  bool is_awake = false;
  double seconds = 0;
};

/// Sums up the numbered folders in /proc or in a process's task/ that belong to `group`.
Activity activity_in(const fs::path& folder, std::optional<pid_t> group) {
  // The fields of `stat` after the program's name; see proc(5).
  constexpr std::size_t state = 0, process_group = 2, first_time = 11, last_time = 14;
  Activity activity;
  std::error_code gone;
  for (fs::directory_iterator each(folder, gone), end; each != end; each.increment(gone)) {
    if (std::isdigit(each->path().filename().native().front()) == 0) continue;
    std::string line;
    std::getline(std::ifstream(each->path() / "stat"), line, '\0');
    const auto fields = split(trimmed(std::string_view(line).substr(line.rfind(')') + 1)), ' ');
    if (fields.size() <= last_time || (group && fields[process_group] != std::to_string(*group))) {
      continue;
    }
    activity.is_awake |= fields[state] == "R" || fields[state] == "D";
    for (std::size_t time = first_time; time <= last_time; ++time) {
      activity.seconds += std::stod(fields[time]) / static_cast<double>(sysconf(_SC_CLK_TCK));
    }
  }
  return activity;
}

}  // namespace

Stopwatch::Stopwatch(pid_t id, Of scope) : id_(id), scope_(scope) {
  if (clock_getcpuclockid(id, &processor_clock_) != 0) {
    throw Error("the machine cannot measure an entry's processor time");
  }
}

void Stopwatch::start_lap() {
  worked_before_lap_ = worked_;
  asleep_ = 0;
  was_asleep_ = false;
  last_look_ = Clock::now();
}

void Stopwatch::look() {
  const bool is_group = scope_ == Of::group;
  const double interval = is_group ? 0.1 : 0.01;
  const Clock::time_point now = Clock::now();
  const double elapsed = std::chrono::duration<double>(now - last_look_).count();
  if (elapsed < interval) return;
  const Activity activity = is_group ? activity_in("/proc", id_)
                                     : activity_in("/proc/" + std::to_string(id_) + "/task", {});
  // One look proves nothing: it may have answered just before. Nor does a long gap, in which the
  // host itself was held up or suspended.
  if (was_asleep_ && !activity.is_awake) asleep_ += std::min(elapsed, 5 * interval);
  was_asleep_ = !activity.is_awake;
  if (is_group) worked_ = activity.seconds;
  last_look_ = now;
}

Spent Stopwatch::read() {
  timespec time{};
  if (scope_ == Of::process && clock_gettime(processor_clock_, &time) == 0) {
    worked_ = static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) * 1e-9;
  }
  return {worked_ - worked_before_lap_, asleep_};
}

}  // namespace agon::entries
