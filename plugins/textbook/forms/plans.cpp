#include "plans.hpp"

#include <algorithm>
#include <numeric>

#include "wording.hpp"

namespace agon::textbook {
namespace {

/// How many nodes filling a table may pass, for each payoff that it may have.
constexpr double visits_for_a_payoff = 10;

/// The most nodes that one plan of each seat can lead to.
double most_visits(const ExtensiveForm& tree) {
  std::vector<double> visits(tree.nodes.size());
  for (std::size_t node = tree.nodes.size(); node-- > 1;) {
    const std::size_t parent = tree.nodes[node].parent;
    const bool is_draw = tree.nodes[parent].set == ExtensiveForm::none;
    visits[parent] =
        is_draw ? visits[parent] + visits[node] + 1 : std::max(visits[parent], visits[node] + 1);
  }
  return visits.front();
}

void add_expected(const ExtensiveForm& tree, const std::vector<std::size_t>& move_at,
                  const ExtensiveForm::Node* node, const Exact& chance, std::span<Exact> sums) {
  while (node->set != ExtensiveForm::none) node = &tree.nodes[node->children[move_at[node->set]]];
  for (std::size_t seat = 0; seat < node->payoffs.size(); ++seat) {
    sums[seat] += chance * node->payoffs[seat];
  }
  for (const std::size_t child : node->children) {
    add_expected(tree, move_at, &tree.nodes[child], chance * tree.nodes[child].chance, sums);
  }
}

}  // namespace

double count_plans(const ExtensiveForm& tree, std::size_t seat) {
  std::vector<std::vector<double>> after;
  for (const auto& set : tree.sets) after.emplace_back(set.moves.size(), 1);
  double count = 1;
  for (std::size_t index = tree.sets.size(); index-- > 0;) {
    const ExtensiveForm::InformationSet& set = tree.sets[index];
    if (set.seat != seat) continue;
    (set.after.set == ExtensiveForm::none ? count : after[set.after.set][set.after.move]) *=
        std::accumulate(after[index].begin(), after[index].end(), 0.0);
  }
  return count;
}

bool for_each_plan(const ExtensiveForm& tree, std::size_t seat, const MoveSets* allowed,
                   const std::function<bool(const Plan&)>& visit) {
  const auto options = [&](std::size_t set) {
    return allowed != nullptr ? (*allowed)[set].size() : tree.sets[set].moves.size();
  };
  const auto move_at = [&](std::size_t set, std::size_t place) {
    return allowed != nullptr ? (*allowed)[set][place] : place;
  };
  std::vector<std::size_t> places(tree.sets.size(), ExtensiveForm::none);
  Plan plan;
  for (std::size_t set = 0;; ++set) {
    for (; set < tree.sets.size(); ++set) {
      const auto [earlier, move] = tree.sets[set].after;
      if (tree.sets[set].seat != seat) continue;
      if (earlier != ExtensiveForm::none &&
          (places[earlier] == ExtensiveForm::none || move_at(earlier, places[earlier]) != move)) {
        continue;
      }
      places[set] = 0;
      plan.push_back({set, move_at(set, 0)});
    }
    if (!visit(plan)) return false;
    while (!plan.empty() && places[plan.back().set] + 1 == options(plan.back().set)) {
      places[plan.back().set] = ExtensiveForm::none;
      plan.pop_back();
    }
    if (plan.empty()) return true;
    set = plan.back().set;
    plan.back().move = move_at(set, ++places[set]);
  }
}

bool has_table_within(const ExtensiveForm& tree, double payoffs) {
  double cells = 1;
  double plans = 0;
  for (std::size_t seat = 0; seat < tree.seats; ++seat) {
    const double count = count_plans(tree, seat);
    cells *= count;
    plans += count;
  }
  return cells * static_cast<double>(tree.seats) <= payoffs &&
         plans * static_cast<double>(tree.sets.size()) <= payoffs &&
         cells * most_visits(tree) <= payoffs * visits_for_a_payoff;
}

std::vector<std::vector<Plan>> all_plans(const ExtensiveForm& tree) {
  std::vector<std::vector<Plan>> plans(tree.seats);
  for (std::size_t seat = 0; seat < tree.seats; ++seat) {
    for_each_plan(tree, seat, nullptr, [&](const Plan& plan) {
      plans[seat].push_back(plan);
      return true;
    });
  }
  return plans;
}

NormalForm table_of_plans(const ExtensiveForm& tree, const std::vector<std::vector<Plan>>& plans) {
  NormalForm form;
  for (std::size_t seat = 0; seat < tree.seats; ++seat) {
    form.moves.emplace_back();
    for (const Plan& plan : plans[seat]) {
      Behaviour behaviour(tree.sets.size());
      for (const auto [set, move] : plan) behaviour[set][move] = 1;
      form.moves.back().push_back(play_in_words(tree, behaviour, seat));
    }
  }
  const std::vector<std::size_t> sizes = sizes_of(plans);
  std::vector<std::size_t> places(tree.seats);
  std::vector<std::size_t> move_at(tree.sets.size());
  do {
    for (std::size_t seat = 0; seat < tree.seats; ++seat) {
      for (const auto [set, move] : plans[seat][places[seat]]) move_at[set] = move;
    }
    form.payoffs.resize(form.payoffs.size() + tree.seats);
    add_expected(tree, move_at, &tree.nodes.front(), 1, std::span(form.payoffs).last(tree.seats));
  } while (next_choice(places, sizes));
  return form;
}

Behaviour behaviour_of(const ExtensiveForm& tree, const std::vector<std::vector<Plan>>& plans,
                       const std::vector<Mixture>& mixtures) {
  Behaviour behaviour(tree.sets.size());
  for (std::size_t seat = 0; seat < tree.seats; ++seat) {
    for (const auto& [plan, chance] : mixtures[seat]) {
      for (const auto [set, move] : plans[seat][plan]) behaviour[set][move] += chance;
    }
  }
  for (Mixture& mixture : behaviour) normalise(mixture);
  return behaviour;
}

Behaviour reduced(const ExtensiveForm& tree, Behaviour behaviour) {
  for (std::size_t set = 0; set < tree.sets.size(); ++set) {
    const auto [earlier, move] = tree.sets[set].after;
    if (earlier != ExtensiveForm::none && !behaviour[earlier].contains(move)) behaviour[set] = {};
  }
  return behaviour;
}

}  // namespace agon::textbook
