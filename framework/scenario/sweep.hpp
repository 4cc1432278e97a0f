// `sweep` and `chart`: one analysis or tournament over a grid of parameters.
#pragma once

#include <agon/expression.hpp>
#include <agon/findings.hpp>
#include <functional>
#include <optional>

#include "base/pool.hpp"
#include "config/problems.hpp"

namespace agon::scenario {

struct ChartRequest {
  std::optional<Chart::Kind> kind;
  Chart chart;  ///< What the user chose; the rest is left empty.
  std::optional<Expression> reference;
};

class Sweep {
 public:
  struct Axis {
    std::string key;  ///< A path into the item as results spell it, such as `entrants.mine.depth`.
    std::string typed_key;
    config::Place place;
    std::vector<config::Node> values;
  };

  /// `base` is the item without the host's keys. Nothing without a sweep, or after a problem.
  static std::optional<Sweep> read(config::Node base, const config::Node* sweep,
                                   const config::Node* chart, config::Problems& problems);

  const std::vector<Axis>& axes() const { return axes_; }
  const std::vector<ChartRequest>& charts() const { return charts_; }
  /// The last key varies fastest.
  std::int64_t cell_count() const;
  config::Node cell(std::int64_t index) const;
  /// The cell's value of each key.
  std::vector<Value> labels(std::int64_t index) const;

  /// Has `check_cell` try every cell. One that is only rejected becomes undefined, unless all are.
  void check(Pool& pool, config::Problems& problems,
             const std::function<void(std::int64_t, config::Problems&)>& check_cell);
  /// Why a cell is undefined, or empty.
  const std::string& why_undefined(std::int64_t index) const {
    return why_undefined_[static_cast<std::size_t>(index)];
  }

 private:
  std::vector<const config::Node*> values_of(std::int64_t index) const;

  config::Node base_;
  std::vector<Axis> axes_;
  std::vector<ChartRequest> charts_;
  std::vector<std::string> why_undefined_;
};

}  // namespace agon::scenario
