#pragma once

#include <agon/agon.hpp>

namespace agon::solvers {

/// An entrant's place in `record.entrants`. Refuses an unknown name, and lists the known ones.
std::size_t find_entrant(const TournamentRecord& record, std::string_view tournament,
                         std::string_view name);

/// "a, b and c", or the first few and how many more there are.
std::string some_of(std::vector<std::string> names);

/// Reads the required parameter `tournament`; empty after an error.
std::string tournament_parameter(Params& params);

/// Whether it is an entry that the others' figures leave out for being broken.
bool is_out(const TournamentRecord::Entrant& entrant);

}  // namespace agon::solvers
