// What `check_entry` and `practise` share.
#pragma once

#include "engine/entry_check.hpp"
#include "model/plan.hpp"

namespace agon::engine {

/// None if the key is missing.
std::vector<const config::Node*> items_at(const config::Node& map, std::string_view key);
/// Those that take entries, or else all.
std::vector<const config::Node*> tournaments_to_try(const config::Node& original);
/// Just those, each as a gauntlet of the one entry, and with no hand-ins, seed or grading.
config::Node solo_scenario(const EntryCheck& request, const config::Node& original);

/// Throws Refusal if one of them cannot play.
void prepare_opponents(const tournament::Plan& plan);
EntryVerdict verdict_in(const tournament::Plan& plan, int matches, const Stop& stop);

}  // namespace agon::engine
