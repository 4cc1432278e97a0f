#pragma once

#include "engine/run/runner.hpp"

namespace agon::run {

/// Builds each entry and tries it briefly, and finds who is missing, late or broken, and why.
/// What the store, if any, remembers is not tried again.
results::RollCall roll_call(const LoadedScenario& loaded, store::Store* store);
/// Tells the lecturer, and their authors, of the entries that do not repeat.
void note_unrepeatable(const results::RollCall& roll, Outcome& outcome);

}  // namespace agon::run
