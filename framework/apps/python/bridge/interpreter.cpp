#include "bridge/interpreter.hpp"

#include <pthread.h>

#include <agon/words.hpp>
#include <mutex>
#include <optional>

#include "bridge/bridge.hpp"
#include "bridge/scripts.hpp"

namespace agon::python {
namespace {

/// Taken before the GIL.
std::mutex door;
thread_local int depth_inside = 0;

void wait_at_door() {
  if (door.try_lock()) return;
  PyThreadState* const thread = PyGILState_Check() != 0 ? PyEval_SaveThread() : nullptr;
  door.lock();
  if (thread != nullptr) PyEval_RestoreThread(thread);
}

/// A child has only the thread that forked, so no other may be inside at that moment.
void guard_forks() {
  static thread_local std::optional<Inside> forking;
  pthread_atfork(
      [] {
        // A thread that holds the GIL is in os.fork(), which tells Python by itself.
        if (Py_IsInitialized() == 0 || PyGILState_Check() != 0) return;
        forking.emplace();
        PyOS_BeforeFork();
      },
      [] {
        if (forking) PyOS_AfterFork_Parent();
        forking.reset();
      },
      [] {
        if (forking) PyOS_AfterFork_Child();
        forking.reset();
        if (depth_inside == 0) std::construct_at(&door);
      });
}

py::object run_as_module(const std::string& name, const char* source) {
  const py::module_ builtins = py::module_::import("builtins");
  py::object module = py::module_::import("types").attr("ModuleType")(name);
  py::module_::import("sys").attr("modules")[name.c_str()] = module;
  builtins.attr("exec")(builtins.attr("compile")(source, concat("<", name, ">"), "exec"),
                        module.attr("__dict__"));
  return module;
}

}  // namespace

Inside::Inside() {
  static std::once_flag once;
  std::call_once(once, guard_forks);
  if (depth_inside++ == 0) wait_at_door();
  // Never released: making the thread's state anew would cost more than most calls.
  if (PyGILState_GetThisThreadState() == nullptr) {
    PyGILState_Ensure();
    PyEval_SaveThread();
  }
  gil_ = PyGILState_Ensure();
}

Inside::~Inside() {
  PyGILState_Release(gil_);
  if (--depth_inside == 0) door.unlock();
}

WithoutPython::WithoutPython()
    : depth_(std::exchange(depth_inside, 0)), thread_(PyEval_SaveThread()) {
  if (depth_ != 0) door.unlock();
}

WithoutPython::~WithoutPython() {
  if (depth_ != 0) door.lock();
  depth_inside = depth_;
  PyEval_RestoreThread(thread_);
}

py::object script(const char* name) {
  static bool are_loaded = false;
  if (!are_loaded) {
    for (const Script& one : scripts()) run_as_module(one.name, one.source);
    are_loaded = true;
  }
  return py::module_::import(name);
}

void stand_in_for_package() {
  for (const Script& one : stand_in_scripts()) run_as_module(one.name, one.source);
}

void throw_as_own(const py::error_already_set& error, const void* origin) {
  if (error.matches(PyExc_KeyboardInterrupt)) throw Interrupted();
  const auto kind = py::str(error.type().attr("__name__")).cast<std::string>();
  if (kind != "Refusal" && kind != "Mistake") throw Error(error.what(), origin);
  const std::string message = py::bytes(py::str(error.value()).attr("encode")("utf-8", "replace"));
  if (kind == "Refusal") throw Refusal(message, origin);
  throw Error(message, origin);
}

}  // namespace agon::python
