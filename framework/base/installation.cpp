#include "base/installation.hpp"

namespace agon::installation {

const char* version() { return AGON_VERSION; }
fs::path program() { return fs::read_symlink("/proc/self/exe"); }
fs::path prefix() { return program().parent_path().parent_path(); }

}  // namespace agon::installation
