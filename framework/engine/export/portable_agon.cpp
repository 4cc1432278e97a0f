#include "engine/export/portable_agon.hpp"

#include <dlfcn.h>
#include <link.h>

#include <agon/error.hpp>

#include "base/formats.hpp"

namespace agon::engine {

void add_to_parcel(const fs::path& from, const fs::path& to, Parcel& parcel) {
  constexpr std::size_t most_bytes = 1'000'000'000;
  if (!fs::is_directory(from)) {
    parcel[to] = read_file(from, most_bytes);
    return;
  }
  for (const fs::directory_entry& each : fs::directory_iterator(from)) {
    const fs::path name = each.path().filename();
    if (name == ".git" || name == "__pycache__" || each.is_symlink()) continue;
    add_to_parcel(each, to / name, parcel);
  }
}

std::set<fs::path> loaded_libraries() {
  std::set<fs::path> all;
  dl_iterate_phdr(
      [](dl_phdr_info* library, std::size_t, void* found) {
        const fs::path path = library->dlpi_name;
        if (path.has_parent_path()) static_cast<std::set<fs::path>*>(found)->insert(path);
        return 0;
      },
      &all);
  return all;
}

void add_portable_agon(const Installation& installation, Parcel& parcel) {
  const fs::path& prefix = installation.prefix();
  // The warden's one library that this program lacks.
  if (!fs::exists(prefix / "lib/agon/warden") || dlopen("libseccomp.so.2", RTLD_LAZY) == nullptr) {
    throw Refusal(
        "this agon was built without the sandbox, and runs no entries; use a Linux build");
  }
  formats();  // Its libraries must be among those loaded.
  constexpr const char* loader = "ld-linux-x86-64.so.2";
  for (const fs::path& library : loaded_libraries()) {
    const fs::path name = library.filename();
    add_to_parcel(library, "runtime" / (name == loader ? "loader" : name), parcel);
  }
  if (!parcel.contains("runtime/loader")) {
    throw Refusal("the autograder runs on x86-64; export it on such a machine, with glibc");
  }
  add_to_parcel(installation.program(), "agon/bin/agon", parcel);
  for (const char* part :
       {"include/agon", "lib/libagon_sdk.a", "share/agon/python", "share/agon/java"}) {
    add_to_parcel(prefix / part, fs::path("agon") / part, parcel);
  }
  for (const fs::directory_entry& each : fs::directory_iterator(prefix / "lib/agon")) {
    const fs::path name = each.path().filename();
    if (!each.is_regular_file()) continue;
    add_to_parcel(each, (name.has_extension() ? "agon/lib/agon" : "runtime/bin") / name, parcel);
  }
}

}  // namespace agon::engine
