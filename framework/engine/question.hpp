// One analysis, whose game may be text that somebody has pasted.
#pragma once

#include "config/node.hpp"
#include "model/results.hpp"

namespace agon::engine {

struct Question {
  enum class Pasted : std::uint8_t {
    nothing,
    pairs,      ///< A table with both payoffs in each cell.
    zero_sum,   ///< A table of what the column pays the row.
    symmetric,  ///< A table of the row's payoffs; the column has the same, mirrored.
    tree,       ///< A root node in YAML, or a Gambit file.
  };

  config::Node analysis;
  Pasted pasted = Pasted::nothing;
  std::string text{};
};

struct Reply {
  results::Run results;
  std::string scenario;  ///< The YAML that gives them.
};

}  // namespace agon::engine
