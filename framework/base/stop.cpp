#include "base/stop.hpp"

#include <unistd.h>

#include <agon/error.hpp>
#include <atomic>
#include <csignal>
#include <string_view>

namespace agon {
namespace {

constexpr unsigned grace_seconds = 3;

std::atomic<bool> stopping = false;

void end_at_once(int) {
  constexpr std::string_view message = "\nagon: interrupted\n";
  [[maybe_unused]] const auto written = write(STDERR_FILENO, message.data(), message.size());
  _exit(130);
}

void ask_to_stop(int signal) {
  if (stopping.exchange(true)) end_at_once(signal);
  std::signal(SIGALRM, end_at_once);
  alarm(grace_seconds);
}

}  // namespace

void catch_stop_signals() {
  std::signal(SIGINT, ask_to_stop);
  std::signal(SIGTERM, ask_to_stop);
}

bool stop_requested() { return stopping.load(std::memory_order_relaxed); }

void throw_if_stopped() {
  if (stop_requested()) throw Interrupted();
}

}  // namespace agon
