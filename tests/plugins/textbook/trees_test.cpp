#include <algorithm>
#include <set>

#include "equilibria/two_seats.hpp"
#include "forms/plans.hpp"
#include "trees/responses.hpp"
#include "trees/subgames.hpp"
#include "two_seats.hpp"

namespace agon::test {
namespace {

using textbook::Behaviour;
using textbook::ExtensiveForm;

std::string tree_of(std::string_view root) { return concat("{type: tree, root: ", root, "}"); }

/// Seat 0 may take `outside`, or else both choose at once among a and b.
std::string with_outside_option(const char* outside, std::array<const char*, 4> cells) {
  const auto response = [&](std::size_t row) {
    return concat("{seat: 1, knows: in, moves: {a: ", cells[2 * row], ", b: ", cells[2 * row + 1],
                  "}}");
  };
  return tree_of(concat("{seat: 0, moves: {out: ", outside,
                        ", in: {seat: 0, moves: {a: ", response(0), ", b: ", response(1), "}}}}"));
}

std::multiset<std::string> perfect_payoffs(const Findings& found) {
  std::multiset<std::string> payoffs;
  for (const auto& row : found.find_table("equilibria")->rows) {
    if (row.back() == true) payoffs.insert(concat(row[3], " ", row[4]));
  }
  return payoffs;
}

/// Turns, draws and choices at once, in any order, with many ties.
std::string random_node(Rng& rng, int depth, int seats, int& names) {
  const auto below = [&] { return random_node(rng, depth - 1 - rng.below(2), seats, names); };
  if (depth <= 0) {
    std::vector<int> payoffs(seats);
    for (int& payoff : payoffs) payoff = rng.below(4);
    return concat(payoffs);
  }
  const int seat = rng.below(seats);
  const int kind = rng.below(4);
  const std::string head =
      kind < 2 ? concat("seat: ", (seat + 1) % seats, ", knows: k", ++names) : "";
  const auto branch = [&] {
    if (head.empty()) return below();
    const std::string first = below();
    return concat("{", head, ", moves: {x: ", first, ", y: ", below(), "}}");
  };
  const std::string first = branch();
  const std::string second = branch();
  if (kind == 0)
    return concat("{chance: {h: {p: 1/3, then: ", first, "}, t: {p: 2/3, then: ", second, "}}}");
  return concat("{seat: ", seat, ", moves: {a: ", first, ", b: ", second, "}}");
}

ExtensiveForm random_tree(Rng& rng, int seats, std::string& spec) {
  int names = 0;
  spec = tree_of(random_node(rng, 3, seats, names));
  return textbook::read_extensive_form(game(spec));
}

/// By trying every plan of every seat.
Exact gain_from(const ExtensiveForm& tree, const Behaviour& behaviour, std::size_t node) {
  const std::vector<Exact> payoffs = textbook::payoffs_of(tree, behaviour, node);
  Exact most;
  for (std::size_t seat = 0; seat < tree.seats; ++seat) {
    textbook::for_each_plan(tree, seat, nullptr, [&](const textbook::Plan& plan) {
      Behaviour changed = behaviour;
      for (const auto [set, move] : plan) changed[set] = {{move, 1}};
      most = std::max(most, textbook::payoffs_of(tree, changed, node)[seat] - payoffs[seat]);
      return true;
    });
  }
  return most;
}

/// In a random tree, each node that is alone in its set begins a subgame.
bool is_perfect(const ExtensiveForm& tree, const Behaviour& behaviour) {
  for (std::size_t node = 0; node < tree.nodes.size(); ++node) {
    const std::size_t set = tree.nodes[node].set;
    if (set != ExtensiveForm::none && tree.sets[set].nodes.size() > 1) continue;
    if (gain_from(tree, behaviour, node).to_double() > 1e-9) return false;
  }
  return true;
}

TEST(Trees, NobodyGainsInAnySubgameOfAPerfectEquilibrium) {
  Rng rng(1);
  for (int trial = 0; trial < 60; ++trial) {
    std::string spec;
    const ExtensiveForm tree = random_tree(rng, 2 + trial % 2, spec);
    const auto found = textbook::Subgames(tree, lab()).perfect_equilibria(3).equilibria;
    ASSERT_FALSE(found.empty());
    for (const Behaviour& one : found) ASSERT_TRUE(is_perfect(tree, one)) << spec;
  }
}

TEST(Trees, PureEquilibriaAndTheirPerfectionAgreeWithBruteForce) {
  Rng rng(2);
  for (int trial = 0; trial < 60; ++trial) {
    std::string spec;
    const ExtensiveForm tree = random_tree(rng, 2, spec);
    if (tree.sets.size() > 7) continue;
    std::set<Behaviour> equilibria;
    std::set<Behaviour> perfect;
    std::vector<std::size_t> moves(tree.sets.size());
    do {
      Behaviour whole;
      for (const std::size_t move : moves) whole.push_back({{move, 1}});
      if (gain_from(tree, whole, 0) > 0) continue;
      equilibria.insert(textbook::reduced(tree, whole));
      if (is_perfect(tree, whole)) perfect.insert(textbook::reduced(tree, whole));
    } while (textbook::next_choice(moves, std::vector<std::size_t>(moves.size(), 2)));

    const std::vector<Behaviour> found = textbook::pure_equilibria(tree, lab()).value();
    ASSERT_TRUE(std::set(found.begin(), found.end()) == equilibria) << spec;
    EXPECT_EQ(ask("nash", spec).values["pure"].to_string(), concat(equilibria.size())) << spec;
    textbook::Subgames subgames(tree, lab());
    for (const Behaviour& one : found) {
      const std::vector<Behaviour> completed = subgames.completion_of(one, 0).equilibria;
      ASSERT_TRUE(completed.empty() ? !perfect.contains(one)
                                    : is_perfect(tree, completed[0]) &&
                                          textbook::reduced(tree, completed[0]) == one)
          << spec;
    }
  }
}

TEST(Trees, LemkesMethodFindsAnEquilibriumDespiteTies) {
  Rng rng(3);
  for (int trial = 0; trial < 100; ++trial) {
    std::string spec;
    const ExtensiveForm tree = random_tree(rng, 2, spec);
    if (tree.sets.empty()) continue;
    ASSERT_TRUE(gain_from(tree, textbook::one_equilibrium(tree, lab()).value(), 0) == 0) << spec;
  }
}

TEST(Trees, AnEmptyThreatIsNotSubgamePerfect) {
  EXPECT_EQ(rows_of(ask("nash", tree_of("{seat: 0, moves: {out: [0, 2], in: {seat: 1, moves: "
                                        "{fight: [-1, -1], yield: [1, 1]}}}}")),
                    "equilibria"),
            "[[1, out, fight, 0, 2, false], [2, in, yield, 1, 1, true], "
            "[3, out, fight (1/2), yield (1/2), 0, 2, false]]");
}

TEST(Trees, APerfectEquilibriumIsListedEvenIfItIsNoExtremeOne) {
  const Findings pennies =
      ask("nash", with_outside_option("[1/2, 0]", {"[1, -1]", "[-1, 1]", "[-1, 1]", "[1, -1]"}));
  EXPECT_EQ(pennies.values["count"].to_string(), "2");
  EXPECT_EQ(Value(pennies.find_table("equilibria")->rows.back()).to_string(),
            "[3, out, a (1/2), b (1/2), 1/2, 0, true]");
  const Findings battle =
      ask("nash", with_outside_option("[2, 2]", {"[3, 1]", "[0, 0]", "[0, 0]", "[1, 3]"}));
  EXPECT_EQ(perfect_payoffs(battle), (std::multiset<std::string>{"3 1", "2 2", "2 2"}));
}

TEST(Trees, BeliefsFollowBayesOnThePathAndJustifyTheResponseOffIt) {
  const auto meal = [](const char* food, int liked, int prize) {
    return concat(food, ": {seat: 1, knows: ", food, ", moves: {duel: [", liked, ", ", prize,
                  "], pass: [", liked + 2, ", ", 1 - prize, "]}}");
  };
  const Findings found = ask(
      "nash",
      tree_of(concat("{chance: {strong: {p: 9/10, then: {seat: 0, moves: {", meal("beer", 1, 0),
                     ", ", meal("quiche", 0, 0), "}}}, weak: {p: 1/10, then: {seat: 0, moves: {",
                     meal("beer", 0, 1), ", ", meal("quiche", 1, 1), "}}}}}")));
  EXPECT_EQ(found.values["pure"].to_string(), "2");
  EXPECT_TRUE(
      mentions(rows_of(found, "equilibria"),
               "[1, strong: beer; weak: beer, beer: pass; quiche: duel, 29/10, 9/10, true]"));
  EXPECT_TRUE(mentions(rows_of(found, "beliefs"), "[1, 1, beer, weak, 1/10, Bayes' rule]"));
  EXPECT_TRUE(mentions(rows_of(found, "beliefs"), "[1, 1, quiche, weak, 1, off the path: one"));
}

TEST(Trees, KuhnPokerIsWorthMinusOneEighteenth) {
  EXPECT_EQ(ask("nash", "kuhn_poker").values["value"].as_ratio(), Ratio(-1, 18));
}

TEST(Trees, ARepeatedDilemmaUnravels) {
  for (const int rounds : {2, 5}) {
    const Findings found = ask("nash", concat("{type: prisoners_dilemma, rounds: ", rounds, "}"));
    EXPECT_EQ(perfect_payoffs(found), std::multiset{concat(rounds, " ", rounds)});
  }
}

}  // namespace
}  // namespace agon::test
