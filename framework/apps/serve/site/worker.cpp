#include "apps/serve/site/worker.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <agon/words.hpp>
#include <algorithm>
#include <array>
#include <cmath>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <fstream>

#include "apps/serve/site/denied.hpp"
#include "apps/serve/wire/json.hpp"
#include "base/formats.hpp"

namespace agon::serve {
namespace {

constexpr int worker_socket = 3;
constexpr std::string_view late_line = "late\n";
constexpr int clock_seconds_per_second = 10;

void send_whole(std::string_view text) {
  while (!text.empty()) {
    const ssize_t written = write(worker_socket, text.data(), text.size());
    if (written < 0) _exit(1);
    text.remove_prefix(static_cast<std::size_t>(written));
  }
}

/// 0 stops both timers.
void allow_seconds(double seconds) {
  const long micro = std::lround(seconds * 1e6);
  const itimerval timer{{}, {micro / 1'000'000, micro % 1'000'000}};
  setitimer(ITIMER_PROF, &timer, nullptr);
  alarm(static_cast<unsigned>(std::ceil(seconds)) * clock_seconds_per_second);
}

void confine(int socket, const Allowance& allowance) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  setpgid(0, 0);
  setpriority(PRIO_PROCESS, 0, std::min(getpriority(PRIO_PROCESS, 0) + allowance.niceness, 19));
  dup2(socket, worker_socket);
  fcntl(worker_socket, F_SETFD, FD_CLOEXEC);
  closefrom(worker_socket + 1);
  for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, SIG_DFL);
  for (const int signal : {SIGPROF, SIGALRM}) {
    std::signal(signal, [](int) {
      send_whole(late_line);
      _exit(1);
    });
  }
  const rlimit no_core{0, 0};
  setrlimit(RLIMIT_CORE, &no_core);
  if (allowance.megabytes == 0) return;
  rlim_t pages = 0;
  std::ifstream("/proc/self/statm") >> pages;
  const rlim_t bytes = pages * getpagesize() + allowance.megabytes * 1'000'000;
  const rlimit memory{bytes, bytes};
  setrlimit(RLIMIT_AS, &memory);
}

[[noreturn]] void be_worker(int socket, const Allowance& allowance,
                            const std::function<Value(const Value&)>& work) noexcept {
  confine(socket, allowance);
  FILE* const questions = fdopen(worker_socket, "r");
  char* line = nullptr;
  for (std::size_t room = 0; getline(&line, &room, questions) > 0;) {
    Value answer = Value::map();
    allow_seconds(allowance.seconds);
    try {
      answer.set("value", work(parse_json(line)));
    } catch (const std::bad_alloc&) {
      answer.set("error", concat("that is past the server's limit of ", allowance.megabytes,
                                 " MB of memory; ask for less"));
    } catch (const std::exception& error) {
      answer.set("error", error.what());
    }
    allow_seconds(0);
    send_whole(answer.to_json() + '\n');
  }
  _exit(0);
}

/// A large process takes a while to go, so each is collected when a later one ends.
void end_process(int process) {
  static std::vector<int> ending;
  kill(-process, SIGKILL);
  kill(process, SIGKILL);
  ending.push_back(process);
  std::erase_if(ending, [](int one) { return waitpid(one, nullptr, WNOHANG) != 0; });
}

}  // namespace

const Value& Answer::value_or_throw() const {
  if (!error.empty()) throw Refusal(error);
  return value;
}

Worker::Worker(Loop& loop, Allowance allowance, const std::function<Value(const Value&)>& work)
    : allowance_(allowance) {
  formats();  // Loaded later, it would take 40 MB of the allowance.
  std::array<int, 2> ends{-1, -1};
  std::fflush(nullptr);
  process_ = socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) == 0 ? fork() : -1;
  if (process_ == 0) be_worker(ends[1], allowance, work);
  const std::string failure = std::strerror(errno);
  close(ends[1]);
  if (process_ < 0) {
    close(ends[0]);
    throw Denied(Denied::busy, "the server cannot start a process: " + failure);
  }
  channel_ = loop.channel(ends[0], [this](const auto& line) { hear(line); });
}

Worker::~Worker() { end_process(process_); }

void Worker::ask(const Value& question, OnAnswer on_answer) {
  on_answer_ = std::move(on_answer);
  channel_->send(question.to_json());
}

void Worker::hear(const std::optional<std::string>& line) {
  Answer answer;
  if (!line || *line + '\n' == late_line) {
    channel_.reset();
    answer.is_late = line.has_value();
    answer.error = line ? concat("that is past the server's limit of ", allowance_.seconds,
                                 " seconds of work; ask for less")
                        : "the work crashed, or needs more room than the server has; ask for less";
  } else {
    try {
      const Value said = parse_json(*line);
      answer = {said["value"], said.has("error") ? said["error"].as_text() : ""};
    } catch (const Refusal& refusal) {
      answer.error = refusal.what();
    }
  }
  if (const OnAnswer on_answer = std::exchange(on_answer_, nullptr)) on_answer(answer);
}

void Queue::add(const std::string& owner, std::function<Value()> work, OnAnswer on_answer) {
  if (waiting_.size() >= most_waiting_) {
    throw Denied(Denied::busy, concat("the server is busy, and ", most_waiting_,
                                      " others are waiting; try again in a minute"));
  }
  // An owner's second piece goes behind everyone's first, and so on.
  const auto earlier = std::ranges::count(waiting_, owner, &Piece::owner);
  std::map<std::string, std::ptrdiff_t> seen;
  auto place = waiting_.begin();
  while (place != waiting_.end() && seen[place->owner]++ <= earlier) ++place;
  waiting_.insert(place, {owner, std::move(work), std::move(on_answer)});
  loop_.after(0, [this] { start_next(); });
}

void Queue::start_next() {
  if (worker_ || waiting_.empty()) return;
  const Piece piece = std::move(waiting_.front());
  waiting_.pop_front();
  const auto finish = [this, on_answer = piece.on_answer](const Answer& answer) {
    worker_.reset();
    loop_.after(0, [this] { start_next(); });
    on_answer(answer);
  };
  try {
    worker_ =
        std::make_unique<Worker>(loop_, allowance_, [&](const Value&) { return piece.work(); });
  } catch (const Denied& denied) {
    return finish({{}, denied.what()});
  }
  worker_->ask({}, finish);
}

}  // namespace agon::serve
