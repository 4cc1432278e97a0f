#include "typed_tree.hpp"

#include <agon/exact.hpp>
#include <agon/payoffs.hpp>
#include <agon/words.hpp>
#include <algorithm>
#include <map>
#include <numeric>

namespace agon::efg {
namespace {

using gambit::GameTree;

constexpr auto forms_of_a_node =
    "a node is a list of payoffs such as [1, 0], a decision {seat: 0, moves: {NAME: NODE}}, or a "
    "draw {chance: {NAME: {p: 1/2, then: NODE}}}";

struct Flaw {
  std::string path;
  std::string why;
};

/// As everywhere in a scenario, a key's letter case does not matter.
Value with_keys(const Value& map, const std::string& path,
                const std::vector<std::string>& allowed) {
  Value plain = Value::map();
  for (std::size_t i = 0; i < map.keys().size(); ++i) {
    std::string key = map.keys()[i];
    for (char& letter : key) letter += letter >= 'A' && letter <= 'Z' ? 'a' - 'A' : 0;
    if (std::ranges::count(allowed, key) == 0) {
      throw Flaw{concat(path, ".", map.keys()[i]),
                 concat("there is no such key here; use ", listed(allowed, "or"))};
    }
    plain.set(key, map.at(i));
  }
  return plain;
}

/// Whole numbers in the proportions of the probabilities.
std::vector<std::int64_t> weights_from(const std::vector<Ratio>& chances, const std::string& path) {
  const Exact total = std::accumulate(chances.begin(), chances.end(), Exact());
  const bool is_printed = std::ranges::any_of(chances, &Ratio::is_long_decimal);
  if (is_printed ? std::abs(total.to_double() - 1) > 1e-9 : total != 1) {
    throw Flaw{path, concat("these probabilities add up to ", total,
                            ", not 1; a fraction such as 1/3 is exact")};
  }
  Exact scale = 1;
  for (const Ratio chance : chances) scale *= (scale * chance).denominator();
  if (!(scale * 2).to_ratio()) {
    if (!is_printed)
      throw Flaw{path, "these probabilities have no common denominator of 18 digits; round them"};
    scale = 1'000'000'000'000'000'000;
  }
  std::vector<std::int64_t> weights;
  for (const Ratio chance : chances)
    weights.push_back((scale * chance).floor().to_ratio()->numerator());
  return weights;
}

/// Throws Flaw.
class TreeTyper {
 public:
  explicit TreeTyper(const Value& root) {
    add(root, "root");
    for (const auto& [seat, path] : movers_) {
      if (seat < typed.tree.seats) continue;
      throw Flaw{path, concat("the payoffs are for ", counted(typed.tree.seats, "seat"),
                              ", and seats count from 0, so the last is ", typed.tree.seats - 1)};
    }
  }

  TypedTree typed;

 private:
  struct Branch {
    std::string name;
    Value node;
    std::string path;
  };

  std::int32_t add(const Value& node, const std::string& path) {
    const auto index = static_cast<std::int32_t>(typed.tree.nodes.size());
    typed.tree.depth = std::max(typed.tree.depth, static_cast<int>(way_.size()));
    if (!node.is_map()) {
      add_leaf(node.is_number() ? Value::list({node}) : node, path);
      return index;
    }
    const Value parts = with_keys(node, path, {"seat", "knows", "moves", "chance"});
    if (parts.has("chance") && parts.size() == 1) {
      add_draw(parts["chance"], path + ".chance");
    } else if (parts.has("seat") && parts.has("moves") && !parts.has("chance")) {
      add_decision(parts, path);
    } else {
      throw Flaw{path, forms_of_a_node};
    }
    return index;
  }

  void add_leaf(const Value& payoffs, const std::string& path) {
    GameTree& tree = typed.tree;
    if (payoffs.size() == 0 || !std::ranges::all_of(payoffs.items(), &Value::is_number))
      throw Flaw{path, forms_of_a_node};
    if (payoffs.size() > max_seats)
      throw Flaw{path, concat("this is past the limit of ", max_seats,
                              " seats; leave out those that never move")};
    if (tree.seats == 0) tree.seats = static_cast<int>(payoffs.size());
    if (std::ssize(payoffs.items()) != tree.seats) {
      throw Flaw{path, concat("give ", counted(tree.seats, "payoff"),
                              ", one for each seat, as at the first ending")};
    }
    tree.nodes.push_back({.first = static_cast<std::int32_t>(tree.payoffs.size())});
    for (const Value& payoff : payoffs.items()) tree.payoffs.push_back(payoff.as_ratio());
  }

