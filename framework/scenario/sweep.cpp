#include "scenario/sweep.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <tuple>

#include "base/text.hpp"
#include "config/overrides.hpp"
#include "config/shapes.hpp"

namespace agon::scenario {
namespace {

using config::Node;
using config::Problems;

// Limit (Sweeps): keys in one sweep
constexpr std::size_t most_swept_keys = 6;
// Limit (Sweeps): cells in one sweep
constexpr std::int64_t most_sweep_cells = 100'000;
// Limit (Sweeps): cells, times the values written in the tournament or analysis
constexpr std::int64_t most_values_in_cells = 5'000'000;
// Limit (Sweeps): charts in `chart`
constexpr std::size_t most_charts = 20;

std::string too_many_cells() {
  return concat("the sweep is past the limit of ", grouped(most_sweep_cells), " cells");
}

std::vector<Node> read_range(const Node& range, Problems& problems) {
  config::Settings keys(range, "a range", problems);
  const Value from = keys.get("from", Shape::number());
  const Value to = keys.get("to", Shape::number());
  const Ratio step = keys.get("step", Shape::number(), 1).as_ratio();
  keys.refuse_others();
  if (range.find("from") == nullptr || range.find("to") == nullptr) {
    problems.malformed(range, "a range needs \"from\" and \"to\"; other values go in a list");
  }
  if (from.is_null() || to.is_null()) return {};
  const double steps = (to.as_double() - from.as_double()) / step.to_double();
  if (step == 0 || steps < 0 || steps >= most_sweep_cells) {
    problems.malformed(range,
                       step == 0 || steps < 0
                           ? concat("steps of ", step, " do not lead from ", from, " to ", to)
                           : too_many_cells());
    return {};
  }
  std::vector<Node> values;
  if (std::ranges::any_of(std::array{from.as_ratio(), to.as_ratio(), step},
                          &Ratio::is_long_decimal)) {
    // Printed from doubles, so the steps may miss the end by a rounding.
    const double size = std::max(std::abs(from.as_double()), std::abs(to.as_double()));
    const double parts = std::pow(10, 14 - std::floor(std::log10(size + 1e-4)));
    for (int i = 0; i <= steps + 1e-9; ++i) {
      const double at = std::round((from.as_double() + i * step.to_double()) * parts) / parts;
      values.push_back(Node::scalar(concat(at), range.place));
    }
    return values;
  }
  try {
    for (Ratio at = from.as_ratio(); step > 0 ? at <= to.as_ratio() : at >= to.as_ratio();
         at += step) {
      values.push_back(Node::scalar(at.to_string(), range.place));
    }
  } catch (const Error&) {
    problems.malformed(range, "the range is past the limit of 18 digits");
  }
  return values;
}

Sweep::Axis read_axis(const Node& key, const Node& values, Problems& problems) {
  Sweep::Axis axis{key.text, key.text, key.place, {}};
  if (values.is_map()) {
    axis.values = read_range(values, problems);
  } else if (values.is_null() || (values.is_list() && values.items.empty())) {
    problems.malformed(values, concat(key.text, " needs a list of values, or {from, to, step}"));
  } else {
    for (const Node* value : values.as_items()) axis.values.push_back(*value);
  }
  return axis;
}

/// Returns the key as results spell it.
std::string sweep_at(Node& cell, const Sweep::Axis& axis, const Node& value) {
  try {
    if (axis.typed_key.empty()) throw Refusal("the key is empty");
    return config::override_at(cell, axis.typed_key, axis.place, value);
  } catch (const Refusal& refusal) {
    throw Refusal(concat("cannot sweep ", shortened(axis.typed_key, 200), ": ", refusal.what()));
  }
}

/// A later key that holds an earlier one would undo it in every cell.
void refuse_overlap(const std::vector<std::string>& earlier, const std::string& key) {
  for (const std::string& other : earlier) {
    if (other == key) throw Refusal(concat(key, " is swept twice; keep one"));
    if (other.starts_with(key + ".")) {
      throw Refusal(concat("sweeping ", key, " would undo ", other, "; put it first"));
    }
  }
}

std::vector<std::string> texts_in(const Value& list) {
  std::vector<std::string> texts;
  for (const Value& item : list.items()) texts.push_back(item.as_text());
  return texts;
}

ChartRequest read_chart(const Node& node, const std::vector<std::string>& swept,
                        Problems& problems) {
  const std::vector<std::string> kinds{"line", "bars", "area", "heat_map"};
  const Shape columns = Shape::list(Shape::text(), {1, 24});
  config::Settings keys(node, "a chart", problems);
  ChartRequest request;
  if (const Value kind = keys.get("kind", Shape::choice(kinds)); !kind.is_null()) {
    request.kind =
        static_cast<Chart::Kind>(std::ranges::find(kinds, kind.as_text()) - kinds.begin());
  }
  request.chart = {.title = keys.heading("title"),
                   .x = keys.text("x"),
                   .y = texts_in(keys.get("y", columns)),
                   .value = keys.text("value"),
                   .dots = texts_in(keys.get("dots", columns)),
                   .x_label = keys.heading("x_label"),
                   .y_label = keys.heading("y_label"),
                   .log_x = keys.get("log_x", Shape::flag(), false).as_bool(),
                   .log_y = keys.get("log_y", Shape::flag(), false).as_bool()};
  if (const std::string formula = keys.text("reference"); !formula.empty()) {
    try {
      std::vector<std::string> variables;
      for (const std::string& key : swept) variables.push_back(lower_case(key));
      request.reference.emplace(lower_case(formula), variables);
    } catch (const Refusal& refusal) {
      problems.malformed(*node.find("reference"), concat("reference: ", refusal.what()));
    }
  }
  if (request.kind == Chart::Kind::heat_map && swept.size() != 2) {
    problems.malformed(node, "a heat map needs a sweep of two keys");
  }
  keys.refuse_others();
  return request;
}

}  // namespace

std::optional<Sweep> Sweep::read(Node base, const Node* sweep, const Node* chart,
                                 Problems& problems) {
  if (sweep == nullptr) {
    if (chart != nullptr) problems.malformed(*chart, "a chart draws a sweep, and there is none");
    return std::nullopt;
  }
  if (!sweep->is_map() || sweep->keys.empty() || sweep->keys.size() > most_swept_keys) {
    problems.malformed(*sweep, concat("sweep must be a map of 1 to ", most_swept_keys,
                                      " parameters, such as {players: [2, 3, 4]}"));
    return std::nullopt;
  }
  const std::size_t earlier_problems = problems.size();
  Sweep made;
  std::vector<std::string> swept;
  std::int64_t cells = 1;
  auto values_in_cell = static_cast<std::int64_t>(base.count_values());
  Node trial = base;
  for (std::size_t i = 0; i < sweep->keys.size(); ++i) {
    Axis& axis = made.axes_.emplace_back(read_axis(sweep->keys[i], sweep->items[i], problems));
    if (!axis.values.empty()) {
      try {
        axis.key = sweep_at(trial, axis, axis.values.front());
        refuse_overlap(swept, axis.key);
      } catch (const Refusal& refusal) {
        problems.malformed(sweep->keys[i], refusal.what());
      }
      values_in_cell +=
          static_cast<std::int64_t>(sweep->items[i].count_values() / axis.values.size());
      cells *= std::ssize(axis.values);
    }
    swept.push_back(axis.key);
    if (cells <= most_sweep_cells) continue;
    problems.malformed(*sweep, too_many_cells());
    return std::nullopt;
  }
  if (cells * values_in_cell > most_values_in_cells) {
    problems.malformed(*sweep, concat(grouped(cells), " cells of ", grouped(values_in_cell),
                                      " values each are past the limit of ",
                                      grouped(most_values_in_cells), " values; use fewer cells"));
  }
  if (chart != nullptr && chart->is_list() && chart->items.size() > most_charts) {
    problems.malformed(*chart, concat("the list is past the limit of ", most_charts, " charts"));
  } else if (chart != nullptr) {
    for (const Node* one : chart->as_items())
      made.charts_.push_back(read_chart(*one, swept, problems));
  }
  if (problems.size() != earlier_problems) return std::nullopt;
  made.base_ = std::move(base);
  return made;
}

std::int64_t Sweep::cell_count() const {
  std::int64_t cells = 1;
  for (const Axis& axis : axes_) cells *= std::ssize(axis.values);
  return cells;
}

std::vector<const Node*> Sweep::values_of(std::int64_t index) const {
  std::vector<const Node*> values(axes_.size());
  for (std::size_t i = axes_.size(); i-- > 0; index /= std::ssize(axes_[i].values)) {
    values[i] = &axes_[i].values[static_cast<std::size_t>(index) % axes_[i].values.size()];
  }
  return values;
}

Node Sweep::cell(std::int64_t index) const {
  Node node = base_;
  const std::vector<const Node*> values = values_of(index);
  for (std::size_t i = 0; i < axes_.size(); ++i) {
    sweep_at(node, axes_[i], *values[i]);
  }
  return node;
}

std::vector<Value> Sweep::labels(std::int64_t index) const {
  std::vector<Value> labels;
  for (const Node* node : values_of(index)) {
    if (!node->is_scalar()) {
      labels.push_back(node->is_null() ? Value() : node->to_text_value().to_string());
      continue;
    }
    const Value value = config::guessed_scalar(node->text);
    labels.push_back(value.kind() == Value::Kind::fraction ? value.as_double() : value);
  }
  return labels;
}

void Sweep::check(Pool& pool, Problems& problems,
                  const std::function<void(std::int64_t, Problems&)>& check_cell) {
  // In batches, so that a mistake which is in every cell is found at once.
  constexpr std::int64_t batch = 1000;
  why_undefined_.clear();
  Problems of_first_cell;
  std::set<std::tuple<int, int, std::string>> mistakes;
  for (std::int64_t first = 0; first < cell_count() && mistakes.empty(); first += batch) {
    std::vector<Problems> by_cell(static_cast<std::size_t>(std::min(batch, cell_count() - first)));
    pool.for_each(std::ssize(by_cell), [&](std::int64_t index) {
      check_cell(first + index, by_cell[static_cast<std::size_t>(index)]);
    });
    if (first == 0) of_first_cell = by_cell.front();
    for (const Problems& found : by_cell) {
      why_undefined_.push_back(found.empty() ? "" : found.all().front().message);
      if (found.are_all_rejections()) continue;
      for (const config::Problem& one : found.all()) {
        if (mistakes.emplace(one.place.line, one.place.column, one.message).second)
          problems.add(one);
      }
    }
  }
  if (mistakes.empty() && std::ranges::none_of(why_undefined_, &std::string::empty)) {
    problems.add_all(of_first_cell);
  }
}

}  // namespace agon::scenario
