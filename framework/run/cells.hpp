#pragma once

#include <functional>

#include "run/sweep_findings.hpp"

namespace agon::run {

/// Runs each defined cell on the pool. One that refuses is undefined; if all do, so does this.
std::vector<CellResult> run_cells(
    const scenario::Sweep& sweep, Pool& pool,
    const std::function<Value(std::int64_t index, const input::Node& cell)>& run_cell);

/// The first cell that is known to be defined.
std::int64_t first_defined(const scenario::Sweep& sweep);

/// One cell's resolved spec, with "(swept)" for what differs between cells.
Value swept_spec(const Value& spec, const scenario::Sweep& sweep, const std::string& prefix = {});

}  // namespace agon::run
