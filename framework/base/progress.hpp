#pragma once

#include <mutex>
#include <string>

#include "base/context.hpp"

namespace agon {

/// Tells a context's listener how far one stage of work has come. Safe on any thread.
class Progress {
 public:
  Progress(const Context& context, std::string stage, double total)
      : tell_(context.listener.progress), stage_(std::move(stage)), total_(total) {
    if (tell_) tell_(stage_, 0);
  }
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() {
    if (tell_) tell_(stage_, 1);
  }

  void advance(double amount) {
    if (!tell_) return;
    const std::lock_guard lock(mutex_);
    done_ += amount;
    if (done_ > 0 && done_ < total_) tell_(stage_, done_ / total_);
  }

 private:
  const std::function<void(std::string_view, double)>& tell_;
  std::string stage_;
  double total_;
  std::mutex mutex_;
  double done_ = 0;
};

}  // namespace agon
