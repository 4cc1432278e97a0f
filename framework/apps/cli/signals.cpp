#include "apps/cli/signals.hpp"

#include <unistd.h>

#include <csignal>
#include <string_view>

namespace agon::cli {
namespace {

constexpr unsigned grace_seconds = 3;

std::atomic<Stop*> signalled = nullptr;

void end_at_once(int) {
  constexpr std::string_view message = "\nagon: interrupted\n";
  [[maybe_unused]] const auto written = write(STDERR_FILENO, message.data(), message.size());
  _exit(130);
}

void ask_to_stop(int signal) {
  Stop* const stop = signalled.exchange(nullptr);
  if (stop == nullptr) return end_at_once(signal);
  stop->request();
  std::signal(SIGALRM, end_at_once);
  alarm(grace_seconds);
}

}  // namespace

StopSignals::StopSignals(Stop& stop) {
  signalled = &stop;
  std::signal(SIGINT, ask_to_stop);
  std::signal(SIGTERM, ask_to_stop);
}

StopSignals::~StopSignals() { signalled = nullptr; }

}  // namespace agon::cli
