#include "responses.hpp"

#include <algorithm>
#include <numeric>

#include "algebra/tableau.hpp"
#include "forms/plans.hpp"

namespace agon::textbook {
namespace {

/// Calls `visit(child, chance)` for each child that play can go on to.
template <class Visit>
void for_each_next(const ExtensiveForm& tree, const Behaviour& behaviour,
                   const ExtensiveForm::Node& node, Visit visit) {
  if (node.set == ExtensiveForm::none) {
    for (const std::size_t child : node.children) visit(child, tree.nodes[child].chance);
  } else {
    for (const auto& [move, chance] : behaviour[node.set]) visit(node.children[move], chance);
  }
}

void add_ends(const ExtensiveForm& tree, const Behaviour& behaviour, std::size_t index,
              const Exact& reach, std::vector<Exact>& sums) {
  const ExtensiveForm::Node& node = tree.nodes[index];
  for (std::size_t seat = 0; seat < node.payoffs.size(); ++seat) {
    sums[seat] += reach * node.payoffs[seat];
  }
  for_each_next(tree, behaviour, node, [&](std::size_t child, const Exact& chance) {
    add_ends(tree, behaviour, child, reach * chance, sums);
  });
}

/// Adds each end's payoff to the seat's last choice before it, whose sum is `sum`.
void credit_choices(const ExtensiveForm& tree, const Behaviour& behaviour, std::size_t seat,
                    const ExtensiveForm::Node& node, const Exact& reach, Exact& sum,
                    Grid<Exact>& worth) {
  if (node.children.empty()) {
    sum += reach * node.payoffs[seat];
  } else if (node.set != ExtensiveForm::none && tree.sets[node.set].seat == seat) {
    for (std::size_t move = 0; move < node.children.size(); ++move) {
      credit_choices(tree, behaviour, seat, tree.nodes[node.children[move]], reach,
                     worth[node.set][move], worth);
    }
  } else {
    for_each_next(tree, behaviour, node, [&](std::size_t child, const Exact& chance) {
      credit_choices(tree, behaviour, seat, tree.nodes[child], reach * chance, sum, worth);
    });
  }
}

/// Whether the seat makes none but best moves wherever its own lead.
bool responses_best(const ExtensiveForm& tree, const Behaviour& reduced_play, std::size_t seat) {
  const MoveSets best = best_response(tree, reduced_play, seat).moves;
  for (std::size_t set = 0; set < tree.sets.size(); ++set) {
    if (tree.sets[set].seat != seat) continue;
    for (const auto& [move, chance] : reduced_play[set]) {
      if (!std::ranges::binary_search(best[set], move)) return false;
    }
  }
  return true;
}

/// Tries every plan of all seats but the one that has most, and only that one's best responses.
class PureSearch {
 public:
  PureSearch(const ExtensiveForm& tree, const Lab& lab)
      : tree_(tree), lab_(lab), seats_(tree.seats), play_(tree.sets.size()) {
    std::iota(seats_.begin(), seats_.end(), 0);
    std::ranges::stable_sort(seats_, {}, [&](std::size_t seat) { return count_plans(tree, seat); });
  }

  std::optional<std::vector<Behaviour>> run() {
    double tries = 1;
    for (std::size_t i = 0; i + 1 < seats_.size(); ++i) tries *= count_plans(tree_, seats_[i]);
    if (tries > tries_left_ || !choose(0)) return std::nullopt;
    return std::move(found_);
  }

 private:
  // Limit (Textbook): every pure equilibrium of a tree too large for a table: plans times nodes
  static constexpr double most_node_visits = 2e8;
  static constexpr std::size_t most_kept_moves = 1'000'000;

  bool choose(std::size_t depth) {
    if (depth == seats_.size()) return check();
    const bool is_last = depth + 1 == seats_.size();
    const MoveSets best = is_last ? best_response(tree_, play_, seats_[depth]).moves : MoveSets();
    return for_each_plan(tree_, seats_[depth], is_last ? &best : nullptr, [&](const Plan& plan) {
      for (const auto [set, move] : plan) play_[set] = {{move, 1}};
      const bool goes_on = choose(depth + 1);
      for (const auto [set, move] : plan) play_[set] = {};
      return goes_on;
    });
  }

