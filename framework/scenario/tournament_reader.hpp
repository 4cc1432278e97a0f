// One tournament of a scenario, from its keys to its plan.
#pragma once

#include "scenario/scenario.hpp"

namespace agon::scenario {

/// The keys that tournaments and analyses share, and that make no part of a plan.
inline const std::vector<std::string> item_keys{"name", "about", "sweep", "chart", "expect"};

std::optional<ReadyTournament> read_tournament_plan(const std::string& name, std::uint64_t seed,
                                                    const config::Node& spec,
                                                    registry::Environment& environment,
                                                    EntrySource& entries,
                                                    config::Problems& problems);

/// All that analyzers can know of a tournament before it is played.
registry::KnownTournament before_play(const tournament::Plan& plan);

}  // namespace agon::scenario
