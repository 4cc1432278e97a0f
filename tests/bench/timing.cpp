#include "timing.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <agon/error.hpp>
#include <agon/words.hpp>
#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <ctime>
#include <fstream>
#include <future>

namespace agon::bench {
namespace {

constexpr std::chrono::seconds between_looks{1};
constexpr double megabytes_per_kibibyte = 1024e-6;

pid_t start_program(std::vector<std::string>& arguments) {
  const char* const chosen = std::getenv("AGON");
  arguments.insert(arguments.begin(),
                   chosen != nullptr ? chosen : (test::build_folder() / "bin/agon").string());
  std::vector<char*> words;
  for (std::string& argument : arguments) words.push_back(argument.data());
  words.push_back(nullptr);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  pid_t process = 0;
  const int error = posix_spawn(&process, words[0], &actions, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw Error(concat("cannot start ", arguments[0], "; build it first"));
  return process;
}

/// Of a process and all below it, with shared pages counted once.
double megabytes_in_use(pid_t process) {
  const fs::path folder = concat("/proc/", process);
  std::ifstream memory(folder / "smaps_rollup");
  std::string word;
  while (memory >> word && word != "Pss:") continue;
  double kibibytes = 0;
  memory >> kibibytes;
  double megabytes = kibibytes * megabytes_per_kibibyte;
  // A process may end at any moment, and then counts as nothing.
  std::error_code gone;
  for (fs::directory_iterator thread(folder / "task", gone), end; thread != end;
       thread.increment(gone)) {
    std::ifstream children(thread->path() / "children");
    for (pid_t child = 0; children >> child;) megabytes += megabytes_in_use(child);
  }
  return megabytes;
}

double in_seconds(const timeval& time) {
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

}  // namespace

Cost time_program(std::vector<std::string> arguments) {
  const auto start = std::chrono::steady_clock::now();
  const pid_t process = start_program(arguments);
  int status = 0;
  rusage usage{};
  auto end = std::async(std::launch::async, [&] {
    wait4(process, &status, 0, &usage);
    return std::chrono::steady_clock::now();
  });
  Cost cost;
  while (end.wait_for(between_looks) != std::future_status::ready) {
    cost.all_megabytes = std::max(cost.all_megabytes, megabytes_in_use(process));
  }
  cost.wall_seconds = std::chrono::duration<double>(end.get() - start).count();
  if (status != 0) throw Error(concat("this failed: ", arguments));
  cost.seconds = in_seconds(usage.ru_utime) + in_seconds(usage.ru_stime);
  cost.megabytes = static_cast<double>(usage.ru_maxrss) * megabytes_per_kibibyte;
  return cost;
}

Cost time_scenario(const test::Desk& desk, const std::string& scenario, int jobs) {
  desk.write("s.yaml", scenario);
  return time_program({"run", desk.path("s.yaml"), "--out", desk.path("out"), "--fresh", "--quiet",
                       "--jobs", concat(jobs)});
}

std::string analysis(const std::string& keys) { return "analyses: [{name: it, " + keys + "}]\n"; }

std::string tournament(const std::string& keys) {
  return "tournaments: [{name: it, " + keys + "}]\n";
}

Value values_found(const test::Desk& desk) { return desk.json()["analyses"]["it"]["values"]; }

double seconds_of(const std::function<void()>& work) {
  const std::clock_t start = std::clock();
  work();
  return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

void add_row(const std::string& name, const std::function<Figures()>& measure) {
  benchmark::RegisterBenchmark(name.c_str(), [measure](benchmark::State& state) {
    while (state.KeepRunning()) state.counters = measure();
  })->Iterations(1);
}

}  // namespace agon::bench
