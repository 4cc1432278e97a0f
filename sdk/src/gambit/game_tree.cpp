#include <agon/exact.hpp>
#include <agon/gambit.hpp>
#include <agon/words.hpp>
#include <algorithm>
#include <map>
#include <numeric>

#include "syntax.hpp"

namespace agon::gambit {
namespace {

constexpr std::size_t most_leaf_payoffs = 8 * most_items;

/// Whole numbers in the proportions of a chance node's probabilities.
std::vector<std::int64_t> weights_of(const Clause& node, const Source& source) {
  constexpr std::int64_t finest = 1'000'000'000'000'000'000;
  const bool is_rounded = std::ranges::any_of(
      node.chances, [](Token token) { return token.find_first_of(".eE") != token.npos; });
  std::vector<Ratio> chances;
  Exact scale = 1;
  for (const Token token : node.chances) {
    const Ratio chance = source.number(token);
    // A program that prints 1 less the others may get a little under 0.
    if (chance.to_double() < (chance.is_long_decimal() ? -1e-14 : 0))
      source.fail(token, "a probability cannot be negative");
    scale *= (scale * chances.emplace_back(std::max<Ratio>(chance, 0))).denominator();
    if ((scale * 2).to_ratio()) continue;
    if (!is_rounded) {
      source.fail(token, "these probabilities have no common denominator of 18 digits; round them");
    }
    scale = finest;
  }
  std::vector<Exact> units;
  for (const Ratio chance : chances) units.push_back((scale * chance).floor());
  const Exact total = std::accumulate(units.begin(), units.end(), Exact()) / scale;
  // Old files write a third as 0.333333.
  const Exact slack = is_rounded ? Exact(1, 1000) : 0;
  if (total < 1 - slack || total > 1 + slack) {
    source.fail(node.chances.front(),
                concat("these probabilities add up to ",
                       is_rounded ? Value(total.to_double()) : Value(total), ", not 1"));
  }
  std::vector<std::int64_t> weights;
  for (const Exact& weight : units) weights.push_back(weight.to_ratio()->numerator());
  return weights;
}

Exact as_decimal(const Exact& number) {
  constexpr int places = 19;
  const Exact digits = (number * number.sign() * Exact(10).power(places)).floor();
  return Exact(Ratio::from_decimal(digits.to_string(), -places)) * number.sign();
}

/// Two different names for one number mean that it was used twice by mistake.
bool names_differ(Token first, Token again) {
  if (first == again || first.empty() || again.empty()) return false;
  const std::string a = label_of(first);
  const std::string b = label_of(again);
  return !a.empty() && !b.empty() && a != b;
}

/// Takes the nodes in the file's order, in which each comes just before its subtrees.
class TreeBuilder {
 public:
  TreeBuilder(const Source& source, std::size_t seats) : source_(source), seats_(seats) {
    tree_.seats = static_cast<int>(seats);
  }

  void add(const Clause& node) {
    std::vector<Exact> earned = attach(node);
    add_outcome(node, earned);
    if (node.is_leaf()) {
      add_leaf(node, earned);
      while (!open_.empty() && open_.back().next_child == open_.back().end) open_.pop_back();
      return;
    }
    if (open_.size() == most_depth) {
      source_.fail(node.start,
                   concat("a tree may be at most ", grouped(most_depth), " moves deep", as_rules));
    }
    const std::int32_t set = set_of(node);
    const std::size_t first = tree_.children.size();
    const std::size_t end = first + static_cast<std::size_t>(tree_.sets[set].action_count);
    if (end >= most_items) {
      source_.fail(node.start,
                   concat("a tree may have at most ", grouped(most_items), " nodes", as_rules));
    }
    tree_.nodes.push_back({set, static_cast<std::int32_t>(first)});
    tree_.children.resize(end);
    open_.push_back({node.start, first, end, std::move(earned)});
    tree_.depth = std::max(tree_.depth, static_cast<int>(open_.size()));
  }

  GameTree finish() && {
    if (tree_.nodes.empty()) source_.fail(source_.end(), "the file ends before its first node");
    if (!open_.empty()) {
      const OpenNode& last = open_.back();
      source_.fail(source_.end(),
                   concat("the file ends, but the node on line ", source_.line_of(last.start),
                          " still lacks ", last.end - last.next_child, " of its children"));
    }
    return std::move(tree_);
  }

 private:
  struct OpenNode {
    Token start;
    std::size_t next_child;
    std::size_t end;
    std::vector<Exact> earned;
  };
  struct KnownSet {
    const Clause* declaration;
    std::int32_t index;
  };
  struct KnownOutcome {
    Token declaration;
    Token name;
    std::vector<Ratio> payoffs;
  };

  /// Makes the node its parent's next child, and returns the payoffs on the way to it.
  std::vector<Exact> attach(const Clause& node) {
    if (tree_.nodes.empty()) return std::vector<Exact>(seats_);
    if (open_.empty()) {
      source_.fail(node.start,
                   "the tree is complete before this node; is an action missing above?");
    }
    tree_.children[open_.back().next_child++] = static_cast<std::int32_t>(tree_.nodes.size());
    return open_.back().earned;
  }

