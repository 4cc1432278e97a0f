#include "scenario/sweep.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <mutex>

#include "input/shapes.hpp"
#include "scenario/overrides.hpp"

namespace agon::scenario {
namespace {

using input::Node;
using input::Problems;

constexpr std::size_t most_swept_keys = 6;
constexpr std::size_t most_key_bytes = 200;

std::string too_many_cells() {
  return concat("the sweep is past the limit of ", grouped(most_sweep_cells), " cells");
}

std::vector<Node> read_range(const Node& range, Problems& problems) {
  input::Settings keys(range, "a range", problems);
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
  Sweep::Axis axis{key.text, key.place, {}};
  if (values.is_map()) {
    axis.values = read_range(values, problems);
  } else if (values.is_null() || (values.is_list() && values.items.empty())) {
    problems.malformed(values, concat(key.text, " needs a list of values, or {from, to, step}"));
  } else {
    for (const Node* value : values.as_items()) axis.values.push_back(*value);
  }
  return axis;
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
  input::Settings keys(node, "a chart", problems);
  ChartRequest request;
  if (const Value kind = keys.get("kind", Shape::choice(kinds)); !kind.is_null()) {
    request.kind =
        static_cast<Chart::Kind>(std::ranges::find(kinds, kind.as_text()) - kinds.begin());
  }
  request.chart = {.title = keys.text("title"),
                   .x = keys.text("x"),
                   .y = texts_in(keys.get("y", columns)),
                   .value = keys.text("value"),
                   .dots = texts_in(keys.get("dots", columns)),
                   .x_label = keys.text("x_label"),
                   .y_label = keys.text("y_label"),
                   .log_x = keys.get("log_x", Shape::flag(), false).as_bool(),
                   .log_y = keys.get("log_y", Shape::flag(), false).as_bool()};
  if (const std::string formula = keys.text("reference"); !formula.empty()) {
    try {
      request.reference.emplace(formula, swept);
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
  double cells = 1;
  Node trial = base;
  for (std::size_t i = 0; i < sweep->keys.size(); ++i) {
    const Node& key = sweep->keys[i];
    const Axis& axis = made.axes_.emplace_back(read_axis(key, sweep->items[i], problems));
    swept.push_back(axis.key);
    cells *= static_cast<double>(axis.values.size());
    if (key.text.empty() || key.text.size() > most_key_bytes) {
      problems.malformed(key, concat("a swept key must have 1 to ", most_key_bytes, " bytes"));
    } else if (!axis.values.empty()) {
      const auto failure = override_at(trial, axis.key, axis.place, axis.values.front());
      if (failure) problems.malformed(key, concat("cannot sweep ", axis.key, ": ", *failure));
    }
  }
  if (cells > most_sweep_cells) problems.malformed(*sweep, too_many_cells());
  for (const Node* one : chart != nullptr ? chart->as_items() : std::vector<const Node*>()) {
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
    if (const auto failure = override_at(node, axes_[i].key, axes_[i].place, *values[i])) {
      throw Refusal(concat("cannot sweep ", axes_[i].key, ": ", *failure));
    }
  }
  return node;
}

std::vector<Value> Sweep::labels(std::int64_t index) const {
  std::vector<Value> labels;
  for (const Node* node : values_of(index)) {
    const Value value = input::guessed_value(*node);
    if (value.kind() == Value::Kind::fraction) {
      labels.emplace_back(value.as_double());
    } else {
      labels.push_back(value.is_list() || value.is_map() ? node->to_text_value().to_string()
                                                         : value);
    }
  }
  return labels;
}

void Sweep::check(Pool& pool, Problems& problems,
                  const std::function<void(const Node&, Problems&)>& check_cell) {
  why_undefined_.assign(static_cast<std::size_t>(cell_count()), "");
  std::vector<Problems> by_cell(why_undefined_.size());
  pool.for_each(cell_count(), [&](std::int64_t index) {
    check_cell(cell(index), by_cell[static_cast<std::size_t>(index)]);
  });
  bool is_any_defined = false;
  for (std::size_t i = 0; i < by_cell.size(); ++i) {
    if (by_cell[i].empty()) {
      is_any_defined = true;
    } else if (by_cell[i].are_all_rejections()) {
      why_undefined_[i] = by_cell[i].all().front().message;
    } else {
      problems.add_all(by_cell[i]);
    }
  }
  if (!is_any_defined) problems.add_all(by_cell.front());
}

}  // namespace agon::scenario
