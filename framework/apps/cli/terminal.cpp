#include "apps/cli/terminal.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <unistd.h>

#include <agon/words.hpp>
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <mutex>

#include "base/text.hpp"

namespace agon::cli {
namespace {

using Clock = std::chrono::steady_clock;

std::mutex terminal_mutex;
bool bar_is_shown = false;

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

void clear_bar() {
  if (bar_is_shown) std::fputs("\r\x1b[K", stderr);
  bar_is_shown = false;
}

void say(spdlog::level::level_enum level, std::string_view message) {
  const std::lock_guard lock(terminal_mutex);
  clear_bar();
  // As a string_view_t it is a message, and not a format.
  logger().log(level, spdlog::string_view_t(printable(message)));
}

void draw_bar(std::string_view stage, double share) {
  constexpr std::chrono::milliseconds redraw_after(150);
  static Clock::time_point start;
  static Clock::time_point last_drawn;
  const std::lock_guard lock(terminal_mutex);
  const Clock::time_point now = Clock::now();
  if (share == 0) start = last_drawn = now;
  if (share == 1) clear_bar();
  if (share == 1 || now - last_drawn < redraw_after) return;
  last_drawn = now;
  clear_bar();
  const std::chrono::duration<double> so_far = now - start;
  std::fputs(progress_line(stage, share, so_far.count()).c_str(), stderr);
  bar_is_shown = true;
}

std::string duration_in_words(double seconds) {
  if (seconds < 90) return decimal(std::ceil(seconds), 0) + " s";
  if (seconds < 90 * 60) return decimal(seconds / 60, 0) + " min";
  return decimal(seconds / 3600, 1) + " h";
}

}  // namespace

std::string progress_line(std::string_view label, double share, double seconds_so_far) {
  constexpr std::size_t bar_width = 24;
  constexpr std::size_t label_bytes = 28;
  share = std::clamp(share, 0.0, 1.0);
  const auto filled = static_cast<std::size_t>(share * bar_width);
  return concat(
      shortened(on_one_line(label), label_bytes), " [", std::string(filled, '#'),
      std::string(bar_width - filled, '.'), "] ", decimal(std::floor(100 * share), 0), "%",
      share > 0 ? concat("  ", duration_in_words(seconds_so_far * (1 - share) / share), " left")
                : "");
}

void print(std::string_view text) {
  const std::string safe = printable(text);
  if (std::fwrite(safe.data(), 1, safe.size(), stdout) != safe.size() || std::fflush(stdout) != 0) {
    throw Error("cannot write to standard output");
  }
}

void say_warning(std::string_view message) { say(spdlog::level::warn, message); }
void say_error(std::string_view message) { say(spdlog::level::err, message); }

Listener terminal_listener(bool is_quiet) {
  Listener listener{[is_quiet](Level level, std::string_view message) {
    if (level == Level::warning) say_warning(message);
    if (level == Level::info && !is_quiet) say(spdlog::level::info, message);
  }};
  if (!is_quiet && isatty(STDERR_FILENO) != 0) listener.progress = draw_bar;
  return listener;
}

}  // namespace agon::cli
