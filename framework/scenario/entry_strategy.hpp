#pragma once

#include "registry/environment.hpp"
#include "scenario/entry_source.hpp"

namespace agon::scenario {

/// Lets an entry stand wherever an analyzer takes a strategy, under the default limits. There is no
/// match to forfeit there, so its first fault is a refusal.
void offer_entries_as_strategies(EntrySource& entries, registry::Environment& environment);

}  // namespace agon::scenario
