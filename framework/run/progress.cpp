#include "run/progress.hpp"

#include <unistd.h>

#include <agon/words.hpp>
#include <algorithm>
#include <cmath>

#include "base/log.hpp"
#include "base/text.hpp"

namespace agon::run {
namespace {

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

Progress::Progress(std::string label, double total, bool is_wanted)
    : label_(std::move(label)), total_(total), is_shown_(is_wanted && isatty(STDERR_FILENO) != 0) {}

Progress::~Progress() {
  if (is_shown_) log::show_status("");
}

void Progress::advance(double amount) {
  constexpr std::chrono::milliseconds redraw_after(150);
  if (!is_shown_) return;
  const std::lock_guard lock(mutex_);
  done_ += amount;
  const Clock::time_point now = Clock::now();
  if (now - last_drawn_ < redraw_after) return;
  last_drawn_ = now;
  log::show_status(
      progress_line(label_, done_ / total_, std::chrono::duration<double>(now - start_).count()));
}

}  // namespace agon::run
