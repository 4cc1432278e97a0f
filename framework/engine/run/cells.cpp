#include "engine/run/cells.hpp"

#include <agon/words.hpp>
#include <algorithm>

#include "base/packing.hpp"

namespace agon::run {
namespace {

CellResult result_of_cell(std::int64_t index, const CellRunner& run_cell) {
  try {
    return {run_cell(index), {}};
  } catch (const Refusal& refusal) {
    return {{}, refusal.what()};
  }
}

}  // namespace

std::string answer_cell(std::string_view task, const CellRunner& run_cell) {
  const CellResult cell = result_of_cell(Unpacker(task).number(), run_cell);
  return Packer().value(cell.values).text(cell.why_undefined).bytes();
}

std::vector<CellResult> run_cells(const scenario::Sweep& sweep, Pool& pool,
                                  const CellRunner& run_cell, const CellSharing& sharing) {
  std::vector<CellResult> cells(static_cast<std::size_t>(sweep.cell_count()));
  std::vector<std::int64_t> defined;
  for (std::int64_t index = 0; index < sweep.cell_count(); ++index) {
    cells[index].why_undefined = sweep.why_undefined(index);
    if (cells[index].why_undefined.empty()) defined.push_back(index);
  }
  const auto run_here = [&](std::int64_t task) {
    cells[defined[task]] = result_of_cell(defined[task], run_cell);
  };
  const auto describe = [&](std::int64_t task) { return Packer().number(defined[task]).bytes(); };
  const auto accept = [&](std::int64_t task, std::string_view answer) {
    Unpacker in(answer);
    cells[defined[task]] = {in.value(), in.text()};
    sharing.on_answer();
  };
  if (sharing.coordinator != nullptr) {
    sharing.coordinator->share({sharing.subject, std::ssize(defined), run_here, describe, accept});
  } else {
    pool.for_each(std::ssize(defined), run_here);
  }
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

bool is_swept(const scenario::Sweep& sweep, std::string_view path) {
  return std::ranges::any_of(sweep.axes(), [&](const auto& axis) {
    return concat(path, ".").starts_with(axis.key + ".") || axis.key == concat(path, ".type");
  });
}

Value without_swept(const Value& spec, const scenario::Sweep& sweep, const std::string& path) {
  const auto reaches_in = [&](const auto& axis) { return axis.key.starts_with(path + "."); };
  if (is_swept(sweep, path) || (spec.is_list() && std::ranges::any_of(sweep.axes(), reaches_in)))
    return {};
  if (!spec.is_map()) return spec;
  Value shown = Value::map();
  for (std::size_t i = 0; i < spec.size(); ++i) {
    const std::string inner = concat(path, path.empty() ? "" : ".", spec.keys()[i]);
    Value kept = without_swept(spec.at(i), sweep, inner);
    const bool is_unset = spec.at(i).is_null() && !is_swept(sweep, inner);
    if (!kept.is_null() || is_unset) shown.append(spec.keys()[i], std::move(kept));
  }
  return shown;
}

}  // namespace agon::run
