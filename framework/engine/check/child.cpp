#include "engine/check/child.hpp"

#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <agon/error.hpp>
#include <agon/words.hpp>
#include <array>
#include <csignal>
#include <cstdio>
#include <cstring>

namespace agon::checking {
namespace {

/// Processor time finds a busy loop soonest. The clock is for a sleeper, and must allow for a
/// machine that is busy with other things.
constexpr unsigned wall_seconds_per_second = 6;

[[noreturn]] void be_child(int pipe, int patience_seconds,
                           const std::function<bool(const Reporter&)>& work) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  const rlimit no_core{0, 0};
  setrlimit(RLIMIT_CORE, &no_core);
  for (const int signal : {SIGINT, SIGTERM, SIGALRM}) std::signal(signal, SIG_DFL);
  const Reporter reporter(pipe, patience_seconds);
  char verdict = 'f';
  try {
    reporter.begin("starting");
    verdict = work(reporter) ? 'p' : 'f';
  } catch (const Refusal& refusal) {
    reporter.begin(refusal.what());
    verdict = 'r';
  } catch (const std::exception& error) {
    reporter.say(concat("  FAIL  it threw: ", error.what(), "\n"));
  }
  std::fflush(nullptr);
  _exit(write(pipe, std::array{verdict, '\0'}.data(), 2) == 2 ? 0 : 1);
}

/// Returns the verdict, or 0 if none came.
char listen(int pipe, ChildResult& result) {
  char verdict = 0;
  std::string message;
  std::array<char, 4096> block;
  for (ssize_t size = 0; (size = read(pipe, block.data(), block.size())) > 0;) {
    for (const char letter : std::string_view(block.data(), static_cast<std::size_t>(size))) {
      if (letter != '\0' || message.empty()) {
        message += letter;
        continue;
      }
      const char kind = message.front();
      const std::string text = std::exchange(message, "").substr(1);
      if (kind == 's') result.said += text;
      if (kind == 't') result.trace.push_back(text);
      if (kind == 'b') {
        result.last_step = text;
        result.trace.clear();
      }
      if (kind == 'p' || kind == 'f' || kind == 'r') verdict = kind;
    }
  }
  return verdict;
}

}  // namespace

void Reporter::send(char kind, std::string_view text) const {
  std::string message = kind + std::string(text);
  std::erase(message, '\0');
  message += '\0';
  for (std::string_view rest = message; !rest.empty();) {
    const ssize_t written = write(pipe_, rest.data(), rest.size());
    if (written < 0) _exit(1);
    rest.remove_prefix(static_cast<std::size_t>(written));
  }
}

void Reporter::begin(std::string_view step) const {
  const itimerval timer{{}, {patience_seconds_, 0}};
  setitimer(ITIMER_PROF, &timer, nullptr);
  alarm(static_cast<unsigned>(patience_seconds_) * wall_seconds_per_second);
  send('b', step);
}

ChildResult in_child(const Stop& stop, int patience_seconds,
                     const std::function<bool(const Reporter&)>& work) {
  std::array<int, 2> ends{};
  std::fflush(nullptr);
  const pid_t child = pipe(ends.data()) == 0 ? fork() : -1;
  if (child < 0) throw Error(concat("cannot start a process: ", std::strerror(errno)));
  if (child == 0) be_child(ends[1], patience_seconds, work);
  close(ends[1]);
  ChildResult result;
  const char verdict = listen(ends[0], result);
  close(ends[0]);
  int status = 0;
  waitpid(child, &status, 0);
  stop.check();
  if (verdict == 'r') throw Refusal(result.last_step);
  result.passed = verdict == 'p';
  if (verdict != 0) return result;
  if (!WIFSIGNALED(status)) {
    result.accident = concat("ended the program with status ", WEXITSTATUS(status));
  } else if (WTERMSIG(status) == SIGPROF || WTERMSIG(status) == SIGALRM) {
    result.accident = concat("hung (no progress in ", patience_seconds, " s)");
  } else {
    result.accident = concat("crashed (", strsignal(WTERMSIG(status)), ")");
  }
  return result;
}

}  // namespace agon::checking
