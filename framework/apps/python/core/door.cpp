#include "core/door.hpp"

#include <future>

#include "base/formats.hpp"
#include "bridge/interpreter.hpp"

namespace agon::python {

Door::Door(const fs::path& prefix, const fs::path& module, int jobs, std::vector<fs::path> plugins)
    : context_({prefix, module}, jobs > 0 ? jobs : available_cores(), listener()),
      engine_(context_, std::move(plugins),
              {.load_python = [this](const fs::path& path) { return load_python(path); }}) {
  formats(prefix);  // The running program is Python, which has no such module beside it.
}

Listener Door::listener() {
  return {[this](Level level, std::string_view message) {
            const std::lock_guard lock(news_mutex_);
            messages_.push(Value::list({level == Level::warning, message}));
          },
          [this](std::string_view stage, double share) {
            const std::lock_guard lock(news_mutex_);
            stage_ = stage;
            share_ = share;
          }};
}

std::string Door::admit(py::handle source, std::string name) {
  Components& resident = residents_.emplace_back();
  std::string called = resident.add(source, std::move(name));
  engine_.admit(resident.plugin());
  return called;
}

const Plugin* Door::load_python(const fs::path& path) {
  const Inside inside;
  const Plugin*& plugin = files_[path];
  if (plugin == nullptr) {
    residents_.emplace_back().add_file(path.string());
    plugin = &residents_.back().plugin();
  }
  return plugin;
}

void Door::tell(py::handle watcher) {
  std::unique_lock lock(news_mutex_);
  const Value news = Value::list({stage_, share_, std::exchange(messages_, Value::list())});
  lock.unlock();
  watcher.attr("tell")(*to_python(news));
}

void Door::wait_for(const std::function<void()>& work, py::handle watcher) {
  context_.stop.withdraw();
  std::future<void> result = std::async(std::launch::async, work);
  const auto ends_within = [&](int milliseconds) {
    const WithoutPython meanwhile;
    return result.wait_for(std::chrono::milliseconds(milliseconds)) == std::future_status::ready;
  };
  try {
    while (!ends_within(50)) {
      if (PyErr_CheckSignals() != 0) throw py::error_already_set();
      tell(watcher);
    }
  } catch (...) {
    context_.stop.request();
    while (!ends_within(500)) {
      // Leaving before the work has would free what it uses, so even another Ctrl-C is dropped.
      Py_XDECREF(PyObject_CallMethod(watcher.ptr(), "hurry", nullptr));
      PyErr_Clear();
    }
    context_.stop.withdraw();
    throw;
  }
  tell(watcher);
  result.get();
}

}  // namespace agon::python
