#pragma once

#include <agon/agon.hpp>
#include <agon/games/efg.hpp>
#include <algorithm>

#include "picture.hpp"
#include "survey.hpp"
#include "typed_tree.hpp"

namespace agon::efg {

/// The rules of any `GameTree`.
class TreeGame {
  using GameTree = gambit::GameTree;

 public:
  using EventTypes = EventList<Reached, Drew>;
  struct State {
    std::int32_t node = 0;
  };

  Facts facts() const {
    Facts facts = survey_.facts();
    facts.rules = rules_in_words(tree_, facts.hidden_information);
    return facts;
  }
  State start() const { return {}; }

  Turn turn(const State& state) const {
    const GameTree::Set* set = set_at(state);
    if (set == nullptr) return Turn::over();
    return (set->seat == no_seat ? Turn::chance() : Turn::of(set->seat)).seen_by(witnesses());
  }

  void moves(const State& state, Seat, Moves& moves) const {
    const GameTree::Set& set = *set_at(state);
    moves.add_range(set.first_action, set.first_action + set.action_count - 1);
  }

  void chance(const State& state, Weights& outcomes) const {
    const GameTree::Set& set = *set_at(state);
    for (Move action = set.first_action; action < set.first_action + set.action_count; ++action) {
      outcomes.add(action, tree_.actions[action].weight);
    }
  }

  void apply(State& state, Move move, Events events) const {
    if (set_at(state)->seat == no_seat) events.tell(no_seat, Drew{move}, witnesses());
    state.node = tree_.child(tree_.nodes[state.node], move);
    const GameTree::Set* next = set_at(state);
    if (next == nullptr || next->seat == no_seat) return;
    if (witnesses() == everyone) {
      events.tell(next->seat, Reached{next->number});
    } else {
      events.disclose(next->seat, Reached{next->number}, only(next->seat));
    }
  }

  void payoffs(const State& state, std::span<Ratio> payoffs) const {
    std::ranges::copy(tree_.payoffs_at(tree_.nodes[state.node]), payoffs.begin());
  }

  View view(const State& state, Seat seat) const {
    const GameTree::Set* set = set_at(state);
    return set != nullptr && set->seat == seat ? View{set->number} : View{};
  }

  State resample(const View& view, Seat seat, Rng& rng) const {
    return {survey_.guess_node(seat, view.information_set, rng)};
  }

  std::string move_name(Move move) const { return tree_.actions.at(move).name; }

  void describe(const Drew& drew, Fields& fields) const {
    fields.add("outcome", tree_.actions.empty() ? "" : move_name(drew.outcome), "Its label");
  }

  void picture(const Decision<View>& seen, Picture& table) const {
    draw_picture(tree_, survey_.facts().hidden_information, knowledge_, seen, table);
  }

 protected:
  void adopt(GameTree tree, std::vector<std::string> knowledge = {}) {
    tree_ = std::move(tree);
    survey_ = Survey(tree_);
    knowledge_ = std::move(knowledge);
  }
  /// Of a typed tree's information set.
  const std::string& known_at(std::int64_t number) const { return knowledge_.at(number - 1); }

 private:
  /// Null at a leaf.
  const GameTree::Set* set_at(const State& state) const {
    const std::int32_t set = tree_.nodes[state.node].set;
    return set == GameTree::none ? nullptr : &tree_.sets[set];
  }

  /// Where each information set is a single node, it tells the whole way there anyway.
  Seats witnesses() const { return survey_.facts().hidden_information ? nobody : everyone; }

  GameTree tree_;
  Survey survey_;
  std::vector<std::string> knowledge_;
};

struct Efg : TreeGame {
  static constexpr auto name = "efg";
  static constexpr auto about =
      "Any game tree from a Gambit .efg file; its player 1 is seat 0. A seat knows which "
      "information set it has reached and its own moves, and nothing else.";
  static constexpr auto moves_about =
      "A move is its action's label. An empty label is the action's number, and a repeated one "
      "reads `raise (2)`.";

  explicit Efg(Params& params) {
    const std::optional<InputFile> file = params.file("file", "A Gambit .efg file; required");
    if (params.ok() && !file) params.reject("", "efg needs a file, as in {type: efg, file: a.efg}");
    params.attempt("file", [&] { adopt(gambit::read_efg(*file)); });
  }
};

class Tree : public TreeGame {
 public:
  static constexpr auto name = "tree";
  static constexpr auto about =
      "A game tree, typed in place. A seat cannot tell apart its decisions that have the same "
      "`knows`. At any other decision it knows the whole way there.";
  static constexpr auto moves_about = "A move is its key in `moves`.";

  explicit Tree(Params& params) {
    TypedTree typed = read_typed_tree(params);
    params.attempt("root", [&] { adopt(std::move(typed.tree), std::move(typed.knowledge)); });
  }

  using TreeGame::describe;
  void describe(const View& view, Fields& fields) const {
    describe_set(view.information_set, fields);
  }
  void describe(const Reached& reached, Fields& fields) const {
    describe_set(reached.information_set, fields);
  }
  std::string narrate(const Reached& reached) const {
    return concat("is to move, and knows: ", known_at(reached.information_set));
  }

 private:
  void describe_set(std::int64_t number, Fields& fields) const {
    fields.add("information_set", number < 1 ? Value() : Value(number),
               "The decision's number, from 1 in the order typed; null if the seat is not to move");
    fields.add("knows", number < 1 ? Value() : Value(known_at(number)),
               "The decision's `knows`, or else the moves and draws that led to it");
  }
};

}  // namespace agon::efg
