#include "base/formats.hpp"

#include <dlfcn.h>

#include <agon/error.hpp>
#include <agon/words.hpp>

#include "base/installation.hpp"

namespace agon {

const Formats& formats(const fs::path& prefix) {
  static const Formats& loaded = [&]() -> const Formats& {
    const fs::path home = prefix.empty() ? Installation::of_program().prefix() : prefix;
    void* const module = dlopen((home / "lib/agon/libagon_formats.so").c_str(), RTLD_NOW);
    void* const table = module != nullptr ? dlsym(module, "agon_formats") : nullptr;
    if (table == nullptr) throw Error(concat("agon is not whole; install it again: ", dlerror()));
    return *static_cast<const Formats*>(table);
  }();
  return loaded;
}

}  // namespace agon
