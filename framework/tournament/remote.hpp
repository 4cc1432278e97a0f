// Units of work as they travel between ranks.
#pragma once

#include "tournament/block.hpp"

namespace agon::tournament {

/// `absences` is by member for a block, and empty at a table of plugins' strategies.
std::string describe_unit(const Unit& unit, const std::vector<std::string>& absences = {});
/// Gives a packed Block if an entry plays, and otherwise packed Sums.
std::string play_described(const Plan& plan, const Field& field, std::string_view description);

std::string pack_sums(const Sums& sums);
Sums unpack_sums(std::string_view bytes);

}  // namespace agon::tournament
