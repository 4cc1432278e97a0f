#include <agon/words.hpp>
#include <array>
#include <mutex>

#include "base/text.hpp"
#include "entries/build/languages.hpp"
#include "entries/sandbox/process.hpp"

namespace agon::entries {
namespace {

// It runs outside the sandbox, so it is isolated (-I) from whatever lies in the current folder.
// Folders that .pth files add are left out: an editable install may point at the course itself.
constexpr const char* where_python_lives = R"(
import os, site, sys
if sys.version_info < (3, 8):
    sys.exit("entries need Python 3.8 or later, and this is " + sys.version.split()[0])
is_venv = sys.prefix != sys.base_prefix
print(sys.executable)
print("" if is_venv else site.getusersitepackages())
print(os.path.join(sys.prefix, "pyvenv.cfg"))
print(os.path.dirname(os.__file__))
for prefix in (sys.base_prefix, os.path.realpath(sys.base_prefix), sys.base_exec_prefix):
    print(os.path.join(prefix, "lib"))
print(*site.getsitepackages(), sep="\n")
)";

// Compiling the runner at every start would take longer than a small bot's hundred matches.
constexpr const char* compile_to_output = R"(
import _frozen_importlib_external as files, marshal, sys
code = compile(open(sys.argv[1], "rb").read(), sys.argv[1].rpartition("/")[2], "exec")
sys.stdout.buffer.write(files.MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
)";

constexpr std::array compiled_modules{"agon_bot.py", "agon_search.py", "agon_snapshot.py"};
constexpr std::array rare_modules{"agon_notebook.py", "agon_reading.py", "agon_threads.py"};

struct Interpreter {
  fs::path program;
  fs::path user_packages;
  std::vector<fs::path> needs;
};

/// Asks the interpreter itself, which also sees through a shim of pyenv or the like.
Interpreter inspect_interpreter(const Context& context, const std::string& name) {
  const auto program = find_program(name);
  if (!program) {
    throw Refusal(concat("Python entries need \"", name, "\", which is not a program on this ",
                         "machine; install it, or name another with the tournament's `python`"));
  }
  const Output output = run_trusted(context, {*program, "-I", "-c", where_python_lives});
  const std::vector<std::string> lines = split(trimmed(output.out), '\n');
  if (!output.succeeded() || lines.size() < 3 || !find_program(lines[0])) {
    throw Refusal(concat("\"", name, "\" does not work as a Python interpreter. ",
                         shortened(trimmed(output.err), 1000)));
  }
  return {lines[0], lines[1], {lines.begin() + 1, lines.end()}};
}

const Interpreter& interpreter_named(const Context& context, const std::string& name) {
  static std::mutex mutex;
  static std::map<std::string, Interpreter> known;
  const std::lock_guard lock(mutex);
  if (!known.contains(name)) known.emplace(name, inspect_interpreter(context, name));
  return known.at(name);
}

const std::string& compiled(const Context& context, const fs::path& python, const char* module) {
  static std::mutex mutex;
  static std::map<std::pair<fs::path, std::string>, std::string> known;
  const std::lock_guard lock(mutex);
  const fs::path source = context.installation.data() / "python" / module;
  std::string& code = known[{python, source}];
  if (!code.empty()) return code;
  const Output output = run_trusted(context, {python, "-I", "-S", "-c", compile_to_output, source});
  if (!output.succeeded()) throw Error("agon's installation is incomplete: " + output.err);
  return code = output.out;
}

}  // namespace

fs::path provide_python(const std::string& name, Job& job, Sandbox& sandbox) {
  const Interpreter& python = interpreter_named(sandbox.context(), name.empty() ? "python3" : name);
  sandbox.show_program(python.program);
  for (const fs::path& path : python.needs) sandbox.show(path);
  job.environment.insert(job.environment.end(),
                         {"PYTHONHASHSEED=0", "PYTHONUTF8=1", "PYTHONDONTWRITEBYTECODE=1"});
  if (std::error_code none; fs::exists(python.user_packages, none)) {
    job.environment.push_back("PYTHONPATH=" + python.user_packages.string());
  }
  return python.program;
}

void set_up_python(const Entry& entry, const Setup& setup, Job& job, Sandbox& sandbox) {
  const fs::path python = provide_python(setup.terms.python, job, sandbox);
  for (const char* module : compiled_modules) {
    job.files.push_back({concat("agon/", module, "c"), compiled(setup.context, python, module)});
  }
  for (const char* module : rare_modules) {
    job.files.push_back({concat("agon/", module),
                         installed_file(setup.context, concat("share/agon/python/", module))});
  }
  job.command = {python, "-S", "../agon/agon_bot.pyc", "--serve", entry.main_file};
  if (setup.terms.keeps_globals) job.command.emplace_back("--keep");
}

std::vector<fs::path> python_parts(const Context& context, const std::string& name) {
  const Interpreter& python = interpreter_named(context, name.empty() ? "python3" : name);
  std::vector<fs::path> parts = python.needs;
  // Those are shown for their shared libraries, and may be as wide as /usr/lib.
  std::erase_if(parts, [](const fs::path& part) { return part.filename() == "lib"; });
  parts.push_back(python.program);
  return parts;
}

}  // namespace agon::entries
