#include "registry/strongest.hpp"

#include <algorithm>

namespace agon::registry {

MadeStrategy strongest_strategy(Factory& factory, const AnyGame& game, const Value& last_resort) {
  std::vector<Value> specs = game.info().strongest;
  // What the name `best` finds first. The bare name would lead back here.
  specs.insert(specs.begin(), game.name() + ".best");
  std::erase(specs, Value("best"));
  for (const Value solver : {"optimal", "cfr"}) {
    if (std::ranges::find(specs, solver) == specs.end()) specs.push_back(solver);
  }
  Value proving = last_resort.is_map() ? last_resort : Value::map({{"type", last_resort}});
  proving.set("prove", true);
  specs.push_back(proving);
  for (const Value& spec : specs) {
    config::Problems unfit;
    if (auto made = factory.make_strategy(config::Node::from_value(spec), game, unfit))
      return *made;
  }
  config::Problems problems;
  const auto made = factory.make_strategy(config::Node::from_value(last_resort), game, problems);
  problems.throw_if_any();
  return made.value();
}

}  // namespace agon::registry
