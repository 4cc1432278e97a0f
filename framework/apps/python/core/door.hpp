// An engine as Python holds it.
#pragma once

#include <deque>
#include <map>
#include <mutex>

#include "bridge/bridge.hpp"
#include "engine/engine.hpp"

namespace agon::python {

class Door {
 public:
  /// `jobs` of 0 means all cores.
  Door(const fs::path& prefix, const fs::path& module, int jobs, std::vector<fs::path> plugins);

  engine::Engine& engine() { return engine_; }
  /// A game's class or a function. Returns the name that a spec knows it by.
  std::string admit(pybind11::handle source, std::string name);

  /// Does the work on another thread, so that this one can hear Ctrl-C. Meanwhile it calls
  /// `watcher.tell(stage, share, messages)`, and `watcher.hurry()` while stopped work drags on.
  void wait_for(const std::function<void()>& work, pybind11::handle watcher);

 private:
  Listener listener();
  const Plugin* load_python(const fs::path& path);
  void tell(pybind11::handle watcher);

  std::mutex news_mutex_;
  std::string stage_;
  double share_ = 1;
  Value messages_ = Value::list();  ///< Each: whether it is a warning, and its text.

  std::deque<Components> residents_;
  std::map<fs::path, const Plugin*> files_;
  Context context_;
  engine::Engine engine_;
};

}  // namespace agon::python
