#include "run/cells.hpp"

#include <agon/words.hpp>
#include <algorithm>

#include "base/text.hpp"

namespace agon::run {

std::vector<CellResult> run_cells(
    const scenario::Sweep& sweep, Pool& pool,
    const std::function<Value(std::int64_t, const input::Node&)>& run_cell) {
  std::vector<CellResult> cells(static_cast<std::size_t>(sweep.cell_count()));
  pool.for_each(sweep.cell_count(), [&](std::int64_t index) {
    CellResult& cell = cells[static_cast<std::size_t>(index)];
    cell.why_undefined = sweep.why_undefined(index);
    if (!cell.why_undefined.empty()) return;
    try {
      cell.values = run_cell(index, sweep.cell(index));
    } catch (const Refusal& refusal) {
      cell.why_undefined = refusal.what();
    }
  });
  if (std::ranges::all_of(cells, [](const CellResult& cell) { return cell.values.is_null(); })) {
    throw Refusal(cells.front().why_undefined);
  }
  return cells;
}

std::int64_t first_defined(const scenario::Sweep& sweep) {
  std::int64_t index = 0;
  while (!sweep.why_undefined(index).empty()) ++index;
  return index;
}

Value swept_spec(const Value& spec, const scenario::Sweep& sweep, const std::string& prefix) {
  if (!spec.is_map()) return spec;
  Value shown = Value::map();
  for (std::size_t i = 0; i < spec.size(); ++i) {
    const std::string path = prefix + spec.keys()[i];
    const bool is_swept = std::ranges::any_of(
        sweep.axes(), [&](const auto& axis) { return same_name(axis.key, path); });
    shown.append(spec.keys()[i], is_swept ? "(swept)" : swept_spec(spec.at(i), sweep, path + "."));
  }
  return shown;
}

}  // namespace agon::run
