// Games and strategies that are written in Python, as the host's components.
//
// Call what is declared here with the GIL held. What it makes takes the GIL by itself, on any
// thread. An author's mistake is an Error, and KeyboardInterrupt is Interrupted.
#pragma once

#include <pybind11/pytypes.h>

#include <agon/boundary/plugin.hpp>
#include <agon/value.hpp>
#include <deque>
#include <vector>

namespace agon::python {

/// Takes None, numbers, fractions, text, paths, dicts and other collections. Else throws Refusal.
Value to_value(pybind11::handle object);
/// An exact number that is no integer, such as a payoff, becomes a `Fraction`.
pybind11::object to_python(const Value& value);

/// A plugin that is put together at run time. It must outlive the catalogue that lists it, and
/// gain no component once it is listed.
class Components {
 public:
  Components() = default;
  Components(const Components&) = delete;
  Components& operator=(const Components&) = delete;
  /// Needs no GIL.
  ~Components();

  /// Adds a subclass of `agon.Game` as a game, or a function `choose(view, moves)` as a strategy
  /// for every game, and returns its name: by default, its own. Throws Refusal for anything else.
  const std::string& add(pybind11::handle source, std::string name = {});
  /// Runs a file, and adds the games that it defines. Throws Refusal, with any traceback.
  void add_file(const std::string& path);

  /// Its address is the `origin` of its components' errors.
  const Plugin& plugin() const { return plugin_; }

 private:
  std::deque<std::string> words_;
  std::vector<Component> components_;
  Plugin plugin_;
};

/// Releases the GIL for long work. Unlike `gil_scoped_release` it also lets the host's threads into
/// Python when the work is started from inside a strategy.
class WithoutPython {
 public:
  WithoutPython();
  WithoutPython(const WithoutPython&) = delete;
  WithoutPython& operator=(const WithoutPython&) = delete;
  ~WithoutPython();

 private:
  int depth_;
  PyThreadState* thread_;
};

}  // namespace agon::python
