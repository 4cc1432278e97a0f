// The kinds of thing that `agon check` takes.
#pragma once

#include "apps/cli/command.hpp"

namespace agon::cli {

/// With --game or --scenario: the operand "subject" is an entry.
Exit check_entry(const Invocation& invocation);

}  // namespace agon::cli
