#include "registry/library.hpp"

#include <dlfcn.h>
#include <link.h>

#include <agon/error.hpp>
#include <agon/words.hpp>
#include <deque>
#include <fstream>
#include <map>
#include <random>

#define BOOST_DLL_USE_STD_FS
#include <boost/dll/shared_library.hpp>

#include "base/hash.hpp"
#include "registry/python_source.hpp"

/// The linker puts this name on the header of the program or library that holds this code.
extern const ElfW(Ehdr) own_header asm("__ehdr_start") __attribute__((visibility("hidden")));

namespace agon::registry {
namespace {

[[noreturn]] void refuse(const fs::path& path, std::string_view cause) {
  throw Refusal(concat("cannot load the plugin ", path.string(), ": ", cause));
}

template <class Header>
bool read_next(std::istream& file, Header& header) {
  return static_cast<bool>(file.read(reinterpret_cast<char*>(&header), sizeof header));
}

/// The system's loader crashes on a truncated library, and calls a foreign one missing.
void check_file(const fs::path& path) {
  std::error_code error;
  const std::uintmax_t size = fs::file_size(path, error);
  if (error) refuse(path, error.message() + "; build it, or mend the path");
  std::ifstream file(path, std::ios::binary);
  if (!file) refuse(path, "it cannot be read");
  ElfW(Ehdr) header{};
  if (!read_next(file, header) || std::memcmp(header.e_ident, ELFMAG, SELFMAG) != 0 ||
      header.e_type != ET_DYN) {
    refuse(path, "it is not a shared library; name the .so file that the plugin's build made");
  }
  if (own_header.e_machine != header.e_machine ||
      own_header.e_ident[EI_CLASS] != header.e_ident[EI_CLASS]) {
    refuse(path, "it was built for another kind of processor; rebuild it on this one");
  }
  file.seekg(static_cast<std::streamoff>(header.e_phoff));
  for (unsigned i = 0; i < header.e_phnum; ++i) {
    ElfW(Phdr) segment{};
    if (!read_next(file, segment) || segment.p_offset + segment.p_filesz > size) {
      refuse(path, "the file is cut short; copy or build it again");
    }
  }
}

/// Boost.DLL puts the loader's own words between its function's name and "Bad file descriptor".
std::string loader_words(const std::system_error& error) {
  const std::string words = error.what();
  constexpr std::string_view opening = "(dlerror system message: ";
  const auto start = words.find(opening);
  const auto end = words.rfind(')');
  if (start == std::string::npos || end == std::string::npos) return error.what();
  return words.substr(start + opening.size(), end - start - opening.size());
}

std::mutex loading;

/// The caller holds `loading`.
const boost::dll::shared_library& opened(const fs::path& path) {
  // Never destroyed: the library's objects and thread-local data outlive any owner.
  static auto& loaded = *new std::deque<boost::dll::shared_library>();
  try {
    return loaded.emplace_back(fs::absolute(path),
                               boost::dll::load_mode::rtld_now | boost::dll::load_mode::rtld_local);
  } catch (const std::system_error& error) {
    refuse(path, loader_words(error));
  }
}

/// By the origin of their errors. Under `loading`.
std::map<const void*, fs::path> python_files;

}  // namespace

const std::string& Library::hash() const {
  std::call_once(hashed_, [this] {
    std::random_device luck;
    hash_ = path_.empty()                ? sha256(concat(luck(), " ", luck()))
            : path_.extension() == ".py" ? hash_of_python(path_)
                                         : hash_of_file(path_);
  });
  return hash_;
}

const Plugin* load_plugin(const fs::path& path) {
  check_file(path);
  const std::lock_guard lock(loading);
  const boost::dll::shared_library& library = opened(path);
  if (!library.has(plugin_symbol)) return nullptr;
  const Plugin* plugin = library.get<PluginEntry>(plugin_symbol)();
  if (plugin == nullptr) refuse(path, "its entry point gave nothing");
  if (plugin->version != boundary_version) {
    refuse(path, concat("it was built for version ", plugin->version,
                        " of the plugin interface, and this agon has version ", boundary_version,
                        plugin->version > boundary_version ? "; update agon, or rebuild it"
                                                           : "; rebuild it",
                        " with this agon's SDK"));
  }
  return plugin;
}

const Plugin* load_python_plugin(const fs::path& path, const fs::path& prefix) {
  if (!fs::is_regular_file(path)) refuse(path, "there is no such file; mend the path");
  const fs::path bridge = prefix / "lib/agon/libagon_python.so";
  if (!fs::exists(bridge)) {
    refuse(path,
           "this agon was built without Python; install python3-dev and pybind11-dev, and build "
           "it again");
  }
  std::unique_lock lock(loading);
  auto& load = opened(bridge).get<Status(Text, const Plugin*&) noexcept>("agon_load_python");
  lock.unlock();
  const Plugin* plugin = nullptr;
  check(load(path.string(), plugin));
  lock.lock();
  python_files.emplace(plugin, path);
  return plugin;
}

std::string with_culprit(const Error& error) {
  if (const std::lock_guard lock(loading); python_files.contains(error.origin())) {
    return concat("the plugin ", python_files[error.origin()].string(), " failed: ", error.what());
  }
  static const char in_program = 0;
  Dl_info found{};
  Dl_info program{};
  if (error.origin() == nullptr || dladdr(error.origin(), &found) == 0 ||
      dladdr(&in_program, &program) == 0 || found.dli_fbase == program.dli_fbase) {
    return error.what();
  }
  return concat("the plugin ", found.dli_fname, " failed: ", error.what());
}

}  // namespace agon::registry
