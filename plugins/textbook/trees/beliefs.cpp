#include "beliefs.hpp"

#include <algorithm>

#include "algebra/linear_program.hpp"
#include "responses.hpp"

namespace agon::textbook {

Mixture belief_by_bayes(const ExtensiveForm::InformationSet& set, const std::vector<Exact>& reach) {
  std::vector<Exact> weights;
  for (const std::size_t node : set.nodes) weights.push_back(reach[node]);
  return in_proportion_to(weights);
}

Mixture belief_that_justifies(const ExtensiveForm& tree, const Behaviour& behaviour,
                              std::size_t set, const Lab& lab) {
  const ExtensiveForm::InformationSet& known = tree.sets[set];
  const std::size_t nodes = known.nodes.size();
  // The variables are the belief and the margin.
  LinearProgram program{std::vector<Exact>(nodes + 1)};
  program.gains.back() = 1;
  program.at_most(std::vector<Exact>(nodes, 1), 1);
  program.at_least(std::vector<Exact>(nodes, 1), 1);
  if (behaviour[set].size() == known.moves.size()) program.at_most(program.gains, 0);
  std::vector<Exact> earned;
  for (const std::size_t node : known.nodes) {
    earned.push_back(payoffs_of(tree, behaviour, node)[known.seat]);
  }
  for (std::size_t move = 0; move < known.moves.size(); ++move) {
    std::vector<Exact> lead = earned;
    for (std::size_t i = 0; i < nodes; ++i) {
      lead[i] -= payoffs_of(tree, behaviour, tree.nodes[known.nodes[i]].children[move])[known.seat];
    }
    lead.emplace_back(behaviour[set].contains(move) ? 0 : -1);
    program.at_least(lead, 0);
  }
  const std::optional<Optimum> best = maximise(std::move(program), lab);
  return best ? in_proportion_to(std::span(best->point).first(nodes)) : Mixture();
}

std::vector<std::string> node_names(const ExtensiveForm& tree,
                                    const ExtensiveForm::InformationSet& set) {
  std::vector<std::string> names(set.nodes.size());
  for (std::vector<std::size_t> nodes = set.nodes; std::ranges::max(nodes) > 0;) {
    const std::string& label = tree.nodes[nodes.front()].label;
    const bool is_shared =
        std::ranges::all_of(nodes, [&](std::size_t one) { return tree.nodes[one].label == label; });
    for (std::size_t i = 0; i < nodes.size(); ++i) {
      if (nodes[i] == 0) continue;
      const ExtensiveForm::Node& node =
          tree.nodes[std::exchange(nodes[i], tree.nodes[nodes[i]].parent)];
      if (!is_shared) names[i] = names[i].empty() ? node.label : concat(node.label, ", ", names[i]);
    }
  }
  return names;
}

}  // namespace agon::textbook
