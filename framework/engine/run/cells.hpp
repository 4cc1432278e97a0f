#pragma once

#include <functional>

#include "cluster/coordinator.hpp"
#include "engine/run/sweep_findings.hpp"

namespace agon::run {

using CellRunner = std::function<Value(std::int64_t index)>;

/// How other ranks take whole cells, if they do.
struct CellSharing {
  cluster::Coordinator* coordinator = nullptr;
  std::string subject{};
  std::function<void()> on_answer{};
};

/// Runs each defined cell, the first always on this rank. One that refuses is undefined; if all
/// do, so does this.
std::vector<CellResult> run_cells(const scenario::Sweep& sweep, Pool& pool,
                                  const CellRunner& run_cell, const CellSharing& sharing);
/// A worker's answer to a task of `run_cells`.
std::string answer_cell(std::string_view task, const CellRunner& run_cell);

/// The first cell that is known to be defined.
std::int64_t first_defined(const scenario::Sweep& sweep);

/// Whether what stands at the path is replaced from cell to cell.
bool is_swept(const scenario::Sweep& sweep, std::string_view path);
/// One cell's resolved spec, which stands at `path`, without what differs between cells. Null if
/// all of it does.
Value without_swept(const Value& spec, const scenario::Sweep& sweep, const std::string& path = {});

}  // namespace agon::run
