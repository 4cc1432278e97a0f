// All that work needs of the program around it. Two contexts share nothing.
#pragma once

#include <functional>
#include <string_view>

#include "base/installation.hpp"
#include "base/pool.hpp"
#include "base/stop.hpp"

namespace agon {

enum class Level : std::uint8_t { info, warning };

/// How work is heard from while it lasts. Either may be empty, and is called on any thread.
struct Listener {
  std::function<void(Level, std::string_view message)> log{};
  /// `share` rises from 0, and is 1 just once: when the stage has ended, however it did.
  std::function<void(std::string_view stage, double share)> progress{};
};

class Context {
 public:
  explicit Context(Installation installation, int jobs = available_cores(), Listener listener = {})
      : installation(std::move(installation)), listener(std::move(listener)), pool(jobs, stop) {}

  void log(Level level, std::string_view message) const {
    if (listener.log) listener.log(level, message);
  }

  const Installation installation;
  const Listener listener;
  /// False for input from strangers, which may then name no file to read, write or load.
  bool takes_paths = true;
  Stop stop;
  Pool pool;
};

}  // namespace agon