  void add_draw(const Value& outcomes, const std::string& path) {
    if (outcomes.keys().empty()) throw Flaw{path, forms_of_a_node};
    std::vector<Branch> branches;
    std::vector<Ratio> chances;
    for (const std::string& name : outcomes.keys()) {
      const std::string inner = concat(path, ".", name);
      const Value outcome = with_keys(outcomes[name], inner, {"p", "then"});
      if (outcome.size() != 2)
        throw Flaw{inner, "give its chance and what follows: {p: 1/2, then: NODE}"};
      if (!outcome["p"].is_number() || outcome["p"].as_ratio() < 0)
        throw Flaw{inner + ".p", "a probability is a number from 0 to 1"};
      chances.push_back(outcome["p"].as_ratio());
      branches.push_back({name, outcome["then"], inner + ".then"});
    }
    const std::vector<std::int64_t> weights = weights_from(chances, path);
    const std::int32_t set = add_set(no_seat, outcomes.keys(), path);
    for (std::size_t i = 0; i < weights.size(); ++i)
      typed.tree.actions[typed.tree.sets[set].first_action + i].weight = weights[i];
    add_inner(set, branches);
  }

  void add_decision(const Value& parts, const std::string& path) {
    const Value& moves = parts["moves"];
    const Value& given = parts["seat"];
    if (!given.is_number() || given.as_ratio().denominator() != 1 || given.as_ratio() < 0 ||
        given.as_ratio() >= max_seats) {
      throw Flaw{path + ".seat", "a seat is a whole number, and the first is 0"};
    }
    if (moves.keys().empty())
      throw Flaw{path + ".moves",
                 "give each move with what follows it, as in {out: [0, 2], in: NODE}"};
    const auto seat = static_cast<Seat>(given.as_ratio().numerator());
    movers_.try_emplace(seat, path + ".seat");

    const bool is_named = parts.has("knows");
    const std::string knows = is_named ? parts["knows"].to_string() : joined(way_);
    const auto known = is_named ? named_sets_.find({seat, knows}) : named_sets_.end();
    const std::int32_t set =
        known != named_sets_.end() ? known->second : add_set(seat, moves.keys(), path + ".moves");
    if (known == named_sets_.end()) {
      typed.knowledge.push_back(knows);
      typed.tree.sets[set].number = std::ssize(typed.knowledge);
      if (is_named) named_sets_[{seat, knows}] = set;
    }
    std::vector<std::string> names;
    for (int i = 0; i < typed.tree.sets[set].action_count; ++i)
      names.push_back(typed.tree.actions[typed.tree.sets[set].first_action + i].name);
    if (!std::ranges::is_permutation(names, moves.keys())) {
      throw Flaw{path + ".moves",
                 concat("seat ", seat, " cannot tell this from an earlier decision that knows \"",
                        knows, "\", so give it the same moves: ", listed(names))};
    }
    std::vector<Branch> branches;
    for (const std::string& name : names)
      branches.push_back({name, moves[name], concat(path, ".moves.", name)});
    add_inner(set, branches);
  }

  std::int32_t add_set(Seat seat, const std::vector<std::string>& names, const std::string& path) {
    if (std::ranges::count(names, "") != 0) throw Flaw{path, "give each branch a name"};
    GameTree& tree = typed.tree;
    tree.sets.push_back({.seat = seat,
                         .first_action = static_cast<Move>(tree.actions.size()),
                         .action_count = static_cast<std::int32_t>(names.size())});
    for (const std::string& name : names) tree.actions.push_back({name});
    return static_cast<std::int32_t>(tree.sets.size() - 1);
  }

  void add_inner(std::int32_t set, const std::vector<Branch>& branches) {
    const std::size_t first = typed.tree.children.size();
    typed.tree.nodes.push_back({set, static_cast<std::int32_t>(first)});
    typed.tree.children.resize(first + branches.size());
    for (std::size_t i = 0; i < branches.size(); ++i) {
      way_.push_back(branches[i].name);
      const std::int32_t child = add(branches[i].node, branches[i].path);
      typed.tree.children[first + i] = child;
      way_.pop_back();
    }
  }

  std::vector<std::string> way_;
  std::map<Seat, std::string> movers_;  ///< Where each first moves.
  std::map<std::pair<Seat, std::string>, std::int32_t> named_sets_;
};

}  // namespace

TypedTree read_typed_tree(Params& params) {
  const Shape number = Shape::number(Range<Ratio>{-payoff_limit, payoff_limit});
  const Value root = params.required(
      "root", Shape::nested(Shape::either({number, Shape::text()})),
      "The first node: a list of payoffs, a decision {seat: 0, moves: {NAME: NODE}}, or a draw "
      "{chance: {NAME: {p: 1/2, then: NODE}}}. A decision may add `knows: WORD`");
  try {
    if (params.ok()) return TreeTyper(root).typed;
  } catch (const Flaw& flaw) {
    params.reject(flaw.path, flaw.why);
  }
  return {};
}

}  // namespace agon::efg