  void add_outcome(const Clause& node, std::vector<Exact>& earned) {
    const std::size_t number = source_.index(node.outcome);
    if (number == 0) {
      if (node.payoffs.empty()) return;
      source_.fail(node.outcome, "outcome 0 means no outcome; give these payoffs another number");
    }
    auto known = outcomes_.find(number);
    if (!node.payoffs.empty()) {
      const std::vector<Ratio> payoffs = source_.payoffs(node.outcome, node.payoffs, seats_);
      known = outcomes_.try_emplace(number, KnownOutcome{node.outcome, node.outcome_name, payoffs})
                  .first;
      if (known->second.payoffs != payoffs) {
        source_.fail(node.outcome, concat("outcome ", number, " has other payoffs on line ",
                                          source_.line_of(known->second.declaration)));
      }
    } else if (known == outcomes_.end()) {
      source_.fail(node.outcome,
                   concat("outcome ", number, " is new here, so it needs its payoffs"));
    } else if (names_differ(known->second.name, node.outcome_name)) {
      source_.fail(node.outcome, concat("outcome ", number, " has another name on line ",
                                        source_.line_of(known->second.declaration),
                                        "; a new outcome needs a number and payoffs of its own"));
    }
    for (std::size_t seat = 0; seat < seats_; ++seat) {
      const Ratio payoff = known->second.payoffs[seat];
      has_long_decimals_ |= payoff.is_long_decimal();
      earned[seat] += payoff;
      const bool is_in_range = earned[seat] <= payoff_limit && earned[seat] >= -payoff_limit;
      if (has_long_decimals_ && !earned[seat].to_ratio()) earned[seat] = as_decimal(earned[seat]);
      if (!is_in_range || !earned[seat].to_ratio()) {
        source_.fail(node.outcome,
                     concat("the payoffs on the way here add up to more than ±",
                            grouped(payoff_limit), " or 18 digits; scale or round them"));
      }
    }
  }

  void add_leaf(const Clause& node, const std::vector<Exact>& earned) {
    if (tree_.payoffs.size() + seats_ > most_leaf_payoffs) {
      source_.fail(node.start, concat("a tree's leaves may have at most ",
                                      grouped(most_leaf_payoffs), " payoffs", as_rules));
    }
    tree_.nodes.push_back({GameTree::none, static_cast<std::int32_t>(tree_.payoffs.size())});
    for (const Exact& payoff : earned) tree_.payoffs.push_back(*payoff.to_ratio());
  }

  Seat mover_at(const Clause& node) const {
    if (node.is_chance()) return no_seat;
    const std::size_t player = source_.index(node.player);
    if (player < 1 || player > seats_) {
      source_.fail(node.player,
                   concat("there is no player ", player, "; they run from 1 to ", seats_));
    }
    return static_cast<Seat>(player) - 1;
  }

  std::int32_t set_of(const Clause& node) {
    const Seat seat = mover_at(node);
    const std::size_t number = source_.index(node.set);
    const auto index = static_cast<std::int32_t>(tree_.sets.size());
    const auto [known, is_new] = sets_.try_emplace({seat, number}, KnownSet{&node, index});
    if (is_new) {
      declare_set(node, seat, number);
    } else if (!node.labels.empty() && !same_actions(node, *known->second.declaration)) {
      source_.fail(node.set, concat("information set ", number, " has other actions",
                                    seat == no_seat ? " or probabilities" : "", " on line ",
                                    source_.line_of(known->second.declaration->set)));
    } else if (names_differ(known->second.declaration->set_name, node.set_name)) {
      source_.fail(node.set, concat("information set ", number, " has another name on line ",
                                    source_.line_of(known->second.declaration->set),
                                    "; give the same name, or a number of its own"));
    }
    return known->second.index;
  }

  void declare_set(const Clause& node, Seat seat, std::size_t number) {
    if (node.labels.empty()) {
      source_.fail(node.set,
                   concat("information set ", number, " is new here, so it needs its actions"));
    }
    if (node.labels.size() > most_actions) {
      source_.fail(node.set,
                   concat("a node may have at most ", grouped(most_actions), " actions", as_rules));
    }
    tree_.sets.push_back({seat, static_cast<std::int64_t>(number),
                          static_cast<Move>(tree_.actions.size()),
                          static_cast<std::int32_t>(node.labels.size())});
    const std::vector<std::string> names = distinct_labels(node.labels);
    const std::vector<std::int64_t> weights =
        seat == no_seat ? weights_of(node, source_) : std::vector<std::int64_t>(names.size(), 1);
    for (std::size_t i = 0; i < names.size(); ++i) tree_.actions.push_back({names[i], weights[i]});
  }

  bool same_actions(const Clause& a, const Clause& b) const {
    const auto value = [&](Token token) { return source_.number(token); };
    return std::ranges::equal(a.labels, b.labels, {}, label_of, label_of) &&
           std::ranges::equal(a.chances, b.chances, {}, value, value);
  }

  const Source& source_;
  std::size_t seats_;
  GameTree tree_;
  bool has_long_decimals_ = false;
  std::vector<OpenNode> open_;  ///< The way from the root to the node that comes next.
  std::map<std::pair<Seat, std::size_t>, KnownSet> sets_;
  std::map<std::size_t, KnownOutcome> outcomes_;
};

}  // namespace

GameTree read_efg(const InputFile& file) {
  const Source source(file);
  const Syntax syntax = parse_efg(source);
  TreeBuilder builder(source, syntax.players.size());
  for (const Clause& node : syntax.nodes) builder.add(node);
  return std::move(builder).finish();
}

}  // namespace agon::gambit
