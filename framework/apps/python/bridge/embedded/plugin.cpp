// The only part of the agon program that links Python. It is loaded for the first .py plugin.
#include <dlfcn.h>

#include <agon/words.hpp>
#include <cstdlib>
#include <mutex>

#include "bridge/bridge.hpp"
#include "bridge/interpreter.hpp"

namespace agon::python {
namespace {

/// Its place tells Python where the installed packages are.
const char* python_program() {
  const char* chosen = std::getenv("AGON_PLUGIN_PYTHON");
  return chosen != nullptr ? chosen : AGON_PYTHON_PROGRAM;
}

void require(const PyStatus& status) {
  if (PyStatus_Exception(status) == 0) return;
  throw Error(
      concat("cannot start ", python_program(), ": ", status.err_msg ? status.err_msg : ""));
}

/// Leaves the program's signals, locale and streams as they are.
void start_python() {
  if (Py_IsInitialized() != 0) return;
  // Python's compiled modules expect its symbols to be everyone's.
  Dl_info library{};
  dladdr(reinterpret_cast<void*>(&Py_IsInitialized), &library);
  dlopen(library.dli_fname, RTLD_NOW | RTLD_GLOBAL | RTLD_NOLOAD);

  PyPreConfig early;
  PyPreConfig_InitPythonConfig(&early);
  early.configure_locale = 0;
  early.utf8_mode = 1;
  require(Py_PreInitialize(&early));
  PyConfig config;
  PyConfig_InitPythonConfig(&config);
  config.install_signal_handlers = 0;
  config.configure_c_stdio = 0;
  config.buffered_stdio = 0;
  config.write_bytecode = 0;
  // Sets of strings must come in one order in every run.
  config.use_hash_seed = 1;
  config.hash_seed = 0;
  require(PyConfig_SetBytesString(&config, &config.program_name, python_program()));
  require(Py_InitializeFromConfig(&config));
  PyConfig_Clear(&config);
  PyEval_SaveThread();
  in_python(nullptr, stand_in_for_package);
}

}  // namespace

/// The plugin lives as long as the process.
extern "C" __attribute__((visibility("default"))) Status
agon_load_python(Text path, const Plugin*& out) noexcept {
  return guard([&] {
    static std::once_flag once;
    std::call_once(once, start_python);
    auto components = std::make_unique<Components>();
    components->add_file(std::string(path.view()));
    out = &components.release()->plugin();
  });
}

}  // namespace agon::python
