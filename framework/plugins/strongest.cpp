#include "plugins/strongest.hpp"

#include <algorithm>

namespace agon::plugins {

MadeStrategy strongest_strategy(Workshop& workshop, const AnyGame& game, const Value& last_resort) {
  std::vector<Value> specs = game.info().strongest;
  for (const Value solver : {"optimal", "cfr"}) {
    if (std::ranges::find(specs, solver) == specs.end()) specs.push_back(solver);
  }
  for (const Value& spec : specs) {
    input::Problems unfit;
    if (auto made = workshop.make_strategy(input::Node::from_value(spec), game, unfit))
      return *made;
  }
  input::Problems problems;
  const auto made = workshop.make_strategy(input::Node::from_value(last_resort), game, problems);
  problems.throw_if_any();
  return made.value();
}

}  // namespace agon::plugins
