#include <agon/payoffs.hpp>
#include <algorithm>
#include <set>

#include "survey.hpp"
#include "targets.hpp"

namespace agon::fuzz {

void efg(std::string_view bytes) {
  const InputFile file{"a.efg", std::string(bytes)};
  gambit::GameTree tree = gambit::read_efg(file);

  const std::set<std::int32_t> children(tree.children.begin(), tree.children.end());
  require(!children.contains(0) && children.size() == tree.children.size() &&
              children.size() + 1 == tree.nodes.size(),
          "each node but the root has one parent");
  for (const gambit::GameTree::Set& set : tree.sets) {
    std::set<std::string> names;
    std::int64_t total = 0;
    for (const auto& action : std::span(tree.actions).subspan(set.first_action, set.action_count)) {
      require(!action.name.empty() && names.insert(action.name).second,
              "moves have distinct names");
      total += action.weight;
    }
    require(total > 0, "some move can happen");
  }
  const Facts facts = agon::efg::Survey(tree).facts();
  require(-payoff_limit <= facts.lowest_payoff && facts.highest_payoff <= payoff_limit,
          "payoffs are within the limit");
}

}  // namespace agon::fuzz
