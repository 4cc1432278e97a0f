#pragma once

#include "scenario/sweep.hpp"

namespace agon::run {

/// The charts that the user asked for, or else lines for one key and a heat map for two.
/// It adds the columns that they need to `table`.
std::vector<Chart> sweep_charts(const scenario::Sweep& sweep,
                                const std::vector<std::string>& usual_series, Table& table,
                                std::vector<std::string>& warnings);

}  // namespace agon::run
