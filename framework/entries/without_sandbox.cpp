// Takes the place of build/, protocol/ and sandbox/ where AGON_SANDBOX is off.
#include "entries/runtime.hpp"

namespace agon::entries {

std::shared_ptr<const ReadyEntry> prepare(const Entry&, const AnyGame&, const Setup&) {
  throw Refusal("this agon was built without the sandbox, and runs no entries; use a Linux build");
}

std::string Runtimes::hash_for(const Entry&, const Setup&) { return {}; }

}  // namespace agon::entries