  bool check() {
    lab_.progress();
    const auto is_content = [&](std::size_t seat) { return responses_best(tree_, play_, seat); };
    if (std::all_of(seats_.begin(), seats_.end() - 1, is_content)) found_.push_back(play_);
    return --tries_left_ >= 0 && found_.size() * play_.size() <= most_kept_moves;
  }

  const ExtensiveForm& tree_;
  const Lab& lab_;
  std::vector<std::size_t> seats_;
  Behaviour play_;
  double tries_left_ = most_node_visits / static_cast<double>(tree_.nodes.size() + 500);
  std::vector<Behaviour> found_;
};

}  // namespace

std::vector<Exact> reach_of(const ExtensiveForm& tree, const Behaviour& behaviour) {
  std::vector<Exact> reach(tree.nodes.size());
  reach.front() = 1;
  for (std::size_t node = 0; node < reach.size(); ++node) {
    if (reach[node].sign() == 0) continue;
    for_each_next(tree, behaviour, tree.nodes[node], [&](std::size_t child, const Exact& chance) {
      reach[child] = reach[node] * chance;
    });
  }
  return reach;
}

std::vector<Exact> payoffs_of(const ExtensiveForm& tree, const Behaviour& behaviour,
                              std::size_t node) {
  std::vector<Exact> sums(tree.seats);
  add_ends(tree, behaviour, node, 1, sums);
  return sums;
}

BestResponse best_response(const ExtensiveForm& tree, const Behaviour& behaviour,
                           std::size_t seat) {
  Grid<Exact> worth;
  for (const auto& set : tree.sets) worth.emplace_back(set.seat == seat ? set.moves.size() : 0);
  BestResponse response{0, MoveSets(tree.sets.size())};
  credit_choices(tree, behaviour, seat, tree.nodes.front(), 1, response.payoff, worth);
  for (std::size_t set = tree.sets.size(); set-- > 0;) {
    if (worth[set].empty()) continue;
    const Exact most = std::ranges::max(worth[set]);
    for (std::size_t move = 0; move < worth[set].size(); ++move) {
      if (worth[set][move] == most) response.moves[set].push_back(move);
    }
    const auto [earlier, move] = tree.sets[set].after;
    (earlier == ExtensiveForm::none ? response.payoff : worth[earlier][move]) += most;
  }
  return response;
}

Exact regret_of(const ExtensiveForm& tree, const Behaviour& behaviour) {
  const std::vector<Exact> payoffs = payoffs_of(tree, behaviour);
  Exact most;
  for (std::size_t seat = 0; seat < tree.seats; ++seat) {
    most = std::max(most, best_response(tree, behaviour, seat).payoff - payoffs[seat]);
  }
  return most;
}

Behaviour filled_in(const ExtensiveForm& tree, Behaviour behaviour) {
  for (std::size_t seat = 0; seat < tree.seats; ++seat) {
    std::optional<BestResponse> response;
    for (std::size_t set = 0; set < tree.sets.size(); ++set) {
      if (tree.sets[set].seat != seat || !behaviour[set].empty()) continue;
      if (!response) response = best_response(tree, behaviour, seat);
      behaviour[set][response->moves[set].front()] = 1;
    }
  }
  return behaviour;
}

std::optional<Behaviour> resting_point(const ExtensiveForm& tree, const Lab& lab) {
  constexpr int most_rounds = 30;
  Behaviour behaviour;
  for (const auto& set : tree.sets) {
    behaviour.push_back(in_proportion_to(std::vector<Exact>(set.moves.size(), 1)));
  }
  for (int round = 0; round < most_rounds; ++round) {
    const Behaviour before = behaviour;
    for (std::size_t seat = 0; seat < tree.seats; ++seat) {
      const MoveSets best = best_response(tree, behaviour, seat).moves;
      for (std::size_t set = 0; set < best.size(); ++set) {
        if (best[set].empty()) continue;
        const std::size_t move = behaviour[set].begin()->first;
        behaviour[set] = {{std::ranges::binary_search(best[set], move) ? move : best[set][0], 1}};
      }
      lab.progress();
    }
    if (behaviour == before) return behaviour;
  }
  return std::nullopt;
}

std::optional<std::vector<Behaviour>> pure_equilibria(const ExtensiveForm& tree, const Lab& lab) {
  return PureSearch(tree, lab).run();
}

}  // namespace agon::textbook
