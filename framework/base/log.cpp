#include "base/log.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_color_sinks.h>

#include <cstdio>
#include <cstdlib>
#include <mutex>

#include "base/text.hpp"

namespace agon::log {
namespace {

std::mutex terminal_mutex;
bool status_is_shown = false;

spdlog::logger& logger() {
  static spdlog::logger made = [] {
    const auto colours = std::getenv("NO_COLOR") != nullptr ? spdlog::color_mode::never
                                                            : spdlog::color_mode::automatic;
    spdlog::logger logger("agon", std::make_shared<spdlog::sinks::stderr_color_sink_mt>(colours));
    logger.set_pattern("%^%l:%$ %v");
    return logger;
  }();
  return made;
}

void clear_status() {
  if (status_is_shown) std::fputs("\r\x1b[K", stderr);
  status_is_shown = false;
}

void say(spdlog::level::level_enum level, std::string_view message) {
  const std::lock_guard lock(terminal_mutex);
  clear_status();
  // As a string_view_t it is a message, and not a format.
  logger().log(level, spdlog::string_view_t(printable(message)));
}

}  // namespace

void be_quiet() { logger().set_level(spdlog::level::warn); }
void info(std::string_view message) { say(spdlog::level::info, message); }
void warn(std::string_view message) { say(spdlog::level::warn, message); }
void error(std::string_view message) { say(spdlog::level::err, message); }

void show_status(std::string_view line) {
  const std::lock_guard lock(terminal_mutex);
  clear_status();
  std::fputs(printable(line).c_str(), stderr);
  status_is_shown = !line.empty();
}

}  // namespace agon::log
