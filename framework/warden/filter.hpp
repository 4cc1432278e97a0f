#pragma once

namespace agon::warden {

/// Denies this process, for good, the system calls that reach past the sandbox or its limits.
void install_filter(bool may_fork);

}  // namespace agon::warden
