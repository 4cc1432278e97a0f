#include <dlfcn.h>

#include <agon/boundary/plugin.hpp>
#include <agon/words.hpp>
#include <algorithm>
#include <mutex>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "entries/build/compile.hpp"
#include "entries/build/languages.hpp"

namespace agon::entries {
namespace {

// The library leaves the sandbox as bytes on standard output, so no folder need be writable.
constexpr const char* build_script =
    R"("$@" -std=c++20 -O2 -ffp-contract=off -fPIC -shared -s -pthread -fvisibility=hidden )"
    R"(-fmax-errors=3 -I. -I../agon/include ../agon/libagon_sdk.a -Wl,--gc-sections,-z,defs )"
    R"(-o ../entry.so >&2 && exec cat ../entry.so)";

/// The file that the game's code was loaded from.
fs::path library_of(const AnyGame& game) {
  const void* virtual_table = nullptr;
  std::memcpy(static_cast<void*>(&virtual_table), static_cast<const void*>(&game.boundary()),
              sizeof virtual_table);
  Dl_info found{};
  return dladdr(virtual_table, &found) != 0 ? found.dli_fname : "";
}

void add_headers(const fs::path& include, const fs::path& part,
                 std::map<std::string, std::string>& headers) {
  std::error_code missing;
  for (const fs::directory_entry& each :
       fs::recursive_directory_iterator(include / part, missing)) {
    if (each.path().extension() != ".hpp") continue;
    headers[each.path().lexically_relative(include)] = read_file(each.path(), 16 * megabyte);
  }
}

/// The SDK, and the public header of a game from elsewhere, which lies near its library.
void add_sdk(const Context& context, const AnyGame& game, Job& job) {
  std::map<std::string, std::string> headers;
  add_headers(context.installation.prefix() / "include", "agon", headers);
  fs::path folder = library_of(game).parent_path();
  for (int levels = 0; levels < 4; ++levels, folder = folder.parent_path()) {
    add_headers(folder / "include", "agon/games", headers);
  }
  for (const auto& [path, content] : headers)
    job.files.push_back({"agon/include/" + path, content});
  job.files.push_back({"agon/libagon_sdk.a", installed_file(context, "lib/libagon_sdk.a")});
}

/// The main file and its helpers; not an earlier version, a test program, or a file it includes.
std::vector<std::string> sources_of(const Entry& entry) {
  std::vector<std::string> sources{"./" + entry.main_file};
  for (const EntryFile& file : entry.files) {
    const fs::path path = file.path;
    const auto has = [](const EntryFile& source, const std::string& part) {
      return source.content.find(part) != std::string::npos;
    };
    const auto includes_it = [&](const EntryFile& other) {
      return has(other, concat("#include \"", path.filename().string()));
    };
    const bool is_source =
        path.extension() == ".cpp" || path.extension() == ".cc" || path.extension() == ".cxx";
    if (is_source && file.path != entry.main_file && !has(file, "AGON_PLUGIN") &&
        !has(file, " main(") && !has(file, "gtest/") &&
        std::ranges::none_of(entry.files, includes_it)) {
      sources.push_back("./" + file.path);
    }
  }
  return sources;
}

std::optional<fs::path> find_compiler() {
  const std::optional<fs::path> compiler = find_program(AGON_COMPILER);
  return compiler ? compiler : find_program("c++");
}

Output compile(const std::vector<std::string>& sources, const AnyGame& game, const Setup& setup,
               Job job) {
  const std::optional<fs::path> compiler = find_compiler();
  if (!compiler) throw Error("C++ entries need a compiler, and c++ is not on the PATH");
  Sandbox sandbox(setup);
  sandbox.show_installation(*compiler);
  sandbox.show("/usr/include");
  add_sdk(setup.context, game, job);
  job.command = {"/bin/sh", "-c", build_script, "build", *compiler};
  job.command.insert(job.command.end(), sources.begin(), sources.end());
  job.memory_mb = build_memory_mb;
  job.may_fork = true;
  return run_build(sandbox.launch(job));
}

/// Before an entry is blamed, a file that is known to be good must build.
void require_working_compiler(const AnyGame& game, const Setup& setup) {
  static std::mutex mutex;
  static bool is_known_to_work = false;
  const std::lock_guard lock(mutex);
  if (is_known_to_work) return;
  const Job job{
      .environment = plain_environment(),
      .files = {{"entry/good.cpp", "#include <agon/ratio.hpp>\nagon::Ratio half(1, 2);"}}};
  const Output output = compile({"good.cpp"}, game, setup, job);
  if (!output.succeeded()) throw Error("this machine cannot build C++ entries:\n" + output.err);
  is_known_to_work = true;
}

}  // namespace

void set_up_cpp(const Entry& entry, const AnyGame& game, const Setup& setup, Job& job) {
  const std::string key = sha256(job.packed() + entry.main_file + library_of(game).string());
  std::string library = built_once(key, [&] {
    Output output = compile(sources_of(entry), game, setup, job);
    if (!output.succeeded()) require_working_compiler(game, setup);
    return output;
  });
  job.files.push_back({"agon/entry.so", std::move(library)});
  job.files.push_back({"agon/runner", installed_file(setup.context, "lib/agon/cpp_runner"), true});
  job.command = {"../agon/runner", "../agon/entry.so",
                 setup.terms.keeps_globals ? "keep" : "reset"};
}

std::vector<fs::path> cpp_parts() {
  return {find_compiler().value_or(""), "/usr/include", "/usr/lib/gcc"};
}

Value view_signature(const AnyGame& game) {
  void* library = dlopen(library_of(game).c_str(), RTLD_NOW | RTLD_NOLOAD);
  void* symbol = library != nullptr ? dlsym(library, plugin_symbol) : nullptr;
  if (symbol == nullptr) return {};
  for (const Component& component : reinterpret_cast<PluginEntry*>(symbol)()->components.view()) {
    if (component.kind == Component::Kind::game && component.name.view() == game.name()) {
      return Value::map(
          {{"name", component.view.name.view()}, {"revision", component.view.revision}});
    }
  }
  return {};
}

}  // namespace agon::entries
